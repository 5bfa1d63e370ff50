import { and, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { privateNotes } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { accepted, found } from "../../core/refused";
import { worldChanged } from "../../engine/pages";
import { enter, type MemberScope } from "../../store/scope";
import { DONE, query, verb } from "../verb";
import { prose } from "./fields";
import { linkedHtml, linkerFor } from "./links";
import { subjectOf } from "./open";

const ownNotes = ({ campaign, person }: MemberScope, subject?: string) =>
  and(
    eq(privateNotes.campaignId, campaign.id),
    eq(privateNotes.userId, person.id),
    subject === undefined ? undefined : eq(privateNotes.subject, subject),
  );

export function noteOn(scope: MemberScope, subjectId: string): string {
  return db().select().from(privateNotes).where(ownNotes(scope, subjectId)).get()?.body ?? "";
}

export interface PrivateNote {
  subjectId: string;
  /** Null for the general notes, and for those on something that is hidden or deleted now. */
  about: { name: string; path: string } | null;
  body: string;
}

export function notesOf(scope: MemberScope): PrivateNote[] {
  const rows = db()
    .select()
    .from(privateNotes)
    .where(ownNotes(scope))
    .orderBy(sql`rowid`)
    .all();
  return rows.map(({ subject: subjectId, body }) => {
    const subject = subjectOf(subjectId);
    return {
      subjectId,
      about: subject?.knownTo(scope.person) ? { name: subject.name, path: subject.path } : null,
      body,
    };
  });
}

export const readPrivateNotes = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId);
  const link = linkerFor(scope);
  return { notes: notesOf(scope).map((note) => ({ ...note, html: linkedHtml(link, note.body) })) };
});

/** `subjectId` is a page or a sheet, or the campaign for general notes. An empty text removes the note. */
export const savePrivateNote = verb(
  z.object({
    campaignId: id,
    subjectId: id,
    body: prose("A note", LIMITS.postCharacters),
    seen: z.object({ body: z.string() }).optional(),
  }),
  (user, { campaignId, subjectId, seen, ...edited }) => {
    const scope = enter(user, campaignId);
    const stored = noteOn(scope, subjectId);
    const subject = subjectOf(subjectId);
    found(
      stored ||
        subjectId === campaignId ||
        (subject?.campaignId === campaignId && subject.knownTo(scope.person)),
    );
    const { body } = accepted(mergeEdit(seen, edited, { body: stored }));
    if (!body) db().delete(privateNotes).where(ownNotes(scope, subjectId)).run();
    else if (stored) db().update(privateNotes).set({ body }).where(ownNotes(scope, subjectId)).run();
    else db().insert(privateNotes).values({ campaignId, userId: user.id, subject: subjectId, body }).run();
    worldChanged(scope, (person) => person.id === user.id);
    return DONE;
  },
);

import { eq } from "drizzle-orm";
import * as z from "zod";
import { passages } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { isGm, type Person } from "@/lib/rules/core/people";
import type { Audience } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { accepted, found } from "../../core/refused";
import { worldChanged } from "../../engine/pages";
import { mayKnow, passagesOn, type PassageRow } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import type { User } from "../../store/users";
import { DONE, verb } from "../verb";
import { audience, passageText } from "./fields";
import { linkedHtml, type Linker } from "./links";
import { checkRoomOn, enterAsGm, openSubject, subjectOf, type Subject } from "./open";
import { amongMembers, cardScene, tellOf } from "./reveal";

export interface PassageView {
  id: string;
  body: string;
  html: string;
  /** Told to the GMs alone. */
  audience: Audience | null;
}

export function passageViews(
  { campaign, person }: MemberScope,
  subjectId: string,
  link: Linker,
): PassageView[] {
  return passagesOn(campaign.id, subjectId, person).map(({ id: passageId, body, audience: who }) => ({
    id: passageId,
    body,
    html: linkedHtml(link, body, passageId),
    audience: isGm(person) ? who : null,
  }));
}

function openPassage(
  user: User,
  passageId: string,
): { scope: MemberScope; passage: PassageRow; subject: Subject } {
  const passage = found(db().select().from(passages).where(eq(passages.id, passageId)).get());
  return { scope: enterAsGm(user, passage.campaignId), passage, subject: found(subjectOf(passage.subject)) };
}

const readersOf = (subject: Subject, passage: { audience: Audience }) => (person: Person) =>
  subject.knownTo(person) && mayKnow(person, passage);

/** `subjectId` is a page or a sheet. */
export const addPassage = verb(
  z.object({ subjectId: id, body: passageText }),
  (user, { subjectId, body }) => {
    const { scope } = openSubject(user, subjectId, "gm");
    checkRoomOn(passages.subject, subjectId, "secrets");
    const passageId = newId();
    db()
      .insert(passages)
      .values({ id: passageId, campaignId: scope.campaign.id, subject: subjectId, body, audience: [] })
      .run();
    worldChanged(scope);
    return { passageId };
  },
);

export const savePassage = verb(
  z.object({ passageId: id, body: passageText, seen: z.object({ body: z.string() }).optional() }),
  (user, { passageId, seen, ...edited }) => {
    const { scope, passage, subject } = openPassage(user, passageId);
    db()
      .update(passages)
      .set(accepted(mergeEdit(seen, edited, passage)))
      .where(eq(passages.id, passageId))
      .run();
    worldChanged(scope, readersOf(subject, passage));
    return DONE;
  },
);

export const deletePassage = verb(z.object({ passageId: id }), (user, { passageId }) => {
  const { scope, passage, subject } = openPassage(user, passageId);
  db().delete(passages).where(eq(passages.id, passageId)).run();
  worldChanged(scope, readersOf(subject, passage));
  return DONE;
});

/** Whoever doesn't know of its page or NPC yet is told nothing, and reads it once they do. */
export const revealPassage = verb(
  z.object({ passageId: id, audience, sceneId: cardScene }),
  (user, input) => {
    const { scope, passage, subject } = openPassage(user, input.passageId);
    const shown = { audience: amongMembers(scope, input.audience) };
    db().update(passages).set(shown).where(eq(passages.id, passage.id)).run();
    const anyone: Person = { id: "", name: "", role: "spectator" };
    return tellOf(scope, {
      subject,
      before: readersOf(subject, passage),
      after: readersOf(subject, shown),
      toAll: readersOf(subject, shown)(anyone),
      words: (name) => `You learn something about ${name}.`,
      passageId: passage.id,
      sceneId: input.sceneId,
    });
  },
);

import { eq } from "drizzle-orm";
import * as z from "zod";
import { scenes } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import type { Audience } from "@/lib/rules/world/page";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { worldChanged } from "../../engine/pages";
import { addPost, sceneOfWork } from "../../engine/posts";
import { mayKnow, putDetails, textOf, type Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import { childRows, openSheet } from "../../store/sheets";
import { verb } from "../verb";
import { audience } from "./fields";
import { openPage, type Subject } from "./open";

/** The scene in which a reveal leaves its card, if any. */
export const cardScene = id.optional();

/** Without the GMs, who know everything, and anyone who isn't a member. */
export function amongMembers(scope: MemberScope, wanted: Audience): Audience {
  if (wanted === "all") return wanted;
  return scope.people.flatMap((person) => (wanted.includes(person.id) && !isGm(person) ? person.id : []));
}

interface Reveal {
  subject: Pick<Subject, "id" | "name" | "path">;
  /** Whether each member could know of it before, and can now. */
  before(person: Person): boolean;
  after(person: Person): boolean;
  toAll: boolean;
  /** Says what happened, around the subject's name. */
  words(name: string): string;
  /** The secret that it is, if it is one. */
  passageId?: string;
  sceneId: string | undefined;
}

/** Tells those to whom it is news, and leaves them a card. Gives their names. */
export function tellOf(
  scope: MemberScope,
  { subject, before, after, toAll, words, passageId, sceneId }: Reveal,
): { told: string[] } {
  const scene = sceneOfWork(scope, sceneId);
  worldChanged(scope, (person) => isGm(person) || before(person) !== after(person));
  const told = scope.people.filter((person) => after(person) && !before(person));
  if (told.length === 0) return { told: [] };
  const people = told.map((person) => person.id);
  const body = words(`“${subject.name}”`);
  happen({ type: "revealed", scope, text: body, path: subject.path, people, toAll });
  const card = { type: "reveal", subject: subject.id, passage: passageId } as const;
  if (scene)
    addPost(scope, scene, {
      body,
      card,
      ...(toAll ? { audience: "all" } : { audience: "whisper", whisperTo: people }),
    });
  return { told: told.map((person) => person.name) };
}

export function setAudience(scope: MemberScope, page: Page, wanted: Audience): Page {
  const audience = amongMembers(scope, wanted);
  db()
    .update(scenes)
    .set({ gmOnly: audience !== "all" })
    .where(eq(scenes.id, page.id))
    .run();
  // What it said while it was hidden stays hidden.
  const historyFrom = page.audience === "all" ? page.historyFrom : textOf(page).revision;
  putDetails(page.id, { shownTo: audience === "all" ? [] : audience, historyFrom });
  return { ...page, audience };
}

/** An empty list hides it again. */
export const revealPage = verb(z.object({ pageId: id, audience, sceneId: cardScene }), (user, input) => {
  const { scope, page } = openPage(user, input.pageId, "gm");
  const shown = setAudience(scope, page, input.audience);
  return tellOf(scope, {
    subject: { id: page.id, name: page.title, path: `world/${page.id}` },
    before: (person) => mayKnow(person, page),
    after: (person) => mayKnow(person, shown),
    toAll: shown.audience === "all",
    words: (name) => (page.type === "quest" ? `A new quest: ${name}.` : `You learn of ${name}.`),
    sceneId: input.sceneId,
  });
});

/** Its team stays hidden unless that is asked for too. */
export const revealNpc = verb(
  z.object({ sheetId: id, team: z.boolean().default(false), sceneId: cardScene }),
  (user, input) => {
    const { scope, row } = openSheet(user, input.sheetId, "gm");
    if (row.ownerId !== null || row.status !== "approved")
      stop("invalid", "Only an NPC that is in play can be revealed.");
    for (const each of [row, ...(input.team ? childRows(row.id) : [])])
      if (each.hidden) changeSheet(scope, each, { hidden: false }, "Shown to players");
    return tellOf(scope, {
      subject: { id: row.id, name: row.name, path: `sheets/${row.id}` },
      before: (person) => isGm(person) || !row.hidden,
      after: () => true,
      toAll: true,
      words: (name) => `You meet ${name}.`,
      sceneId: input.sceneId,
    });
  },
);

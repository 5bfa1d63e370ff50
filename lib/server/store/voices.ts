import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { sheets } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import type { Mention } from "@/lib/rules/core/story";
import { mentionsIn, type Mentionable } from "@/lib/rules/text/mentions";
import { db } from "../core/hall";
import { castOf, type SceneRow } from "./posts";
import { gmIds, type MemberScope, type Scope } from "./scope";

/** The players' sheets that everyone knows of, with their characters first. */
function knownSheets({ campaign, game }: Scope, ownerId?: string) {
  return db()
    .select({ id: sheets.id, name: sheets.name, ownerId: sheets.ownerId })
    .from(sheets)
    .where(
      and(
        eq(sheets.campaignId, campaign.id),
        eq(sheets.status, "approved"),
        eq(sheets.hidden, false),
        isNull(sheets.deletedAt),
        ownerId ? eq(sheets.ownerId, ownerId) : isNotNull(sheets.ownerId),
      ),
    )
    .orderBy(sql`${sheets.kind} is not ${game.sheetKinds[0]?.id}`, sql`rowid`);
}

/** Whom a player speaks as unless they say otherwise. A GM narrates. */
export function ownCharacter(scope: MemberScope): { id: string; name: string } | undefined {
  return isGm(scope.person) ? undefined : knownSheets(scope, scope.person.id).get();
}

export interface Callable extends Mentionable {
  sheetId: string | null;
  /** Who that is. */
  note: string;
}

/** The same for every writer, so that neither completion nor a mention's mark can give a hidden name away. */
export function callables(scope: Scope, scene: SceneRow): Callable[] {
  const characters = knownSheets(scope)
    .all()
    .flatMap(({ id, name, ownerId }) => {
      const owner = scope.people.find((person) => person.id === ownerId);
      return owner ? { name, people: [owner.id], sheetId: id, note: owner.name } : [];
    });
  const cast = castOf(scope.people, scene).map(({ id }) => id);
  return [
    ...scope.people.map(({ id, name }) => ({ name, people: [id], sheetId: null, note: "member" })),
    ...characters,
    { name: "GM", people: gmIds(scope), sheetId: null, note: "all the GMs" },
    {
      name: "everyone",
      people: [...new Set([...cast, ...gmIds(scope)])],
      sheetId: null,
      note: "the cast and the GMs",
    },
  ];
}

export function mentionsOf(scope: Scope, scene: SceneRow, text: string): Mention[] {
  return /[@＠]/.test(text) ? mentionsIn(text, callables(scope, scene)) : [];
}

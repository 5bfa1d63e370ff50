import * as z from "zod";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import type { SheetKind } from "@/lib/rules/core/sheet";
import { listOf } from "@/lib/rules/core/words";
import { hall } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { found, stop } from "../../core/refused";
import { addSheet } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { demand, enter, type MemberScope } from "../../store/scope";
import { contextOf, kindOf, openSheet, sheetRows, type SheetRow } from "../../store/sheets";
import { query, verb } from "../verb";

/** The characters of this owner's that a sheet of this kind may belong to. */
export function possibleParents(scope: MemberScope, kind: SheetKind, ownerId: string | null): SheetRow[] {
  return (kind.parentKinds ?? [])
    .flatMap((parentKind) => sheetRows(scope.campaign.id, parentKind))
    .filter((row) => row.ownerId === ownerId && row.status !== "retired" && row.status !== "dead");
}

export function parentFor(
  scope: MemberScope,
  kind: SheetKind,
  ownerId: string | null,
  wanted?: string,
): string | null {
  if (!kind.parentKinds || (ownerId === null && !wanted)) return null;
  const parents = possibleParents(scope, kind, ownerId);
  const parent = wanted ? parents.find((row) => row.id === wanted) : parents.at(-1);
  const labels = kind.parentKinds.map((each) => kindOf(scope, each).label);
  return (
    parent?.id ??
    stop(
      "invalid",
      `A player's ${kind.label} belongs to their ${listOf(labels, "or")}. Make that sheet first.`,
    )
  );
}

function addDraft(
  scope: MemberScope,
  kind: SheetKind,
  ownerId: string | null,
  veteran = false,
  parent?: string,
): string {
  const parentId = parentFor(scope, kind, ownerId, parent);
  const sheet = {
    id: newId(),
    kind: kind.id,
    ownerId,
    parentId,
    veteran,
    data: kind.blank(scope.options, ownerId === null && parentId === null),
  };
  return addSheet(scope, { ...sheet, status: "draft", hidden: ownerId === null }, "Begun").id;
}

/** A new player's first draft. One who comes back to their old sheets gets none. */
export function startingSheet(scope: MemberScope): string | null {
  if (sheetRows(scope.campaign.id).some((row) => row.ownerId === scope.person.id)) return null;
  return addDraft(scope, must(scope.game.sheetKinds[0]), scope.person.id);
}

export const createSheet = verb(
  z.object({
    campaignId: id,
    kind: id,
    /** Oneself if absent. Null makes an NPC. */
    ownerId: id.nullable().optional(),
    parentId: id.optional(),
    veteran: z.boolean().default(false),
  }),
  (user, { campaignId, ownerId = user.id, veteran, ...input }) => {
    const scope = enter(user, campaignId, "player");
    const kind = found(
      scope.game.sheetKinds.find((each) => each.id === input.kind && each.madeBy !== "rules"),
    );
    if (ownerId !== user.id || veteran || kind.madeBy === "gm") demand(scope.person, "gm");
    if (
      ownerId !== null &&
      !scope.people.some((each) => each.id === ownerId && (each.role === "player" || isGm(each)))
    ) {
      stop("invalid", "A sheet belongs to a player or a GM of this campaign.");
    }
    return { sheetId: addDraft(scope, kind, ownerId, veteran, input.parentId) };
  },
);

export const randomBuild = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const { scope, sheet, kind } = openSheet(user, sheetId, "control");
  return { data: kind.random(hall().dice, contextOf(kind, sheet, factsOf(scope))) };
});

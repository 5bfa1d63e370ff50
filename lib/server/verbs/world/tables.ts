import * as z from "zod";
import { isGm } from "@/lib/rules/core/people";
import type { Wildlife } from "@/lib/rules/core/wildlife";
import { RARITIES } from "@/lib/rules/encounters/area";
import { areaEffect, areaRecord, MOST_OF_A_RARITY } from "@/lib/rules/encounters/areas";
import { stockByNames, tableOf, viewTable, type TableView } from "@/lib/rules/encounters/stock";
import { id } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { worldOf } from "../../engine/world";
import { pathOfLink } from "../../relay/news/item";
import type { Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import type { User } from "../../store/users";
import { DONE, verb } from "../verb";
import { openPage } from "./open";

export interface PlaceTable extends TableView {
  rule: string;
  lastMet: { text: string; path: string | null } | null;
}

/** For the GMs, on a place or on a page that was one when it was stocked. */
export function tableView(scope: MemberScope, page: Page): PlaceTable | null {
  const [{ wildlife }, facts] = [scope.game, factsOf(scope)];
  if (!wildlife || !isGm(scope.person) || (page.type !== "place" && !areaRecord.get(facts, page.id)))
    return null;
  const met = wildlife.lastMet(page.title, facts);
  return {
    ...viewTable(wildlife, tableOf(wildlife, page.id, facts), facts),
    rule: wildlife.rule,
    lastMet: met ? { text: met.text, path: pathOfLink(met.link) } : null,
  };
}

function openTable(user: User, pageId: string): { scope: MemberScope; wildlife: Wildlife } {
  const { scope, page } = openPage(user, pageId, "gm");
  const wildlife = scope.game.wildlife ?? stop("invalid", `${scope.game.name} has no encounter tables.`);
  if (!tableView(scope, page)) stop("invalid", "Only a place has an encounter table.");
  return { scope, wildlife };
}

export const stockPlace = verb(
  z.object({
    pageId: id,
    /** With commas between them. Each may have a strength of its own: "Pidgey 3-5". */
    names: z.string().max(4000),
    rarity: z.enum(RARITIES).optional(),
    least: z.int().optional(),
    most: z.int().optional(),
  }),
  (user, { pageId, ...wanted }) => {
    const { scope, wildlife } = openTable(user, pageId);
    const world = worldOf(scope);
    applyEffects(scope, [accepted(stockByNames(wildlife, tableOf(wildlife, pageId, world), wanted, world))]);
    return DONE;
  },
);

/** Moves an entry of the table from one rarity to another, or with null takes it out. */
export const moveDweller = verb(
  z.object({ pageId: id, entryId: id, from: z.enum(RARITIES), to: z.enum(RARITIES).nullable() }),
  (user, { pageId, entryId, from, to }) => {
    const { scope, wildlife } = openTable(user, pageId);
    const table = tableOf(wildlife, pageId, factsOf(scope));
    found(table[from].includes(entryId));
    table[from] = table[from].filter((each) => each !== entryId);
    if (to) table[to] = [...new Set([...table[to], entryId])];
    if (to && table[to].length > MOST_OF_A_RARITY)
      stop("invalid", `An area lists at most ${MOST_OF_A_RARITY} of each rarity.`);
    applyEffects(scope, [areaEffect(table)]);
    return DONE;
  },
);

import * as z from "zod";
import type { GamePage } from "@/lib/rules/core/game";
import { isGm } from "@/lib/rules/core/people";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { asPerson, enter, type MemberScope } from "../../store/scope";
import { query } from "../verb";

export interface LoadedPage {
  id: string;
  title: string;
  data: unknown;
}

function load(scope: MemberScope, page: GamePage, parameters: Record<string, string>): LoadedPage {
  return {
    id: page.id,
    title: page.title,
    data: page.load(asPerson(scope.person), factsOf(scope), parameters),
  };
}

const pagesOf = (scope: MemberScope): GamePage[] =>
  scope.game.pages.filter((page) => !page.gmOnly || isGm(scope.person));

/** The game's own panels for one place. */
export function gamePanels(
  scope: MemberScope,
  place: GamePage["place"],
  parameters: Record<string, string> = {},
): LoadedPage[] {
  return pagesOf(scope)
    .filter((page) => page.place === place)
    .map((page) => load(scope, page, parameters));
}

export const readGamePage = query(
  z.object({ campaignId: id, page: id, query: z.record(z.string(), z.string()).catch({}).default({}) }),
  (user, input) => {
    const scope = enter(user, input.campaignId);
    return load(scope, found(pagesOf(scope).find((page) => page.id === input.page)), input.query);
  },
);

import * as z from "zod";
import type { GamePage } from "@/lib/rules/core/game";
import { isGm } from "@/lib/rules/core/people";
import { id } from "../core/ids";
import { found } from "../core/refused";
import { query } from "../core/verb";
import { factsOf } from "../world/facts";
import { asPerson, enter, type Access } from "./access";

export interface LoadedPage {
  id: string;
  title: string;
  data: unknown;
}

function load(access: Access, page: GamePage, parameters: Record<string, string>): LoadedPage {
  return {
    id: page.id,
    title: page.title,
    data: page.load(asPerson(access.person), factsOf(access), parameters),
  };
}

const pagesOf = (access: Access): GamePage[] =>
  access.game.pages.filter((page) => !page.gmOnly || isGm(access.person));

/** The game's own panels for one place. */
export function gamePanels(
  access: Access,
  place: GamePage["place"],
  parameters: Record<string, string> = {},
): LoadedPage[] {
  return pagesOf(access)
    .filter((page) => page.place === place)
    .map((page) => load(access, page, parameters));
}

export const readGamePage = query(
  z.object({ campaignId: id, page: id, query: z.record(z.string(), z.string()).catch({}).default({}) }),
  (user, input) => {
    const access = enter(user, input.campaignId);
    return load(access, found(pagesOf(access).find((page) => page.id === input.page)), input.query);
  },
);

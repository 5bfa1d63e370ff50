import * as z from "zod";
import { BRIEF, mayRead, queriesAt, type Place, type Query } from "@/lib/rules/core/query";
import { contained } from "../../core/contained";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { asPerson, enter, type MemberScope } from "../../store/scope";
import { query } from "../verb";

export interface Answer {
  id: string;
  title: string;
  data: unknown;
}

const covering = z.object({ covers: z.array(z.string()) });

function answer(scope: MemberScope, asked: Query, parameters: Record<string, string>): Answer {
  return {
    id: asked.id,
    title: asked.title,
    data: asked.load(asPerson(scope.person), factsOf(scope), parameters),
  };
}

/** The answers to the game's queries that are shown in one place. */
export function gamePanels(
  scope: MemberScope,
  place: Place,
  parameters: Record<string, string> = {},
): Answer[] {
  return queriesAt(scope.game, place, scope.person).flatMap(
    (each) => contained(each.id, () => answer(scope, each, { ...BRIEF, ...parameters })) ?? [],
  );
}

export const readLeadPanels = query(z.object({ campaignId: id }), (user, { campaignId }) =>
  gamePanels(enter(user, campaignId), "lead"),
);

/** What the game shows of the party, and the sheets that need no tile beside that. */
export const readPartyPanels = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const panels = gamePanels(enter(user, campaignId), "party");
  return { panels, covered: panels.flatMap(({ data }) => covering.safeParse(data).data?.covers ?? []) };
});

/** One of the game's queries, wherever it is shown. The API calls it a page. */
export const readGamePage = query(
  z.object({ campaignId: id, page: id, query: z.record(z.string(), z.string()).catch({}).default({}) }),
  (user, input) => {
    const scope = enter(user, input.campaignId);
    const asked = scope.game.queries.find((each) => each.id === input.page && mayRead(scope.person, each));
    return answer(scope, found(asked), input.query);
  },
);

import * as z from "zod";
import type { Build, Opponents, Strengths } from "@/lib/rules/core/opponents";
import { refuse } from "@/lib/rules/core/refusal";
import { listOf } from "@/lib/rules/core/words";
import { makeOpponent, npcSheet, personCalled, readList, wantedBy } from "@/lib/rules/play/opponents";
import { hall } from "../../core/hall";
import { id, line, newId } from "../../core/ids";
import { accepted, stop } from "../../core/refused";
import { addSheet } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { enter, type MemberScope } from "../../store/scope";
import { kindOf, openSheet, type SheetRow } from "../../store/sheets";
import { query, verb } from "../verb";

const MOST_AT_ONCE = 20;
const MADE = "Made ready to play";

/** Kinds with commas between them, each with a strength or a range if it is not to have `strength`. */
const listed = z.string().max(2000);
const strength = z.int().optional();

function opponentsOf({ game }: MemberScope): Opponents {
  return game.opponents ?? stop("invalid", `${game.name} can't make opponents by kind. Build one by hand.`);
}

function buildsFor(scope: MemberScope, text: string, usual: number | undefined, wild: boolean): Build[] {
  const [opponents, facts] = [opponentsOf(scope), factsOf(scope)];
  const strengths = opponents.strengths(scope.options);
  const entries = readList(text, strengths);
  if (entries.length === 0) stop("invalid", `Name at least one ${opponents.kindLabel.toLowerCase()}.`);
  if (entries.length > MOST_AT_ONCE) stop("invalid", `Make at most ${MOST_AT_ONCE} at a time.`);
  const level = usual ?? strengths.usual;
  return entries.map((entry) => {
    const wanted = accepted(wantedBy(opponents, entry, { least: level, most: level }, facts));
    return accepted(makeOpponent(opponents, { ...wanted, wild }, facts, hall().dice));
  });
}

function addTeam(scope: MemberScope, leader: SheetRow, text: string, usual: number | undefined): string[] {
  return buildsFor(scope, text, usual, false).map((build) => {
    const { label, parentKinds = [] } = kindOf(scope, build.kind);
    if (!parentKinds.includes(leader.kind)) {
      const leaders = listOf(
        parentKinds.map((kind) => kindOf(scope, kind).label),
        "or",
      );
      stop(
        refuse(
          "table.npcs",
          leaders
            ? `A ${label} can only be in the team of a ${leaders}.`
            : `${scope.game.name} has no teams.`,
        ),
      );
    }
    return addSheet(scope, npcSheet(newId(), build, leader.id), MADE).id;
  });
}

/** table.npcs: a name alone makes a person, who is hidden and in play. */
export const createNpc = verb(
  z.object({ campaignId: id, name: line("The name", 60), team: listed.default(""), strength }),
  (user, input) => {
    const scope = enter(user, input.campaignId, "gm");
    const row = addSheet(
      scope,
      npcSheet(newId(), personCalled(scope.game, input.name, factsOf(scope), hall().dice)),
      MADE,
    );
    return {
      sheetId: row.id,
      team: input.team.trim() ? addTeam(scope, row, input.team, input.strength) : [],
    };
  },
);

export const createOpponents = verb(z.object({ campaignId: id, kinds: listed, strength }), (user, input) => {
  const scope = enter(user, input.campaignId, "gm");
  const builds = buildsFor(scope, input.kinds, input.strength, true);
  return { sheetIds: builds.map((build) => addSheet(scope, npcSheet(newId(), build), MADE).id) };
});

export const addToTeam = verb(z.object({ sheetId: id, kinds: listed, strength }), (user, input) => {
  const { scope, row } = openSheet(user, input.sheetId, "gm");
  if (row.ownerId !== null) stop("invalid", "Only an NPC's team is made this way.");
  return { sheetIds: addTeam(scope, row, input.kinds, input.strength) };
});

/** What a form for opponents asks. */
export interface OpponentTerms {
  rule: string;
  kindLabel: string;
  strengths: Strengths;
  /** Whether an NPC can have a team. */
  teams: boolean;
  examples: string[];
}

export function opponentTerms(scope: MemberScope): OpponentTerms | null {
  const { opponents, sheetKinds } = scope.game;
  if (!opponents) return null;
  return {
    rule: opponents.rule,
    kindLabel: opponents.kindLabel,
    strengths: opponents.strengths(scope.options),
    teams: sheetKinds.some(({ parentKinds }) => parentKinds),
    examples: opponents.kinds(factsOf(scope)).slice(0, 3),
  };
}

export const readOpponentKinds = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  return { terms: opponentTerms(scope), kinds: scope.game.opponents?.kinds(factsOf(scope)) ?? [] };
});

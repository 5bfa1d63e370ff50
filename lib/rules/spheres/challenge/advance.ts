import { BATTLE } from "../../core/battle/define";
import type { BattleSetup } from "../../core/battle/types";
import { pay } from "../../core/effect";
import { BANK } from "../../core/ledger";
import { listOf } from "../../core/words";
import { isAbandoned, type Facts } from "../../core/world";
import type { Layout, Role } from "../battle/types";
import { confirmClock } from "../chores";
import { note } from "../league/note";
import { inPlay } from "../league/roster";
import { CHALLENGE_POINTS } from "../vocabulary";
import { awaited, biddersOf, ceilingOf, gutsOf, isIn, nextInTurn, type Means } from "./bids";
import type { ChallengeState, ChallengeStep, Party } from "./types";

export function close(state: ChallengeState, outcome: string, step: ChallengeStep, rule: string): void {
  state.stage = "done";
  state.outcome = outcome;
  step.emit(note(`${outcome}.`, rule));
  // A battle calls its players by itself.
  if (state.battleId) return;
  const people = state.seats.flatMap(({ holder }) => holder ?? []);
  const text = `“${state.title}” is over. ${outcome}.`;
  step.effect({ type: "notify", people, text, link: { procedure: step.procedureId } });
}

/** Those who will stand in the battle, if only to be counted as its losers. */
function lineUp(state: ChallengeState, side: number, { world }: ChallengeStep): Party[] {
  return state.parties
    .filter((party) => party.side === side && party.standing !== "left" && party.answered)
    .map((party) => ({ ...party, combatants: party.combatants.filter(({ id }) => inPlay(world, id)) }))
    .filter(({ combatants }) => combatants.length > 0);
}

function hasTwoSides({ parties }: ChallengeState): boolean {
  return [0, 1].every((side) => parties.some((each) => each.side === side && each.standing !== "left"));
}

function whyDeserted({ holder, nature, sheetId }: Party, facts: Facts): string | undefined {
  if (isAbandoned(facts, { ownerId: holder })) return "its player no longer plays here";
  const sheet = inPlay(facts, sheetId);
  return sheet && nature !== "motd" && sheet.ownerId !== holder ? "it has changed hands" : undefined;
}

/** spheres.bidding: a party that has lost its player neither wins nor loses. It is over if that empties a side. */
export function dropDeserted(state: ChallengeState, step: ChallengeStep): void {
  for (const party of state.parties.filter(isIn)) {
    const why = whyDeserted(party, step.world);
    if (!why) continue;
    party.standing = "left";
    step.emit(note(`${party.name} drops out: ${why}.`, "spheres.bidding"));
  }
  if (!hasTwoSides(state))
    close(state, "One side has dropped out: there is no battle", step, "spheres.bidding");
}

/** Hands the turn on, or moves to the next stage, after anything that a party did. */
export function advance(state: ChallengeState, means: Means, step: ChallengeStep): void {
  if (!hasTwoSides(state)) return close(state, "Refused: there is no battle", step, "spheres.refusal");
  const bidders = biddersOf(state);
  const contested = [0, 1].every((side) => state.parties.some((each) => each.side === side && isIn(each)));
  if (state.stage === "decide")
    return contested && awaited(state).length > 0 ? undefined : startBattle(state, step);
  const silent = bidders.filter(({ answered }) => !answered);
  if (!state.official) return silent.length > 0 ? undefined : startBattle(state, step);
  const rivals = bidders.some(({ side }) => side === 0) && bidders.some(({ side }) => side === 1);
  const canRaise = rivals && bidders.some((party) => ceilingOf(state, party, means) > party.bid);
  const next = contested && nextInTurn(state, silent.length > 0 ? silent : canRaise ? bidders : []);
  if (!next) return endBidding(state, means, step);
  state.stage = silent.length > 0 ? "answers" : "raises";
  state.turns.push(next.id);
}

/** spheres.bidding: everyone pays, whether or not a battle follows. */
export function endBidding(state: ChallengeState, means: Means, step: ChallengeStep): void {
  state.stage = "decide";
  for (const party of biddersOf(state)) if (party.willing) party.standing = "fights";
  const payers = state.parties.filter(({ bid }) => bid > 0);
  for (const { account, bid } of payers) {
    const reason = `Bid in ${state.title}`;
    if (account)
      step.effect(
        pay({
          currency: CHALLENGE_POINTS,
          from: account,
          to: BANK,
          amount: bid,
          reason,
          rule: "spheres.bidding",
        }),
      );
  }
  step.emit(
    note(
      `The bidding is over: ${listOf(payers.map(({ name, bid }) => `${name} pays ${bid}`))}.`,
      "spheres.bidding",
    ),
  );
  advance(state, means, step);
}

function startBattle(state: ChallengeState, step: ChallengeStep): void {
  const sides = [lineUp(state, 0, step), lineUp(state, 1, step)];
  if (sides.some((parties) => parties.length === 0)) {
    return close(state, "One side has nobody left to fight: there is no battle", step, "table.sides");
  }
  const roles = sides.flat().flatMap((party) =>
    party.combatants.map(({ id }): [string, Role] => [
      id,
      {
        holder: party.holder,
        earner: party.nature === "character" ? party.sheetId : null,
        guts: state.official ? gutsOf(state, party) : 1,
        forfeited: party.standing === "forfeited",
      },
    ]),
  );
  const { title, official, toTheDeath, paused } = state;
  const live = sides.flat().flatMap(({ live, holder }) => (live && holder) || []);
  const setup: BattleSetup<Layout, null> = {
    title,
    practice: false,
    quickStart: state.quickStart ?? false,
    layout: {
      killing: false,
      terms: { official, toTheDeath, live, paused, roles: Object.fromEntries(roles), match: null },
    },
    sides: sides.map((parties) => ({
      name: listOf(parties.map(({ name }) => name)).slice(0, 60),
      entries: parties.flatMap(({ combatants }) =>
        combatants.map(({ id }) => ({ sheetId: id, placement: null })),
      ),
    })),
  };
  state.battleId = step.world.newId();
  step.effect({ type: "start", id: state.battleId, kind: BATTLE, setup });
  const fought = sides.every((parties) => parties.some(isIn));
  close(
    state,
    fought
      ? "The battle is on"
      : confirmClock(step.world.options, false)
        ? "An automatic loss"
        : "An automatic loss, for the referee to confirm",
    step,
    fought ? "spheres.bidding" : "spheres.forfeit",
  );
}

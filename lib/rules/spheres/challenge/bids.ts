import type { Hold } from "../../core/ledger";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { spareChallengePoints } from "../league/roster";
import { CHALLENGE_POINTS } from "../vocabulary";
import type { ChallengeState, Party } from "./types";

/** Keeps Guts within the range in which every product is exact. */
export const HIGHEST_BID = 20;

export function isIn({ standing }: Pick<Party, "standing">): boolean {
  return standing === "in" || standing === "fights";
}

export function biddersOf(state: ChallengeState): Party[] {
  return state.parties.filter((party) => isIn(party) && party.account !== null);
}

/** spheres.bidding: held from the moment they are made until bidding ends. */
export function holdsOf({ stage, parties }: ChallengeState): Hold[] {
  if (stage === "decide" || stage === "done") return [];
  return parties.flatMap(({ account, bid }) =>
    account && bid > 0 ? { currency: CHALLENGE_POINTS, account, amount: bid } : [],
  );
}

/** By account: what this challenge may draw on in all. Asked before a step changes any bid. */
export type Means = Map<string, number>;

export function meansOf(state: ChallengeState, facts: Facts): Means {
  const holds = holdsOf(state);
  const here = (account: string): number =>
    sum(holds.map((hold) => (hold.account === account ? hold.amount : 0)));
  return new Map(
    state.parties.flatMap(({ account }) =>
      account ? [[account, spareChallengePoints(facts, account) + here(account)]] : [],
    ),
  );
}

export function ceilingOf(state: ChallengeState, party: Party, means: Means): number {
  if (party.account === null) return 0;
  const others = state.parties.filter((each) => each !== party && each.account === party.account);
  return Math.min(HIGHEST_BID, (means.get(party.account) ?? 0) - sum(others.map(({ bid }) => bid)));
}

/** spheres.guts: the party's multiplier, as the bids stand. */
export function gutsOf({ parties, guts }: Pick<ChallengeState, "parties" | "guts">, party: Party): number {
  const fighting = parties.filter(isIn);
  const foes = fighting.filter(({ side }) => side !== party.side);
  const highest = fighting.every(({ bid }) => bid <= party.bid) && foes.every(({ bid }) => bid < party.bid);
  if (!isIn(party) || !highest || foes.every(({ nature }) => nature === "motd")) return 1;
  return guts === "allBids" ? sum(parties.map(({ bid }) => bid)) : party.bid;
}

/** Of these, one from the side that didn't have the last turn, and of those the one that has waited longest. */
export function nextInTurn(state: ChallengeState, among: Party[]): Party | undefined {
  const last = state.parties.find(({ id }) => id === state.turns.at(-1));
  const opposite = among.filter(({ side }) => side !== last?.side);
  const waited = (party: Party): number => state.turns.lastIndexOf(party.id);
  return (opposite.length > 0 ? opposite : among).toSorted((a, b) => waited(a) - waited(b))[0];
}

export function isLive(state: ChallengeState): boolean {
  return biddersOf(state).every(({ live, holder }) => live || holder === null);
}

/** The parties that it waits for. Unofficial challenges have no bids, so all answer at once. */
export function awaited(state: ChallengeState): Party[] {
  if (state.stage === "decide")
    return biddersOf(state).filter(({ side, standing }) => side === 1 && standing === "in");
  if (state.stage !== "answers" && state.stage !== "raises") return [];
  return biddersOf(state).filter(({ id, answered }) =>
    state.official ? id === state.turns.at(-1) : !answered,
  );
}

export function decisionOf(state: ChallengeState, party: Party): string {
  return `${state.stage}:${state.turns.length}:${party.id}`;
}

import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { followersOf, inPlay } from "../league/roster";
import { contributionOf, freePoints, heldBy } from "../pool/accounts";
import { spentOn } from "../sheets/build";
import { hostOf } from "./fighter";
import type { Absorption, Fighter, State } from "./types";

/** All but those whom the referee took out. */
export function participants(state: State): Fighter[] {
  return state.combatants.filter(({ fate }) => fate !== "removed");
}

export function isKilled(state: State, fighter: Fighter): boolean {
  return hostOf(state.combatants, fighter.id).fate === "killed";
}

/** spheres.pool-claim: walking out on a challenge to the death counts as losing it automatically. */
export function isLostForGood(state: State, fighter: Fighter): boolean {
  if (isKilled(state, fighter)) return true;
  const walkedOut = fighter.fate === "forfeited" || (fighter.gone && fighter.fate !== "removed");
  const beaten = state.result?.winner != null && state.result.winner !== fighter.side;
  return fighter.nature === "pool" && Boolean(state.board.terms?.toTheDeath) && walkedOut && beaten;
}

export interface Reward {
  earner: string;
  won: boolean;
  amount: number;
  why: string;
}

/** spheres.battle-reward: one for each player's character. */
export function rewardsOf(state: State): Reward[] {
  if (!state.board.terms?.official) return [];
  const all = participants(state);
  const winner = state.result?.winner ?? null;
  const tp = (won: boolean): number =>
    sum(all.filter(({ side }) => (side === winner) === won).map((each) => each.tp));
  const [winners, losers] = [tp(true), tp(false)];
  const earners = [...new Set(all.flatMap(({ earner }) => earner ?? []))];
  return earners.map((earner) => {
    const theirs = all.filter((fighter) => fighter.earner === earner);
    if (theirs.some(({ fate }) => fate === "forfeited"))
      return { earner, won: false, amount: 0, why: "an automatic loss" };
    const won = theirs.some(({ side, gone }) => side === winner && !gone);
    if (!won) return { earner, won, amount: 1, why: "for taking part" };
    const bonus = Math.ceil(losers / winners);
    return {
      earner,
      won,
      amount: 1 + bonus,
      why: `1 for taking part, and ${bonus} for ${losers} TP ÷ ${winners} TP, rounded up`,
    };
  });
}

/** spheres.absorb */
export function absorbedPoints(absorberTp: number, victimTp: number, victimIsPlayers: boolean): number {
  return victimIsPlayers ? Math.max(absorberTp, victimTp) : Math.min(absorberTp, victimTp);
}

/** The victim's living enemies who dealt the most. */
function topDealers(state: State, victim: Fighter): Fighter[] {
  const enemies = participants(state).filter(
    (each) => each.side !== victim.side && !each.gone && each.fate !== "forfeited" && !isKilled(state, each),
  );
  const most = Math.max(1, ...enemies.map(({ dealt }) => dealt));
  return enemies.filter(({ dealt }) => dealt === most);
}

/** The Pool's free points once this battle's deaths are booked: the dead leave the total, and orphans hold points. */
export function freeAfterDeaths(state: State, facts: Facts): number {
  const dead = state.combatants.flatMap(
    (each) => (isKilled(state, each) && inPlay(facts, each.sheetId)) || [],
  );
  const orphans = dead
    .filter(({ kind, ownerId }) => kind === "character" && ownerId !== null)
    .flatMap(({ id }) => followersOf(facts, id))
    .filter((sheet) => !dead.some(({ id }) => id === sheet.id));
  return (
    freePoints(facts) -
    sum([...dead, ...orphans].map(contributionOf)) -
    sum(orphans.map(({ data }) => spentOn(data)))
  );
}

/** spheres.pool-absorb: an NPC takes all that another holds, and from anyone else at most `free`. */
export function gainOf(absorber: Fighter, victim: Fighter, facts: Facts, free: number): number {
  const gain = absorbedPoints(
    absorber.tp,
    victim.tp,
    victim.nature === "player" || victim.nature === "tamer",
  );
  if (absorber.nature !== "pool") return gain;
  return victim.nature === "pool" && !victim.copy
    ? heldBy(facts, victim.sheetId)
    : Math.min(gain, Math.max(0, free));
}

export function absorptionsOf(state: State, facts: Facts): Absorption[] {
  // spheres.forfeit
  if (state.practice || state.combatants.some(({ fate }) => fate === "forfeited")) return [];
  const victims = participants(state).filter((fighter) => isKilled(state, fighter));
  const free = victims.length > 0 ? freeAfterDeaths(state, facts) : 0;
  const orphaned = ({ sheetId }: Fighter): boolean =>
    victims.some((each) => each.sheetId === facts.sheet(sheetId)?.parentId);
  return victims.flatMap((victim) => {
    const candidates = topDealers(state, victim)
      .filter((each) => (each.nature === "player" || each.nature === "pool") && !each.copy && !orphaned(each))
      .map((each) => ({
        id: each.id,
        gain: gainOf(each, victim, facts, free),
        wish: state.board.wishes[`${each.id}:${victim.id}`] ?? null,
      }));
    return candidates.length > 0 ? { victim: victim.id, candidates } : [];
  });
}

/** spheres.pool-claim: the players of the winning side, or of the top dealer's if the NPC's own side won. */
export function claimantsOf(state: State, npc: Fighter, facts: Facts): string[] {
  if (!state.board.terms?.official) return [];
  const winner = state.result?.winner;
  const side = winner && winner !== npc.side ? winner : topDealers(state, npc)[0]?.side;
  const players = participants(state).filter(
    (each) => each.side === side && !each.gone && each.fate !== "forfeited",
  );
  return [...new Set(players.flatMap(({ earner }) => (earner && facts.sheet(earner)?.ownerId) || []))];
}

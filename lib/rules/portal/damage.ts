import { gather } from "../core/json";
import { chanceThat, distribution } from "../core/notation";
import { sum } from "../core/words";
import { isNearDeath, modifiersOf, type Body } from "./body";
import { formulaOf, isOnUser, type Part } from "./parts";

export interface Hit {
  /** Each bonus and reduction, in the order that they apply. */
  changes: { name: string; amount: number; pierced: boolean }[];
  bonus: number;
  blocked: number;
  damage: number;
}

export function pierceOf(parts: Part[], attacker: Body | null): number {
  const all = [...parts, ...(attacker?.passives.flatMap((passive) => passive.parts) ?? [])];
  return Math.max(0, ...all.map((part) => (part.kind === "pierce" ? part.amount : 0)));
}

/** portal.pierce and portal.block. Block comes last, so that it is used up only by what gets that far. */
export function workOutHit(rolled: number, attacker: Body | null, target: Body, pierce: number): Hit {
  const modifiers = [...(attacker ? modifiersOf(attacker, "dealt") : []), ...modifiersOf(target, "taken")];
  const changes = modifiers.map((each) => ({ pierced: each.amount < 0 && -each.amount <= pierce, ...each }));
  const arriving = Math.max(0, rolled + sum(changes.map(({ amount, pierced }) => (pierced ? 0 : amount))));
  const blocked = target.block > pierce ? Math.min(target.block, arriving) : 0;
  const bonus = sum(modifiers.map(({ amount }) => Math.max(0, amount)));
  if (target.block > 0)
    changes.push({ name: "Block", amount: -target.block, pierced: target.block <= pierce });
  return { changes, bonus, blocked, damage: arriving - blocked };
}

/** The dice of one kind that a move aims at its targets. */
export function diceOf(parts: Part[], kind: "damage" | "heal"): string[] {
  return gather(parts, (part) => (part.kind === kind && !isOnUser(part) ? [part.dice] : []));
}

export function highestRoll(dice: string[]): number {
  return sum(dice.map(formulaOf).map(({ count, sides, bonus }) => Math.max(0, count * sides + bonus)));
}

export type Spread = { total: number; chance: number }[];

/** The exact chance of each sum, lowest first. A roll below 0 counts as 0. */
export function spreadOf(dice: string[]): Spread {
  let chances = [1];
  for (const text of dice) {
    const next: number[] = [];
    for (const { total, chance } of distribution(formulaOf(text))) {
      chances.forEach((before, sumSoFar) => {
        const index = sumSoFar + Math.max(0, total);
        next[index] = (next[index] ?? 0) + before * chance;
      });
    }
    chances = next;
  }
  // Totals that can't be rolled are holes, which `forEach` passes over.
  const spread: Spread = [];
  chances.forEach((chance, total) => spread.push({ total, chance }));
  return spread;
}

export function averageOf(spread: Spread): number {
  return sum(spread.map(({ total, chance }) => total * chance));
}

export interface Forecast {
  low: number;
  high: number;
  average: number;
  /** The chances of any damage, of leaving the target at 0, and of maximum damage. */
  hurts: number;
  floors: number;
  maximum: number;
}

/** What a move's damage would do to this target, or null if it deals none. */
export function forecast(parts: Part[], attacker: Body, target: Body): Forecast | null {
  const dice = diceOf(parts, "damage");
  if (dice.length === 0) return null;
  const pierce = pierceOf(parts, attacker);
  const highest = highestRoll(dice);
  const spread = spreadOf(dice);
  const hitBy = (total: number): Hit => workOutHit(total, attacker, target, pierce);
  const { bonus, damage: high } = hitBy(highest);
  const damages = spread.map(({ total, chance }) => ({ total: hitBy(total).damage, chance }));
  const atLeast = (damage: number): number => chanceThat(damages, (total) => total >= Math.max(1, damage));
  return {
    low: damages[0]?.total ?? 0,
    high,
    average: averageOf(damages),
    hurts: atLeast(1),
    floors: atLeast(target.health),
    maximum: atLeast(highest + bonus),
  };
}

/** portal.near-death: those whom this move may kill. Its user can be hit twice, as a target and by its recoil. */
export function endangered(parts: Part[], user: Body, targets: Body[]): Body[] {
  const aimed = (target: Body): Forecast | null =>
    targets.includes(target) ? forecast(parts, user, target) : null;
  const recoils = parts.some((part) => part.kind === "damage" && isOnUser(part));
  return [...new Set([user, ...targets])].filter((body) => {
    const hit = aimed(body);
    const hitAgain = recoils && body === user;
    if (isNearDeath(body)) return hitAgain || Boolean(hit?.hurts);
    return hitAgain && !body.frail && targets.length > 1 && Boolean(hit?.floors);
  });
}

import { inTurnOrder, standingSides } from "../../core/battle/helpers";
import { must } from "../../core/json";
import type { Options } from "../../core/options";
import { EVERYONE, SEVERAL, type Stance } from "../vocabulary";
import { hostOf, isUp, levelIn, speedOf } from "./fighter";
import type { Emit } from "./harm";
import type { Action, Fighter } from "./types";

/** One round being played out. A preview plays one on copies of the fighters. */
export interface Round {
  number: number;
  options: Options;
  fighters: Fighter[];
  actions: Map<string, Action>;
  emit: Emit;
}

export function actionOf(round: Round, fighter: Fighter): Action {
  return round.actions.get(fighter.id) ?? { type: "pass", who: fighter.id };
}

/** spheres.protect: equal Speed counts as slower. */
export function outpaces(blocker: Fighter, opponent: Fighter): boolean {
  return speedOf(blocker) > speedOf(opponent);
}

/** The stance that an action puts its maker in. */
export function stanceOf(round: Round, fighter: Fighter): Stance {
  const action = actionOf(round, fighter);
  if (action.type === "attack") return action.stance;
  if (action.type !== "protect") return "Normal";
  return outpaces(fighter, hostOf(round.fighters, action.target)) ? action.stance : "Normal";
}

/** The one target of an attack that allies could join. */
export function teamTarget(round: Round, fighter: Fighter): string | null {
  const action = actionOf(round, fighter);
  if (action.type !== "attack" || action.target === EVERYONE || action.target === SEVERAL) return null;
  return levelIn(fighter, "team") > 0 ? action.target : null;
}

/**
 * spheres.round: the turns, each of one combatant or of a team. A team goes when its slowest member
 * would, and a counterer goes after the opponent that it named.
 */
export function turnsOf(round: Round): Fighter[][] {
  const bySpeed = inTurnOrder(
    round.fighters.filter(({ id }) => round.actions.has(id)),
    speedOf,
  );
  const turns = bySpeed.flatMap((fighter) => {
    const target = teamTarget(round, fighter);
    if (target === null) return [[fighter]];
    const team = bySpeed.filter((each) => each.side === fighter.side && teamTarget(round, each) === target);
    return team.at(-1) === fighter ? [team] : [];
  });
  const order: Fighter[][] = [];
  const waiting: Fighter[][] = [];
  const awaits = (turn: Fighter[]): Fighter[] | undefined => {
    const action = actionOf(round, must(turn[0]));
    return action.type === "counter"
      ? turns.find((each) => each.some(({ id }) => id === action.target))
      : undefined;
  };
  const place = (turn: Fighter[]): void => {
    if (order.includes(turn)) return;
    order.push(turn);
    for (const held of waiting) if (awaits(held) === turn) place(held);
  };
  for (const turn of turns) {
    const first = awaits(turn);
    if (first && !order.includes(first)) waiting.push(turn);
    else place(turn);
  }
  // Counterers who wait on each other in a ring go last, by Speed.
  waiting.forEach(place);
  return order;
}

export function isContested(fighters: Fighter[]): boolean {
  return standingSides({ combatants: fighters }, isUp).length > 1;
}

import { startRound } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { seal, type Decision } from "../../core/procedure";
import { confirmClock } from "../chores";
import { points } from "../vocabulary";
import { actionText } from "./action-text";
import { clockFor } from "./clock";
import { said } from "./events";
import { hpOf, isUp, stageOf, withOneMoreLevel } from "./fighter";
import { checkFall } from "./harm";
import { endOfRound, enterBattle } from "./parts";
import { resolveRound } from "./resolve";
import { isContested } from "./round";
import type { Action, BattleStep, Fighter, State } from "./types";

/** After this many rounds in which nobody's HP reaches a new low, the referee is asked about a draw. */
export const LULL_ROUNDS = 10;

export const actionKey = (id: string): string => `action:${id}`;
export const burnKey = (id: string): string => `burn:${id}`;

export function decisionId(round: number, fighter: Fighter): string {
  return `action:${round}:${fighter.id}:${fighter.asked}`;
}

function undecided(state: State): Fighter[] {
  return state.combatants.filter((fighter) => isUp(fighter) && !state.sealed[actionKey(fighter.id)]);
}

export function waitingOn(state: State): Decision[] {
  const decisions = undecided(state).map((fighter): Decision => ({
    id: decisionId(state.round, fighter),
    seat: fighter.seat,
    prompt: `Choose ${fighter.name}'s action`,
    clock: clockFor(state, fighter.seat),
  }));
  if (state.board.lull < LULL_ROUNDS) return decisions;
  // Play goes on meanwhile, so an absent referee holds nobody up.
  return [
    {
      id: `lull:${state.round - state.board.lull}`,
      seat: null,
      prompt: "Draw the battle, or play on",
      clock: confirmClock(state.options, state.board.paused),
    },
    ...decisions,
  ];
}

export function openRound(state: State, step: BattleStep): void {
  state.sealed = {};
  state.board.announced = [];
  startRound(state, step, "spheres.round");
  enterBattle({ number: state.round - 1, fighters: state.combatants, emit: step.emit });
}

/** table.sealed: others learn that it has chosen, and nothing when it changes its mind. */
export function sealAction(state: State, fighter: Fighter, action: Action, step: BattleStep): void {
  const first = !state.sealed[actionKey(fighter.id)];
  seal(state, actionKey(fighter.id), fighter.seat, action);
  if (first && undecided(state).length > 0) step.emit(said(`${fighter.name} has chosen.`, "table.sealed"));
  playIfAllIn(state, step);
}

export function playIfAllIn(state: State, step: BattleStep): void {
  if (state.phase !== "fight" || undecided(state).length > 0 || !isContested(state.combatants)) return;
  const fighters = state.combatants;
  const acting = fighters.filter(isUp);
  const actions = new Map(acting.map(({ id }) => [id, must(state.sealed[actionKey(id)]).value as Action]));
  for (const fighter of acting) burnOut(state, fighter, step);
  const detail = acting.map(
    (each) => `${each.name}: ${actionText(fighters, each, must(actions.get(each.id)))}`,
  );
  step.emit({ detail, ...said("All have chosen, and the actions are revealed.", "spheres.round") });
  const round = { number: state.round, options: state.options, fighters, actions, emit: step.emit };
  resolveRound(round);
  if (isContested(fighters)) endOfRound(round);
  dropIdleHunts(state, step);
  state.board.lull = acting.some((fighter) => hpOf(fighter) < fighter.lowest) ? 0 : state.board.lull + 1;
  for (const fighter of acting) fighter.lowest = Math.min(fighter.lowest, hpOf(fighter));
  if (isContested(fighters)) openRound(state, step);
}

/** spheres.burn-out */
function burnOut(state: State, fighter: Fighter, step: BattleStep): void {
  const declared = state.sealed[burnKey(fighter.id)]?.value;
  const ability =
    declared === undefined ? undefined : state.board.catalogue.find(({ id }) => id === declared);
  if (!ability) return;
  const marks = stageOf(fighter) + 1;
  fighter.powers = withOneMoreLevel(fighter.powers, ability);
  fighter.burnOut = { ability: ability.name, marks };
  const level = fighter.powers.find(({ id }) => id === ability.id)?.level;
  const text = `${fighter.name} burns out: it has ${ability.name} ${level} for this battle, and gains ${points(marks, "Sphere Mark")}.`;
  step.emit(said(text, "spheres.burn-out", { id: fighter.id, text: "Burn-Out!", tone: "help" }));
}

/** spheres.kill: an announcement ends with the last combatant of the seat that made it. */
export function dropIdleHunts(state: State, step: BattleStep): void {
  if (!isContested(state.combatants)) return;
  const active = (seat: string): boolean => state.combatants.some((each) => each.seat === seat && isUp(each));
  const dropped = state.combatants.filter((fighter) => isUp(fighter) && !fighter.huntedBy.every(active));
  for (const fighter of dropped) fighter.huntedBy = fighter.huntedBy.filter(active);
  for (const fighter of dropped.filter(({ huntedBy }) => huntedBy.length === 0)) {
    step.emit(said(`Nobody is left who means to kill ${fighter.name}.`, "spheres.kill"));
    checkFall(fighter, step.emit);
  }
}

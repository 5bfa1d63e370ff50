import { inTurnOrder, standingSides, startRound } from "../../core/battle/helpers";
import { diceOption } from "../options";
import { rollControl } from "./clash";
import { happening, named, type Happening } from "./events";
import { applyGravity, land } from "./falls";
import { rollTotal } from "./harm";
import { clashOf, fallOf, figureById, isOut } from "./scene";
import type { Fall, Fighter, State, Step } from "./types";

/** Those who are out keep their place, since a pin fall may end there. */
export function turnOrder(state: State): Fighter[] {
  return inTurnOrder(state.combatants, (fighter) => fighter.initiative);
}

export function rollInitiative(state: State, fighter: Fighter, step: Step): void {
  const adds = [{ amount: fighter.form.agility, why: "Agility" }];
  const roll = rollTotal(
    step,
    diceOption(state.options, "initiativeDice"),
    adds,
    `${fighter.name}'s initiative`,
  );
  fighter.initiative = roll.total;
  step.emit({ type: "initiative", rules: ["soakmod.order"], who: named(fighter), roll });
}

export function openRound(state: State, step: Step): void {
  startRound(state, step, "soakmod.order");
  state.board.placed = [];
  for (const clash of state.board.clashes) {
    const controller = figureById(state.combatants, clash.controller);
    const fall = fallOf(state.board, controller);
    if (!fall && clash.pinnedIn === state.round - 1) {
      step.emit(happening("pin-holds", controller, figureById(state.combatants, clash.held).name));
      continue;
    }
    rollControl(state, clash, fall !== undefined, step);
    if (fall) fall.winner = clash.controller;
  }
}

/** Why it can't take its turn, if it can't. One pinned in mid-air may still struggle in the round of the pin. */
function turnLost(state: State, fighter: Fighter): Happening | null {
  const fall = fallOf(state.board, fighter);
  if (fall?.kind === "status") return "fall-turn-lost";
  if (fighter.winded || (fall && (fall.round === state.round || !clashOf(state.board, fighter)))) {
    return "pin-turn-lost";
  }
  return fighter.statuses.includes("Stun") ? "stun-turn-lost" : null;
}

function heldLost(state: State, fighter: Fighter): boolean {
  return (
    fighter.statuses.includes("Stun") ||
    Boolean(fallOf(state.board, fighter) ?? clashOf(state.board, fighter))
  );
}

/** soakmod.status: statuses end with the turn, whether it was taken or lost. */
function closeTurn(fighter: Fighter, taken: boolean, step: Step): void {
  fighter.stunImmune = !taken && (fighter.stunImmune || fighter.statuses.includes("Stun"));
  fighter.winded = false;
  for (const status of fighter.statuses.splice(0)) {
    step.emit({ type: "status", rules: ["soakmod.status"], who: named(fighter), status, on: false });
  }
}

function giveTurn(state: State, fighter: Fighter, held: boolean): void {
  state.board.turn = { who: fighter.id, held };
  state.board.turns += 1;
  for (const fall of state.board.falls) fall.sudden = false;
}

function nextInOrder(state: State, order = turnOrder(state)): Fighter | undefined {
  return order.find(({ id }) => !state.board.placed.includes(id));
}

function landingAt(state: State, place: Fighter | undefined): Fall | undefined {
  return state.board.falls.find(({ at, round }) => at === place?.id && round <= state.round);
}

/** soakmod.fall-on: the landing that comes next, if it has to wait for the GM to say who is underneath. */
export function landingToJudge(state: State, next = nextInOrder(state)): Fall | undefined {
  const fall = landingAt(state, next);
  return fall?.sudden && state.combatants.some((each) => !each.inAir && !isOut(each)) ? fall : undefined;
}

function reachPlace(state: State, fighter: Fighter, step: Step): void {
  state.board.placed.push(fighter.id);
  fighter.guard = null;
  const fall = landingAt(state, fighter);
  if (fall) {
    land(state, fall, step);
    applyGravity(state, step);
  }
  if (isOut(fighter)) {
    Object.assign(fighter, { statuses: [], winded: false });
    return;
  }
  const lost = turnLost(state, fighter);
  if (!lost) return giveTurn(state, fighter, false);
  step.emit(happening(lost, fighter));
  closeTurn(fighter, false, step);
}

/** soakmod.hold-back */
function reachHeldAction(state: State, fighter: Fighter, step: Step): void {
  fighter.holding = false;
  if (isOut(fighter)) return;
  const lost = heldLost(state, fighter);
  step.emit(happening(lost ? "held-lost" : "held-turn", fighter));
  if (!lost) giveTurn(state, fighter, true);
}

/** Runs on through landings, lost turns, held actions and new rounds, until someone has a choice to make. */
export function advance(state: State, step: Step): void {
  const order = turnOrder(state);
  while (!state.board.turn && standingSides(state, (fighter) => !isOut(fighter)).length > 1) {
    const next = nextInOrder(state, order);
    if (next && landingToJudge(state, next)) return;
    const holder = order.find(({ holding }) => holding);
    if (next) reachPlace(state, next, step);
    else if (holder) reachHeldAction(state, holder, step);
    else openRound(state, step);
  }
}

export function endTurn(state: State, step: Step, taken = true): void {
  const { turn } = state.board;
  applyGravity(state, step);
  if (turn && !turn.held) closeTurn(figureById(state.combatants, turn.who), taken, step);
  state.board.turn = null;
  advance(state, step);
}

/** After a change from outside the turn: passes the turn on if the one who has it can no longer act. */
export function recheckTurn(state: State, step: Step): void {
  applyGravity(state, step);
  const { turn } = state.board;
  if (!turn) return advance(state, step);
  const fighter = figureById(state.combatants, turn.who);
  if (isOut(fighter)) return endTurn(state, step);
  const lost = turn.held ? heldLost(state, fighter) && "held-lost" : turnLost(state, fighter);
  if (!lost) return;
  step.emit(happening(lost, fighter));
  endTurn(state, step, false);
}

/** table.sides: a newcomer whose place has gone by waits for the next round. */
export function slotIn(state: State, fighter: Fighter, step: Step): void {
  const { turn, placed } = state.board;
  const others = turnOrder(state).filter((each) => each !== fighter);
  const now =
    turn?.who ?? others.find((each) => !placed.includes(each.id) && landingToJudge(state, each))?.id;
  rollInitiative(state, fighter, step);
  const order = turnOrder(state).map(({ id }) => id);
  if (now && (turn?.held || order.indexOf(fighter.id) < order.indexOf(now))) placed.push(fighter.id);
}

import { inTurnOrder, standingSides, startRound } from "../../core/battle/helpers";
import { asKind } from "../../core/sheet";
import { isNearDeath, keepInBounds, statOf } from "../body";
import { modesOf } from "../character";
import { happening } from "../events";
import { changeEnergy, showPassives, takeHit, type Table } from "../health";
import { affect, rollAll } from "../resolve";
import { characterKind } from "../sheet";
import { figureById, isFighting } from "./scene";
import type { Fighter, State, Step } from "./types";

const NOTES_KEPT = 20;

export function tableOf({ board, combatants }: State, step: Step): Table {
  return {
    dice: step.world.dice,
    emit: step.emit,
    acting: board.turn?.who ?? null,
    inBattle: true,
    tellGm(who, source, text) {
      const audience = { gm: true, seats: [figureById(combatants, who.id).seat] };
      board.notes = [...board.notes, `${who.name}'s ${source}: ${text}`].slice(-NOTES_KEPT);
      step.emit({ ...happening("text", who, `${source}: ${text}`), audience });
    },
  };
}

/** portal.order */
export function turnOrder(state: State): Fighter[] {
  return inTurnOrder(state.combatants.filter(isFighting), (fighter) => statOf(fighter, "speed"));
}

/** Takes in what the GM has translated since the battle was set up. */
export function refreshModes(fighter: Fighter, step: Step): void {
  const sheet =
    fighter.modes.some(({ move }) => !move) && asKind(characterKind, step.world.sheet(fighter.sheetId));
  if (sheet) fighter.modes = modesOf(sheet.data);
}

/** What runs each turn does so at the end of its bearer's place in the order, even if the turn was given up. */
function runClocks(table: Table, fighter: Fighter): void {
  for (const condition of fighter.conditions.filter(({ fresh }) => !fresh)) {
    const { name, part, friendly } = condition;
    if (part.kind === "burn" && fighter.fate === null) {
      const roll = rollAll(table, [part.dice], `Damage each turn: ${name}`);
      takeHit(table, fighter, roll, { name, attacker: null, friendly, pierce: 0 });
    }
    if (condition.turnsLeft !== null) condition.turnsLeft -= 1;
    if (condition.turnsLeft === 0 && fighter.fate === null) table.emit(happening("wears-off", fighter, name));
  }
  fighter.conditions = fighter.conditions.filter(({ turnsLeft }) => turnsLeft !== 0);
  for (const condition of fighter.conditions) condition.fresh = false;
  keepInBounds(fighter);
  for (const { name, parts } of fighter.passives) {
    const rolled = parts.filter((part) => "dice" in part);
    if (rolled.length > 0) affect(table, fighter, name, rolled, true);
  }
}

function reachPlace(state: State, fighter: Fighter, step: Step): void {
  state.board.placed.push(fighter.id);
  fighter.block = 0;
  if (fighter.skips) {
    fighter.skips = false;
    step.emit(happening("skipped", fighter));
    return runClocks(tableOf(state, step), fighter);
  }
  state.board.turn = { who: fighter.id, first: null, ask: null };
  state.board.decisions += 1;
  refreshModes(fighter, step);
  showPassives(tableOf(state, step), fighter, "turn");
}

export function openRound(state: State, step: Step): void {
  startRound(state, step, "portal.order");
  state.board.placed = [];
}

/** Runs on through turns given up and new rounds, until someone has a choice to make. */
export function advance(state: State, step: Step): void {
  while (!state.board.turn && isContested(state)) {
    const next = turnOrder(state).find(({ id }) => !state.board.placed.includes(id));
    if (next) reachPlace(state, next, step);
    else openRound(state, step);
  }
}

export function isContested(state: State): boolean {
  return standingSides(state, isFighting).length > 1;
}

/** portal.energy and portal.near-death-energy */
function gainEnergy(state: State, table: Table, fighter: Fighter): void {
  const [amount, rule] = isNearDeath(fighter)
    ? [state.options.nearDeathEnergy, "portal.near-death-energy"]
    : [state.options.turnEnergy, "portal.energy"];
  changeEnergy(table, fighter, Number(amount), { why: "on ending the turn", rule });
}

export function endTurn(state: State, fighter: Fighter, step: Step): void {
  const table = tableOf(state, step);
  if (isFighting(fighter) && isContested(state)) {
    gainEnergy(state, table, fighter);
    runClocks(table, fighter);
    if (fighter.readied?.fresh) fighter.readied.fresh = false;
    else if (fighter.readied) {
      step.emit(happening("lapsed", fighter, fighter.readied.name));
      fighter.readied = null;
    }
  }
  state.board.turn = null;
  advance(state, step);
}

/** After a change from outside the turn: passes the turn on if the one who has it is out of the fight. */
export function recheckTurn(state: State, step: Step): void {
  const acting = state.combatants.find(({ id }) => id === state.board.turn?.who);
  if (acting && !isFighting(acting)) endTurn(state, acting, step);
}

/** table.sides: a newcomer whose place has gone by waits for the next round. */
export function slotIn(state: State, fighter: Fighter, step: Step): void {
  const order = turnOrder(state).map(({ id }) => id);
  const { turn, placed } = state.board;
  if (turn && order.indexOf(fighter.id) < order.indexOf(turn.who)) placed.push(fighter.id);
  showPassives(tableOf(state, step), fighter, "start");
}

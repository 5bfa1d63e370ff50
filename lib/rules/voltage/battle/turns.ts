import { fighterById, inTurnOrder, standingSides, startRound } from "../../core/battle/helpers";
import { gather, must } from "../../core/json";
import type { Decision } from "../../core/procedure";
import { note } from "./events";
import { arenaName, fieldAt } from "./layout";
import { holderOf, inReserve, isUp, moveTo, present, standDown } from "./positions";
import type { Fighter, Slot, State, Step, Turn } from "./types";

export const ACTIVE_LIMIT = 4;

export function readiedKey(fighterId: string): string {
  return `priority:${fighterId}`;
}

export function canFight(fighter: Fighter): boolean {
  return fighter.stats.hp > 0;
}

/** voltage.active-moves: false if four others are Active already. */
export function activate(fighter: Fighter, move: number): boolean {
  if (!fighter.active.includes(move) && fighter.active.length < ACTIVE_LIMIT) fighter.active.push(move);
  return fighter.active.includes(move);
}

/** voltage.order and voltage.priority: readied Moves first, then everyone by current Speed. */
function newRound(state: State, step: Step): void {
  startRound(state, step, "voltage.order");
  const order = inTurnOrder(present(state).filter(isUp), (fighter) => fighter.stats.speed);
  const early = gather(order, (fighter): Slot[] => {
    const move = state.sealed[readiedKey(fighter.id)]?.value;
    delete state.sealed[readiedKey(fighter.id)];
    if (typeof move !== "number") return [];
    if (!activate(fighter, move)) {
      const people = state.seats.flatMap(({ id, holder }) => (id === fighter.seat && holder) || []);
      const text = `${fighter.name}'s readied Move in “${state.title}” was put away: four others are Active.`;
      step.effect({ type: "notify", people, text });
      return [];
    }
    step.emit({ ...note("voltage.priority", "readied", fighter.name), spendsReadied: fighter.seat });
    return [{ who: fighter.id, early: move, done: false }];
  });
  state.board.slots = [...early, ...order.map(({ id }) => ({ who: id, early: null, done: false }))];
}

/** A cover or a Guard lasts until its owner's next turn. A Priority place is a turn only once it is used. */
export function dropWatch(fighter: Fighter): void {
  fighter.defending = null;
  fighter.guarding = null;
}

function startTurn(state: State, slot: Slot): void {
  const fighter = fighterById(state, slot.who);
  const foes = present(state).filter(
    (each) => each.side !== fighter.side && each.arena === fighter.arena && isUp(each),
  );
  const early = slot.early !== null;
  if (!early) dropWatch(fighter);
  state.board.turn = {
    who: fighter.id,
    early,
    acted: false,
    shifted: false,
    heldBy: foes.map(({ id }) => id),
  };
  state.board.serial += 1;
}

export function endTurn(state: State, fighter: Fighter): void {
  fighter.trapped = false;
  fighter.locked = null;
  for (const slot of state.board.slots) if (slot.who === fighter.id) slot.done = true;
  state.board.turn = null;
}

/** Gives up the Priority place, and keeps the usual one. */
export function waitForUsualPlace(state: State, fighter: Fighter, step: Step): void {
  state.board.slots = state.board.slots.filter((slot) => slot.who !== fighter.id || slot.early === null);
  state.board.turn = null;
  step.emit(note("voltage.priority", "wait", fighter.name));
}

/** After a Move or action the turn goes on only if a Shift is still possible, so that nobody taps for nothing. */
export function afterActing(state: State, fighter: Fighter, turn: Turn): void {
  turn.acted = true;
  const stuck = turn.shifted || fighter.trapped || holderOf(present(state), turn) !== undefined;
  if (stuck || fieldAt(state.board, must(fighter.arena)).arenas.length === 1) endTurn(state, fighter);
  else state.board.serial += 1;
}

/** voltage.faint: its own Trainer replaces it, or else an ally who has nobody on the board. */
export function vacate(state: State, fighter: Fighter): void {
  standDown(state, fighter);
  if (fighter.arena === null) return;
  const all = present(state);
  const { vacancies } = state.board;
  const waiting = (seat: string): number => vacancies.filter((vacancy) => vacancy.seat === seat).length;
  const spare = (seat: string): boolean =>
    all.filter((each) => each.seat === seat && inReserve(each)).length > waiting(seat);
  const idle = (seat: string): boolean =>
    waiting(seat) === 0 && !all.some((each) => each.seat === seat && isUp(each));
  const seat = spare(fighter.seat)
    ? fighter.seat
    : all.find((each) => each.side === fighter.side && spare(each.seat) && idle(each.seat))?.seat;
  if (seat) vacancies.push({ id: ++state.board.serial, seat, arena: fighter.arena });
}

export function sendOut(state: State, reserve: Fighter, step: Step): void {
  const { arena } = must(state.board.vacancies.shift(), "The vacancy");
  moveTo(state, reserve, arena);
  step.emit(note("voltage.faint", "sendOut", reserve.name, arenaName(state.board, arena)));
}

/** Whatever the GM has done, each vacancy can be filled, and each side has someone on the board or on the way. */
function reviewVacancies(state: State, sides: string[]): void {
  const { board } = state;
  const all = present(state);
  const reserves = all.filter(inReserve);
  board.vacancies = board.vacancies.filter(({ seat }) => reserves.some((each) => each.seat === seat));
  for (const side of sides) {
    if (all.some((each) => each.side === side && isUp(each))) continue;
    const own = reserves.filter((each) => each.side === side);
    if (board.vacancies.some(({ seat }) => own.some((each) => each.seat === seat))) continue;
    const fallen = state.combatants.findLast((each) => each.side === side && each.arena !== null);
    board.vacancies.push({ id: ++board.serial, seat: must(own[0]).seat, arena: fallen?.arena ?? "f1a1" });
  }
}

/** Follows every step: once a turn is over and the fallen are replaced, starts the next. */
export function carryOn(state: State, step: Step): void {
  const { board } = state;
  if (state.phase !== "fight" || board.turn) return;
  const sides = standingSides(state, canFight);
  if (sides.length < 2) return;
  reviewVacancies(state, sides);
  if (board.vacancies.length > 0) return;
  const next = (): Slot | undefined =>
    board.slots.find((slot) => !slot.done && !fighterById(state, slot.who).gone);
  if (!next()) newRound(state, step);
  startTurn(state, must(next(), "The next turn"));
}

export function waitingOn(state: State): Decision[] {
  const { turn, vacancies, serial } = state.board;
  if (!turn) {
    return vacancies
      .slice(0, 1)
      .map(({ id, seat }) => ({ id: `replace:${id}`, seat, prompt: "Send out a reserve" }));
  }
  const { name, seat } = fighterById(state, turn.who);
  const early = turn.early ? `Use ${name}'s Priority Move, or wait` : `Choose ${name}'s action`;
  const id = `turn:${serial}`;
  if (turn.acted)
    return [{ id, seat, prompt: `Shift ${name}, or end its turn`, sameTurn: true, finish: { type: "pass" } }];
  return [turn.shifted ? { id, seat, prompt: early, sameTurn: true } : { id, seat, prompt: early }];
}

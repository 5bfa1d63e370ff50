import { fighterById } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { seal } from "../../core/procedure";
import { performAction, performMove } from "./act";
import { note } from "./events";
import { arenaName, fieldIdOf, placeName } from "./layout";
import { applyOverride } from "./overrides";
import { guardAgainst, holderOf, inReserve, moveTo, present, standDown } from "./positions";
import { afterActing, carryOn, dropWatch, endTurn, readiedKey, sendOut, waitForUsualPlace } from "./turns";
import type { Command, Fighter, State, Step, Turn } from "./types";

export function applyCommand(state: State, command: Command, step: Step): void {
  if (command.type === "prime") {
    return seal(state, readiedKey(command.who), fighterById(state, command.who).seat, command.move);
  }
  if (command.type === "unprime") return void delete state.sealed[readiedKey(command.who)];
  if ("reason" in command) applyOverride(state, command, step);
  else if (command.type === "sendOut") sendOut(state, fighterById(state, command.reserve), step);
  else takeTurn(state, must(state.board.turn, "The turn"), command, step);
  carryOn(state, step);
}

/** A skipped turn is lost, a skipped Priority place is waived, and the first reserve fills a vacancy. */
export function skip(state: State, step: Step): void {
  const { turn, vacancies } = state.board;
  if (turn) return applyCommand(state, { type: turn.early && !turn.acted ? "wait" : "pass" }, step);
  const reserve = present(state).find((each) => each.seat === vacancies[0]?.seat && inReserve(each));
  applyCommand(state, { type: "sendOut", reserve: must(reserve, "A reserve").id }, step);
}

function takeTurn(state: State, turn: Turn, command: Command, step: Step): void {
  const user = fighterById(state, turn.who);
  switch (command.type) {
    case "move":
      if (turn.early) dropWatch(user);
      performMove(state, user, command.move, command, step);
      return afterActing(state, user, turn);
    case "action":
      performAction(state, user, command.action, command, step);
      return afterActing(state, user, turn);
    case "shift":
      return shift(state, user, turn, command.arena, step);
    case "cross":
      return cross(state, user, command.arena, step);
    case "swap":
      return swap(state, user, fighterById(state, command.reserve), step);
    case "wait":
      return waitForUsualPlace(state, user, step);
    case "pass":
      step.emit(note("voltage.shift", "pass", user.name));
      return endTurn(state, user);
  }
}

function shift(state: State, user: Fighter, turn: Turn, arena: string, step: Step): void {
  const held = holderOf(present(state), turn) !== undefined;
  const name = arenaName(state.board, arena);
  user.arena = arena;
  turn.shifted = true;
  step.emit(
    held
      ? note("voltage.disengage", "disengage", user.name, name)
      : note("voltage.shift", "shift", user.name, name),
  );
  if (held || turn.acted) endTurn(state, user);
  else state.board.serial += 1;
}

function cross(state: State, user: Fighter, wanted: string, step: Step): void {
  const guard = guardAgainst(present(state), user, fieldIdOf(wanted));
  const arena = guard?.arena ?? wanted;
  const place = placeName(state.board, arena);
  moveTo(state, user, arena);
  if (guard) step.emit(note("voltage.guard", "stopped", user.name, guard.name, place));
  else step.emit(note("voltage.change-field", "cross", user.name, place));
  endTurn(state, user);
}

function swap(state: State, user: Fighter, reserve: Fighter, step: Step): void {
  const arena = must(user.arena);
  standDown(state, user);
  user.arena = null;
  moveTo(state, reserve, arena);
  step.emit(note("voltage.faint", "swap", user.name, reserve.name, arenaName(state.board, arena)));
}

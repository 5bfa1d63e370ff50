import { happening } from "./events";
import type { Fighter, State, Step } from "./types";

export function standAlone(state: State, fighter: Fighter, inAir: boolean): void {
  state.board.groups += 1;
  fighter.group = state.board.groups;
  fighter.inAir = inAir;
}

export function joinGroup(fighter: Fighter, other: Fighter): void {
  fighter.group = other.group;
  fighter.inAir = other.inAir;
}

export function closeIn(fighter: Fighter, target: Fighter, step: Step): void {
  step.emit(happening(fighter.inAir && !target.inAir ? "dive" : "close", fighter, target.name));
  joinGroup(fighter, target);
}

export function moveAway(state: State, fighter: Fighter, step: Step): void {
  step.emit(happening("away", fighter));
  standAlone(state, fighter, fighter.inAir);
}

import type { DiceFormula } from "../../core/notation";
import { sizeModifier } from "../options";
import { endClash } from "./clash";
import { happening } from "./events";
import { impact, rollTotal, slam } from "./harm";
import { joinGroup, standAlone } from "./movement";
import { fallOf, figureById, isOut } from "./scene";
import type { Fall, Fighter, State, Step } from "./types";

const FALL_DICE: DiceFormula = { count: 1, sides: 6, bonus: -2 };

function dropFall(state: State, fall: Fall): void {
  state.board.falls = state.board.falls.filter((each) => each !== fall);
}

/** The end of a fall: soakmod.pin-fall, soakmod.status-fall and soakmod.fall-on. */
export function land(state: State, fall: Fall, step: Step): void {
  dropFall(state, fall);
  const fallers = fall.who.map((id) => figureById(state.combatants, id));
  const lowest = fallers.find(({ id }) => id !== fall.winner) ?? fallers[0];
  if (!lowest) return;
  endClash(state, lowest);
  standAlone(state, lowest, false);
  for (const faller of fallers) {
    const amount = faller.id === fall.winner ? 0 : sizeModifier(state.options, faller.form.size);
    const adds = [{ amount, why: `for being ${faller.form.size}` }];
    const roll = rollTotal(step, FALL_DICE, adds, `Fall damage to ${faller.name}`);
    impact(faller, "fall", roll, `soakmod.${fall.kind}-fall`, step);
    joinGroup(faller, lowest);
    faller.winded = fall.kind === "pin" && (faller.id === fall.at || !state.board.placed.includes(faller.id));
  }
  const victim = state.combatants.find(({ id }) => id === fall.onto);
  if (!victim || victim.inAir || isOut(victim)) return;
  slam(state, lowest, victim, "soakmod.fall-on", step);
  for (const faller of fallers) joinGroup(faller, victim);
}

/** Takes one out of its fall. Whoever it was pinned to falls on if it is out, and flies on otherwise. */
export function leaveFall(state: State, fighter: Fighter, step: Step): void {
  const fall = fallOf(state.board, fighter);
  if (!fall) return;
  fall.who = fall.who.filter((id) => id !== fighter.id);
  const [other] = fall.who;
  if (other && isOut(fighter) && !fighter.gone) {
    fall.winner ??= other;
    return;
  }
  dropFall(state, fall);
  const freed = state.combatants.find(({ id }) => id === other);
  if (freed && !isOut(freed)) step.emit(happening("pulls-out", freed));
}

/** Draws what follows from any change: who is out leaves its Clash and the sky, and who can't fly falls. */
export function applyGravity(state: State, step: Step): void {
  for (const fighter of state.combatants) {
    if (!isOut(fighter)) continue;
    endClash(state, fighter, step);
    leaveFall(state, fighter, step);
    if (!fighter.inAir) continue;
    if (!fighter.gone) step.emit(happening("comes-down", fighter));
    standAlone(state, fighter, false);
  }
  for (const fighter of state.combatants) {
    const canFly = fighter.form.flyer && fighter.statuses.length === 0;
    if (!fighter.inAir || canFly || fallOf(state.board, fighter)) continue;
    const { id } = fighter;
    step.emit(happening("status-fall", fighter));
    endClash(state, fighter, step);
    state.board.falls.push({
      kind: "status",
      who: [id],
      round: state.round + 1,
      at: id,
      winner: null,
      onto: null,
      sudden: true,
    });
  }
}

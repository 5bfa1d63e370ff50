import { figure } from "../vocabulary";
import { said, type SpheresEvent } from "./events";
import { attributeOf, hostOf, hpOf, isUp } from "./fighter";
import type { Fighter } from "./types";

export type Emit = (event: SpheresEvent) => void;

/** The lowest that its HP goes: 0, or minus its maximum once a kill is announced. */
export function floorOf(fighter: Fighter): number {
  return fighter.huntedBy.length > 0 ? -attributeOf(fighter, "hp") : 0;
}

/** spheres.damage, spheres.kill: follows anything that moves its HP, its maximum or an announcement. */
export function checkFall(fighter: Fighter, emit: Emit): void {
  if (!isUp(fighter) || hpOf(fighter) > floorOf(fighter)) return;
  const { id, name } = fighter;
  if (fighter.huntedBy.length === 0) {
    fighter.fate = "fainted";
    return emit(said(`${name} faints.`, "spheres.damage", { id, text: "Fainted", tone: "harm" }));
  }
  fighter.fate = "killed";
  const text = `${name} is beaten to ${figure(floorOf(fighter))} HP, and is killed.`;
  emit(said(text, "spheres.kill", { id, text: "Killed", tone: "harm" }));
}

export function wound(fighter: Fighter, damage: number): void {
  fighter.damage = Math.min(fighter.damage + damage, attributeOf(fighter, "hp") - floorOf(fighter));
}

/** spheres.absorb: the members of a fusion share what it deals. */
export function credit(fighters: Fighter[], dealer: Fighter, damage: number): void {
  const members =
    dealer.bodies.length > 1 ? fighters.filter(({ id }) => hostOf(fighters, id) === dealer) : [dealer];
  for (const member of members) member.dealt += Math.floor(damage / members.length);
}

export function heal(fighter: Fighter, amount: number): number {
  const healed = Math.min(amount, fighter.damage);
  fighter.damage -= healed;
  return healed;
}

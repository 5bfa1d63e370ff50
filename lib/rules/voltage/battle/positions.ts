import { fieldIdOf, sameField } from "./layout";
import type { Conditions, Fighter, Presence, State, Turn } from "./types";

export const NO_CONDITIONS: Conditions = {
  trapped: false,
  locked: null,
  tauntedBy: null,
  defending: null,
  guarding: null,
};

/** On the board, and not fainted. */
export function isUp(pokemon: Presence): boolean {
  return pokemon.arena !== null && pokemon.stats.hp > 0;
}

export function inReserve(pokemon: Presence): boolean {
  return pokemon.arena === null && pokemon.stats.hp > 0;
}

export function present(state: State): Fighter[] {
  return state.combatants.filter((fighter) => !fighter.gone);
}

/** voltage.disengage: one of the foes that it started its turn beside, if any is still up. */
export function holderOf<P extends Presence>(all: P[], turn: Turn): P | undefined {
  return all.find((each) => turn.heldBy.includes(each.id) && isUp(each));
}

/** voltage.covering: who takes a Move aimed at the target. It is redirected once at most. */
export function victimOf<P extends Presence>(all: P[], user: P, target: P): P {
  let victim = target;
  let newest = -1;
  for (const each of all) {
    const { defending } = each;
    if (defending?.ward !== target.id || each.id === user.id || !sameField(each.arena, target.arena))
      continue;
    if (defending.since > newest) [victim, newest] = [each, defending.since];
  }
  return victim;
}

/** voltage.guard: who stops this Pokémon on its way to that Field. */
export function guardAgainst<P extends Presence>(all: P[], mover: P, to: string): P | undefined {
  const from = fieldIdOf(mover.arena ?? "");
  return all.find(({ side, guarding, arena }) => {
    if (side === mover.side || guarding === null || arena === null) return false;
    const post = fieldIdOf(arena);
    return (post === from && guarding === to) || (post === to && guarding === from);
  });
}

/** Ends the taunts and covers that hang on this Pokémon, and its own Guard and cover. */
function release(state: State, fighter: Fighter): void {
  fighter.guarding = null;
  fighter.defending = null;
  for (const other of state.combatants) {
    if (other.tauntedBy === fighter.id) other.tauntedBy = null;
    if (other.defending?.ward === fighter.id) other.defending = null;
  }
}

/** It has fainted, gone back or left: it loses its conditions and what remains of its round. */
export function standDown(state: State, fighter: Fighter): void {
  release(state, fighter);
  Object.assign(fighter, NO_CONDITIONS);
  for (const slot of state.board.slots) if (slot.who === fighter.id) slot.done = true;
  if (state.board.turn?.who === fighter.id) state.board.turn = null;
}

export function moveTo(state: State, fighter: Fighter, arena: string): void {
  if (!sameField(fighter.arena, arena)) release(state, fighter);
  fighter.arena = arena;
  fighter.tookPart = true;
}

import { refuse, isRefusal, type Refusal } from "../refusal";
import type { Sheet } from "../sheet";
import { nameOf, type World } from "../world";
import type { BattleRules, BattleState, BattleTypes, StateOf, StepOf } from "./types";

export const MAX_COMBATANTS = 60;

/** Brings one sheet into the battle. `several` numbers the first of several copies too. */
export function enlist<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  entry: { sheetId: string; side: string; placement: T["placement"]; several: boolean },
  step: StepOf<T>,
): T["fighter"] | Refusal {
  const sheet = step.world.sheet(entry.sheetId);
  if (!sheet || sheet.status !== "approved" || !rules.sheetKinds.includes(sheet.kind)) {
    return refuse("table.sides", "Only an approved sheet of something that fights can join a battle.");
  }
  if (state.combatants.length >= MAX_COMBATANTS) {
    return refuse("table.sides", `A battle holds at most ${MAX_COMBATANTS} combatants.`);
  }
  const twins = state.combatants.filter((fighter) => fighter.sheetId === sheet.id);
  if (sheet.ownerId !== null && !state.practice && twins.some((twin) => !twin.gone)) {
    return refuse("table.sides", `${sheet.data.name} is already in this battle. Only NPCs come in copies.`);
  }
  const original = state.practice || entry.several ? undefined : twins.findLast((twin) => !twin.copy);
  const barred = original?.gone ? rules.comeback?.bar(original) : undefined;
  if (barred && sheet.ownerId !== null) return barred;
  const earlier = original?.gone && !barred ? original : undefined;
  const base = {
    id: `c${state.combatants.length + 1}`,
    sheetId: sheet.id,
    name: earlier?.name ?? freeName(state, sheet.data.name, entry.several),
    side: entry.side,
    seat: seatFor(state, entry.side, sheet.ownerId, seatName(state, entry.side, sheet, step.world)),
    copy: sheet.ownerId === null && !earlier && (entry.several || twins.length > 0),
    tiebreak: rollTiebreak(state, step.world),
    gone: false,
  };
  const fighter = rules.enlist(state, base, sheet, entry.placement, step);
  if (isRefusal(fighter)) return fighter;
  if (earlier) rules.comeback?.carryOver(fighter, earlier, state);
  state.combatants.push(fighter);
  return fighter;
}

/** Those who left keep their names, so that the log never means two combatants by one. */
export function freeName(state: BattleState, name: string, several: boolean): string {
  const taken = (candidate: string): boolean => state.combatants.some((each) => each.name === candidate);
  if (!several && !taken(name) && !taken(`${name} 1`)) return name;
  let number = taken(name) ? 2 : 1;
  while (taken(`${name} ${number}`)) number += 1;
  return `${name} ${number}`;
}

function seatName(state: BattleState, side: string, { ownerId }: Sheet, world: World): string {
  if (ownerId !== null) return nameOf(world, ownerId);
  return `GM (${state.sides.find((each) => each.id === side)?.name})`;
}

/** One seat for each holder on each side. `name` is for a new one. */
export function seatFor(state: BattleState, side: string, holder: string | null, name: string): string {
  const held = state.seats.find((seat) => seat.holder === holder && seat.id.startsWith(`${side}-`));
  if (held) return held.id;
  // In an imported battle, someone else may hold the seat that was named for this member.
  const named = `${side}-${holder ?? "gm"}`;
  const id = state.seats.some((seat) => seat.id === named) ? `${named}-${state.seats.length}` : named;
  state.seats.push({ id, name, holder });
  return id;
}

function rollTiebreak(state: BattleState, world: World): number {
  let drawn = world.dice.below(1_000_000);
  while (state.combatants.some((fighter) => fighter.tiebreak === drawn)) drawn += 1;
  return drawn;
}

import { changedParts, lasting } from "../../core/battle/helpers";
import type { Spoil } from "../../core/battle/types";
import type { Field, RawCommand } from "../../core/choice";
import { changeData, pay } from "../../core/effect";
import { sameJson } from "../../core/json";
import { BANK, sheetAccount } from "../../core/ledger";
import { asKind } from "../../core/sheet";
import { listOf } from "../../core/words";
import { currentStats, POKEMON } from "../sheets/pokemon-data";
import { EXPERIENCE, STATS, statsFrom, type Stats } from "../vocabulary";
import { amountsText } from "./events";
import { NO_CONDITIONS } from "./positions";
import type { Fighter, State, Step, View } from "./types";

/** voltage.boosting: the excess ends with the battle. So does every condition. */
export function ended(state: State): void {
  state.board.turn = null;
  for (const fighter of state.combatants) {
    Object.assign(fighter, NO_CONDITIONS);
    for (const stat of STATS) fighter.stats[stat] = Math.min(fighter.stats[stat], fighter.max[stat]);
  }
}

function veterans(state: State): Fighter[] {
  return lasting({ combatants: state.combatants.filter((fighter) => fighter.tookPart) });
}

/** voltage.experience: the players' Pokémon that were on the board. */
export function earners(state: State): Fighter[] {
  return veterans(state).filter((fighter) => state.seats.find(({ id }) => id === fighter.seat)?.holder);
}

export function damageTo({ max, stats }: Fighter): Stats {
  return statsFrom((stat) => Math.max(0, max[stat] - stats[stat]));
}

export function settlement(state: State): string[] {
  const names = earners(state).map(({ name }) => name);
  const wounds = veterans(state).flatMap((fighter) => {
    const damage = amountsText(damageTo(fighter));
    return damage ? `${fighter.name} stays down ${damage} until it rests.` : [];
  });
  const experience = `${listOf(names)} ${names.length > 1 ? "each earn" : "earns"} 1 Experience, unless the GM changes it.`;
  return names.length > 0 ? [experience, ...wounds] : wounds;
}

export function spoils(state: State, _facts: unknown, answers?: RawCommand): Spoil[] {
  const gains = earners(state).flatMap(({ id }): Spoil[] => {
    const amount = Number(answers?.[`experience-${id}`] ?? 1);
    return amount > 0 ? [{ who: id, tone: "gain", text: `+${amount} Experience` }] : [];
  });
  const losses = veterans(state).flatMap((fighter): Spoil[] => {
    const damage = amountsText(damageTo(fighter));
    return damage ? [{ who: fighter.id, tone: "loss", text: `Down ${damage}` }] : [];
  });
  return [...gains, ...losses];
}

export function settleFields(view: View): Field[] {
  return view.board.earners.map(({ id, name }) => ({
    kind: "number",
    name: `experience-${id}`,
    label: `Experience for ${name}`,
    min: 0,
    max: 99,
    initial: 1,
  }));
}

export const overwrites = changedParts(POKEMON, { "its damage": ({ damage }) => damage });

export function settle(state: State, answers: RawCommand, { world, effect }: Step): void {
  const paid = earners(state);
  for (const fighter of lasting(state)) {
    const sheet = asKind(POKEMON, world.sheet(fighter.sheetId));
    if (!sheet) continue;
    const data = { ...sheet.data, damage: damageTo(fighter) };
    if (!sameJson(currentStats(data), currentStats(sheet.data)))
      effect(changeData(sheet, data, `Fought in “${state.title}”`));
    const amount = Number(answers[`experience-${fighter.id}`]);
    if (!paid.includes(fighter) || amount === 0) continue;
    const reason = `Took part in “${state.title}”`;
    effect(
      pay({
        currency: EXPERIENCE,
        from: BANK,
        to: sheetAccount(sheet.id),
        amount,
        reason,
        rule: "voltage.experience",
      }),
    );
  }
}

import { lasting } from "../../core/battle/helpers";
import type { Combatant } from "../../core/battle/types";
import { copy } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { bodyOf, keepInBounds, lastingState, statOf } from "../body";
import { modeName, modesOf, type Character } from "../character";
import { brokenEffects } from "../check";
import { keepOnSheet } from "../keep";
import { characterKind } from "../sheet";
import { statLine, STATS } from "../stats";
import type { Fighter, Placement, State, Step } from "./types";

export function enlist(
  state: State,
  base: Combatant,
  given: Sheet,
  { position }: Placement,
): Fighter | Refusal {
  const sheet = copy(given as Sheet<Character>);
  const { data } = sheet;
  const [broken] = brokenEffects(data);
  if (broken) return refuse(broken.rule, `Mend ${data.name} in the workshop first. ${broken.message}`);
  const fighter: Fighter = {
    ...bodyOf(sheet, base.side, state.options),
    ...base,
    energy: Number(state.options.startEnergy),
    startingStats: data.stats,
    modes: modesOf(data),
    inventory: data.inventory,
    readied: null,
    position,
    skips: false,
    willing: false,
  };
  const earlier = lasting(state).find(({ sheetId }) => sheetId === sheet.id);
  if (earlier && !base.copy && !state.practice) {
    const { stats, health, inventory, friendlyFire, severed, conditions, fate } = copy(earlier);
    Object.assign(fighter, { stats, health, inventory, friendlyFire, severed, conditions });
    if (fate === "dead") return refuse("portal.death", `${data.name} has died in this battle.`);
  } else if (state.practice || data.hurt === 0) fighter.health = statOf(fighter, "health");
  if (fighter.frail && fighter.health === 0) {
    return refuse("portal.near-death", `${data.name} has dropped. Give them a rest on their sheet first.`);
  }
  keepInBounds(fighter);
  return fighter;
}

function outcomeOf(fighter: Fighter): string {
  const { name, stats, startingStats } = fighter;
  if (fighter.fate === "dead") return `${name} is dead, and the sheet is closed.`;
  const growth = STATS.some((stat) => stats[stat] > startingStats[stat])
    ? `, and has grown to ${statLine(stats)}`
    : "";
  return `${name} keeps ${stats.health - lastingState(fighter).hurt} of ${stats.health} health${growth}.`;
}

export function settlement(state: State): string[] {
  return lasting(state).map(outcomeOf);
}

/** portal.out-of-combat. Gains are added to the sheet's stats, since the GM may have edited those meanwhile. */
export function settle(state: State, step: Step): void {
  for (const fighter of lasting(state)) {
    const sheet = asKind(characterKind, step.world.sheet(fighter.sheetId));
    if (!sheet) continue;
    const stats = { ...sheet.data.stats };
    for (const stat of STATS) stats[stat] += fighter.stats[stat] - fighter.startingStats[stat];
    const note = `After “${state.title}”: ${outcomeOf(fighter)}`;
    keepOnSheet(sheet, { ...fighter, stats }, fighter.inventory, note).forEach(step.effect);
  }
}

export function leftOut(sheets: Sheet[]): string[] {
  const lines = sheets.flatMap((sheet) => {
    const data = asKind(characterKind, sheet)?.data;
    if (!data) return [];
    const written = (parts: { kind: string }[]): boolean => parts.some(({ kind }) => kind === "text");
    const text = (name: string): string => `The written effect of ${data.name}'s ${name}`;
    return [
      ...modesOf(data).flatMap((mode) => {
        if (!mode.move) return [`${data.name}'s ${modeName(mode)}, which has no translation`];
        return written(mode.move.parts) ? [text(modeName(mode))] : [];
      }),
      ...data.inventory.flatMap(({ name, use }) => {
        if (!use) return [`${data.name}'s ${name}, which has no effect`];
        return written(use.move.parts) ? [text(name)] : [];
      }),
      ...data.passives
        .filter(({ parts, severable }) => written([...parts, ...severable.flatMap((each) => each.parts)]))
        .map(({ name }) => text(name)),
    ];
  });
  return [...new Set(lines)];
}

import { changedParts, lasting } from "../../core/battle/helpers";
import type { Combatant, ComebackRules } from "../../core/battle/types";
import { copy } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { bodyOf, keepInBounds, statOf } from "../body";
import { modeName, modesOf, type Character } from "../character";
import { maxHealthOf } from "../sheet-health";
import { brokenEffects } from "../check";
import { keepOnSheet } from "../keep";
import { characterKind } from "../sheet";
import { MAX_STAT, statLine, STATS } from "../stats";
import type { Fighter, Placement, State, Step, Types } from "./types";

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
  if (state.practice) fighter.health = statOf(fighter, "health");
  if (fighter.frail && fighter.health === 0) {
    return refuse("portal.near-death", `${data.name} has dropped. Give them a rest on their sheet first.`);
  }
  keepInBounds(fighter);
  return fighter;
}

export const comeback: ComebackRules<Types> = {
  bar({ name, fate }) {
    if (fate === "dead") return refuse("portal.death", `${name} has died in this battle.`);
    return fate === "dropped"
      ? refuse("portal.near-death", `${name} has dropped in this battle.`)
      : undefined;
  },
  carryOver(fighter, earlier) {
    const { stats, startingStats, health, inventory, friendlyFire, severed, conditions } = copy(earlier);
    Object.assign(fighter, { stats, startingStats, health, inventory, friendlyFire, severed, conditions });
    keepInBounds(fighter);
  },
};

export const overwrites = changedParts(characterKind, {
  "their health": ({ hurt, bonusLost = 0, friendlyFire }) => [hurt, bonusLost, friendlyFire],
  "their Inventory": ({ inventory }) => inventory,
});

function outcomeOf(fighter: Fighter): string {
  const { name, stats, startingStats } = fighter;
  if (fighter.fate === "dead") return `${name} is dead, and the sheet is closed.`;
  const growth = STATS.some((stat) => stats[stat] > startingStats[stat])
    ? `, and has grown to ${statLine(stats)}`
    : "";
  const most = maxHealthOf(fighter);
  return `${name} keeps ${Math.min(most, fighter.health)} of ${most} health${growth}.`;
}

export function settlement(state: State): string[] {
  return lasting(state).map(outcomeOf);
}

/** The GM may have edited stats and passives meanwhile, so gains and lost health are laid over the sheet's. */
function onSheetOf(fighter: Fighter, { stats: edited, passives }: Character): Fighter {
  const stats = { ...edited };
  for (const stat of STATS)
    stats[stat] = Math.min(MAX_STAT, stats[stat] + fighter.stats[stat] - fighter.startingStats[stat]);
  const lost = Math.max(0, maxHealthOf(fighter) - fighter.health);
  const health = fighter.health === 0 ? 0 : Math.max(1, maxHealthOf({ stats, passives }) - lost);
  return { ...fighter, stats, startingStats: edited, passives, health };
}

/** portal.out-of-combat */
export function settle(state: State, step: Step): void {
  for (const fighter of lasting(state)) {
    const sheet = asKind(characterKind, step.world.sheet(fighter.sheetId));
    if (!sheet) continue;
    const kept = onSheetOf(fighter, sheet.data);
    keepOnSheet(sheet, kept, kept.inventory, `After “${state.title}”: ${outcomeOf(kept)}`).forEach(
      step.effect,
    );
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

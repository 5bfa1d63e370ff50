import type { Cargo } from "../core/cargo";
import { must } from "../core/json";
import { shareOut, within, type Opponents } from "../core/opponents";
import { abilitySchema, catalogueOf, catalogueRecord, type Ability, type AbilityEffect } from "./catalogue";
import {
  blankBuild,
  isTamer,
  MOST_POINTS,
  spentOn,
  totalPoints,
  withLevel,
  type Build,
  type BuildSheet,
} from "./sheets/build";
import { vetAbility } from "./sheets/deeds";
import { figure, STARTING_POINTS, type Attributes } from "./vocabulary";

/** spheres.opponents */
export const STYLES: Record<string, { weights: Attributes; ability?: AbilityEffect }> = {
  "All-rounder": { weights: { hp: 3, attack: 4, defense: 1.5, speed: 1.5 } },
  Brute: { weights: { hp: 3, attack: 6, defense: 0.5, speed: 0.5 }, ability: "powerUp" },
  Bulwark: { weights: { hp: 4, attack: 3, defense: 3, speed: 0 }, ability: "regeneration" },
  Skirmisher: { weights: { hp: 2, attack: 4, defense: 0.5, speed: 3.5 }, ability: "divided" },
  Stormcaller: { weights: { hp: 3, attack: 5, defense: 1, speed: 1 }, ability: "area" },
  Mender: { weights: { hp: 4, attack: 3, defense: 1, speed: 2 }, ability: "heal" },
};

/** At most this share of a total goes on the style's ability. */
const FOR_AN_ABILITY = 0.2;

function withPoints(build: Build, points: number, weights: Attributes): Build {
  return { ...build, points: shareOut(within(points, 1, MOST_POINTS), weights) };
}

export const opponents: Opponents = {
  rule: "spheres.opponents",
  kindLabel: "Style",
  kinds: () => Object.keys(STYLES),
  anyKind: true,
  advice: "Any other name makes an all-rounder that is called so.",
  strengths: () => ({ label: "Total", least: 1, most: MOST_POINTS, usual: STARTING_POINTS }),
  make({ kind, strength, wild }, facts) {
    const style = Object.entries(STYLES).find(([name]) => name === kind)?.[1] ?? must(STYLES["All-rounder"]);
    const bare: Build = { ...blankBuild(wild ? "wild" : "tamer"), name: kind };
    const ability = catalogueOf(facts).find(
      ({ effect, withdrawn }) => effect === style.ability && !withdrawn,
    );
    const able = ability ? withLevel(bare, ability, 1) : bare;
    const build = spentOn(able) <= strength * FOR_AN_ABILITY ? able : bare;
    return {
      kind: wild ? "motd" : "monster",
      data: withPoints(build, strength - spentOn(build), style.weights),
    };
  },
  person: () => ({ kind: "character", data: blankBuild("tamer") }),
  scaled(sheet, factor) {
    const { data } = sheet as BuildSheet;
    // spheres.pool: a Pool NPC's points are the league's, and no tool's to change.
    if (factor === 1 || sheet.kind === "npc" || isTamer({ kind: sheet.kind, data })) return data;
    const onAbilities = spentOn({ ...data, points: blankBuild(data.class).points });
    return withPoints(data, spentOn(data) * factor - onAbilities, data.points);
  },
  strengthOf: ({ data }) => `${figure(totalPoints(data as Build))} TP`,
  another: ({ kind, data }) => (kind === "motd" || kind === "monster" ? data : undefined),
  comesAlong: (sheet) =>
    !isTamer(sheet as BuildSheet) &&
    (sheet.ownerId === null || (sheet.kind !== "motd" && sheet.kind !== "npc")),
};

export const abilityCargo: Cargo<Ability> = {
  label: "Abilities",
  schema: abilitySchema,
  list: (facts) => catalogueOf(facts).map((data) => ({ id: data.id, name: data.name, data })),
  neededBy: (sheet, { id }) => (sheet as BuildSheet).data.abilities.some((owned) => owned.id === id),
  unpack(items, world) {
    const catalogue = [...catalogueOf(world)];
    const kept: string[] = [];
    for (const { data } of items) {
      if (catalogue.some(({ id }) => id === data.id)) {
        kept.push(data.name);
        continue;
      }
      // Sheets hold an ability by its id, so another of the same name can't stand in for it.
      const taken = catalogue.some(({ name }) => name.toLowerCase() === data.name.toLowerCase());
      const ability = taken ? { ...data, name: `${data.name.slice(0, 33)} (pack)` } : data;
      const problem = vetAbility(ability, catalogue);
      if (problem) return problem;
      catalogue.push(ability);
    }
    return { effects: kept.length < items.length ? [catalogueRecord.put(catalogue)] : [], kept };
  },
};

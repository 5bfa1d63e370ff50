import { must } from "../core/json";
import type { Options } from "../core/options";
import { isGm } from "../core/people";
import { controls, maySee, sheetsOf, type SheetKind, type WithPanel } from "../core/sheet";
import { blankCharacter, characterSchema, type Character } from "./character";
import { healthOf, maxHealthOf } from "./sheet-health";
import { checkCharacter } from "./check";
import { randomCharacter } from "./random";
import { statLine } from "./stats";

export interface UsePanel {
  gm: boolean;
  inBattle: boolean;
  options: Options;
  targets: { id: string; name: string; health: number; max: number }[];
}

export const characterKind: SheetKind<Character> & WithPanel<Character, UsePanel> & { id: "character" } = {
  id: "character",
  label: "Character",
  looks: "either",
  fights: true,
  schema: characterSchema,
  version: 1,
  blank: blankCharacter,
  random: (dice, { options, npc }) => randomCharacter(dice, options, npc),
  check: checkCharacter,
  withProse: (current, { info, background, notes }) => ({ ...current, info, background, notes }),
  summary: (data) => ({
    line: statLine(data.stats),
    bars: [{ label: "Health", value: healthOf(data), max: maxHealthOf(data) }],
  }),
  items: {
    list: ({ inventory }) => inventory.map(({ name }) => name),
    give: (from, to, index) => [
      { ...from, inventory: from.inventory.toSpliced(index, 1) },
      { ...to, inventory: [...to.inventory, must(from.inventory[index], "The item")] },
    ],
  },
  panel(sheet, person, facts): UsePanel | null {
    if (!controls(person, sheet)) return null;
    const targets = sheetsOf(characterKind, facts)
      .filter((each) => each.status === "approved" && maySee(person, each) && !facts.engagedIn(each.id))
      .map(({ id, data }) => ({ id, name: data.name, health: healthOf(data), max: maxHealthOf(data) }));
    return {
      gm: isGm(person),
      inBattle: facts.engagedIn(sheet.id) !== undefined,
      options: facts.options,
      targets,
    };
  },
};

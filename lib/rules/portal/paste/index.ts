import {
  bulletRows,
  flagField,
  nameField,
  notesField,
  notesIn,
  numberField,
  onlyIf,
  proseField,
  readNumber,
  statField,
  statsField,
} from "../../text/fields";
import type { Field, GameText, SheetFormat } from "../../text/format";
import { reveal, revealName, shield, shieldName } from "../../text/shield";
import { isDescribed, itemsOf, quoted } from "../../text/words";
import type { Scene } from "../battle/types";
import { isNearDeath, statOf } from "../body";
import type { Character } from "../character";
import { plainItem, type Item } from "../parts";
import { STAT_NAMES, statLine, STATS, type Stat } from "../stats";
import { EFFECT_FIELDS } from "./effects";
import { techniquesField } from "./techniques";

const ALIASES: Record<Stat, string[]> = {
  health: ["HP", "Hlth", "Hit Points"],
  speed: ["Spd", "Spe", "Sp"],
  stamina: ["Sta", "Stam", "Stm"],
};

function itemText({ name, description }: Item): string {
  return shieldName(name) + (description.trim() && `: ${shield(description)}`);
}

const inventory: Field<Character> = {
  label: "Inventory",
  aliases: ["Items", "Item", "Inv", "Equipment", "Gear"],
  at: "inventory",
  shape: "list",
  write({ inventory: items }) {
    const texts = items.map(itemText);
    const described = items.some(({ description }) => description.trim());
    return described ? bulletRows("Inventory", texts) : [{ label: "Inventory", text: texts.join(", ") }];
  },
  read(data, { pieces, hint }) {
    const items = itemsOf(pieces);
    const unsure = items.find(
      ({ text, labelled }, index) =>
        labelled && !isDescribed(text) && isDescribed(items[index - 1]?.text ?? ""),
    );
    if (unsure)
      hint(
        `${quoted(unsure.text)} was read as an item. If it describes the one before, give each item a line.`,
      );
    data.inventory = items.map(({ text }) => {
      const mark = /:|\s[-–—]\s/.exec(text);
      const description = mark ? reveal(text.slice(mark.index + mark[0].length).trim()) : "";
      return plainItem(revealName(text.slice(0, mark?.index)), description);
    });
  },
};

const bonusLost: Field<Character> = {
  label: "Bonus health lost",
  shape: "number",
  write: (data) => (data.bonusLost ? [{ label: "Bonus health lost", text: String(data.bonusLost) }] : []),
  read(data, given) {
    const lost = readNumber("Bonus health lost", given);
    if (lost) data.bonusLost = lost;
  },
};

const character: SheetFormat<Character> = {
  kind: "character",
  rule: "portal.character",
  notes: notesIn("background", "Background"),
  fields: [
    nameField(),
    proseField("Info", "info", "Information", "Description", "Appearance"),
    proseField("Background", "background", "Backstory", "Bio", "History", "BG"),
    notesField([]),
    statsField(({ stats }) => [{ label: "Stats", text: statLine(stats) }], "Health 13, Speed 7, Stamina 10"),
    ...STATS.map((stat) =>
      statField<Character>(STAT_NAMES[stat], ALIASES[stat], (data, value) => void (data.stats[stat] = value)),
    ),
    onlyIf(({ hurt }) => hurt, numberField<Character>("Health lost", "hurt")),
    bonusLost,
    flagField("Friendly fire", "friendlyFire"),
    techniquesField,
    inventory,
    ...EFFECT_FIELDS,
  ],
};

export const portalText: GameText<Scene> = {
  game: "portal",
  sheets: [character],
  status({ board }, id) {
    const figure = board.fighters.find((each) => each.id === id);
    if (!figure) return [];
    return [
      `Health ${figure.health}/${statOf(figure, "health")}`,
      `Energy ${figure.energy}`,
      figure.block > 0 && `Block ${figure.block}`,
      figure.fate ?? (isNearDeath(figure) && "Near Death"),
      ...figure.conditions.map(({ name }) => name),
      ...figure.severed.map((part) => `${part} severed`),
      figure.skips && "skips a turn",
      figure.position,
    ];
  },
  token(view, id) {
    const figure = view.board.fighters.find((each) => each.id === id);
    return (
      figure && {
        health: { left: figure.health, max: statOf(figure, "health") },
        marks: this.status(view, id).slice(1),
      }
    );
  },
};

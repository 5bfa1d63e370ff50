import { listOf } from "../../core/words";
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
  wordField,
} from "../../text/fields";
import type { Field, GameText } from "../../text/format";
import { reveal, revealName, shield, shieldName } from "../../text/shield";
import { findWord, itemsOf, keyOf, quoted, splitOutside } from "../../text/words";
import { hpOf, attributeOf, stageOf } from "../battle/fighter";
import type { BoardView } from "../battle/types";
import { MOST_ABILITIES } from "../catalogue";
import { attributesOf, priceOf, totalPoints, valueOf, type Build, type Owned } from "../sheets/build";
import type { Terms } from "../sheets/terms";
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  CASTES,
  CLASS_TERMS,
  CLASSES,
  figure,
  KINDS,
  type Attribute,
} from "../vocabulary";

const ALIASES: Record<Attribute, string[]> = {
  hp: ["Health", "Hit Points"],
  attack: ["Atk", "Att"],
  defense: ["Defence", "Def"],
  speed: ["Spd", "Spe"],
};

/** spheres.attributes: a sheet shows what the points have bought. */
function attributeField(attribute: Attribute): Field<Build> {
  const [name, step] = [ATTRIBUTE_NAMES[attribute], valueOf(attribute, 1)];
  return statField(
    name,
    ALIASES[attribute],
    (data, value, given) => {
      if (value <= 1 || value % step === 0) data.points[attribute] = Math.floor(value / step);
      else
        given.error(
          `${name} is 1, or ${step} for each point, so it can't be ${figure(value)}. Write what the points buy.`,
        );
    },
    "points",
  );
}

const classField: Field<Build> = {
  label: "Class",
  at: "class",
  shape: "line",
  expected: true,
  write: (data) => [{ label: "Class", text: CLASS_TERMS[data.class].name }],
  read(data, given) {
    const found = CLASSES.find((id) => findWord([id, CLASS_TERMS[id].name], given.text));
    if (found) data.class = found;
    else
      given.error(
        `A class is ${listOf(
          CLASSES.map((id) => CLASS_TERMS[id].name),
          "or",
        )}, not ${quoted(given.text)}.`,
      );
  },
};

const abilities: Field<Build, Terms> = {
  label: "Abilities",
  aliases: ["Ability", "Powers"],
  at: "abilities",
  shape: "list",
  late: true,
  write(data, { context }) {
    const textOf = ({ id, name, level, paid, tool }: Owned): string => {
      const listed = context.extra.catalogue.find((each) => each.id === id);
      const usual = listed && priceOf(listed, level, data.class) === paid;
      const notes = [!usual && `paid ${paid}`, tool.trim() && `tool ${shieldName(tool)}`].filter(Boolean);
      return `${shieldName(listed?.name ?? name)} ${level}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
    };
    return [{ label: "Abilities", text: data.abilities.map(textOf).join(", ") }];
  },
  read(data, given) {
    const catalogue = new Map(given.context.extra.catalogue.map((each) => [keyOf(each.name), each]));
    for (const { text, line } of itemsOf(given.pieces).slice(0, MOST_ABILITIES + 1)) {
      const [, head = text, inside = ""] = /^([^(]*)\((.*)\)$/.exec(text) ?? [];
      const notes = splitOutside(inside, ",");
      const note = (pattern: RegExp): string | undefined =>
        notes.map((each) => pattern.exec(each)?.[1]).find(Boolean);
      const [, name = head, trailing] =
        /^(.{1,400}?)[ :]+(?:(?:level|lvl?\.?|x) ?)?(\d{1,9})$/i.exec(head.trim()) ?? [];
      const ability = catalogue.get(keyOf(name));
      if (!ability) {
        given.error(`${quoted(name)} isn't in this league's catalogue, and was left out.`, line);
        continue;
      }
      const said = trailing ?? note(/^(?:(?:level|lvl?\.?) ?)?(\d+)$/i);
      const level = Number(said ?? 1);
      const odd = notes.find((each) => !/^(paid \d+$|tool .|(level|lvl?\.?)? ?\d+$)/i.test(each));
      if (odd) given.setAside(`Kept in the Story: ${quoted(odd)}, after ${ability.name}.`, line);
      if (!said && ability.topLevel > 1)
        given.hint(`${ability.name} has no level, and was read as level 1.`, line);
      const paid = Number(note(/^paid (\d+)$/i) ?? priceOf(ability, level, data.class));
      const tool = revealName(note(/^tool (.+)$/i) ?? "");
      data.abilities.push({ id: ability.id, name: ability.name, colour: ability.colour, level, paid, tool });
    }
  },
};

const marks: Field<Build> = {
  label: "Marks",
  aliases: ["Sphere Marks"],
  at: "marks",
  shape: "list",
  write: (data) =>
    bulletRows(
      "Marks",
      data.marks.map(({ count, cause }) => `${count}: ${shield(cause)}`),
    ),
  read(data, given) {
    const items = itemsOf(given.pieces).map(({ text }) => /^(\d{1,9})(?: ?[:–—-](.*))?$/.exec(text));
    if (!items.every(Boolean))
      given.error("Write Marks as a number, with their cause after a colon if you like.");
    data.marks = items.flatMap((item) =>
      item && item[1] !== "0" ? { count: Number(item[1]), cause: reveal(item[2]?.trim() ?? "") } : [],
    );
  },
};

const total: Field<Build> = {
  label: "TP",
  aliases: ["Total Points"],
  shape: "number",
  late: true,
  write: (data) => [{ label: "TP", text: figure(totalPoints(data)) }],
  read(data, given) {
    const [said, sum] = [readNumber("TP", given), totalPoints(data)];
    if (said !== undefined && said !== sum)
      given.setAside(`What was read adds up to ${figure(sum)} TP, not ${figure(said)}.`);
  },
};

const attributeLine = (data: Build): string =>
  ATTRIBUTES.map((each) => `${ATTRIBUTE_NAMES[each]} ${figure(attributesOf(data)[each])}`).join(", ");

const FIELDS: Field<Build, Terms>[] = [
  nameField(),
  classField,
  statsField((data) => [{ label: "Attributes", text: attributeLine(data) }], "HP 300, Attack 40"),
  ...ATTRIBUTES.map(attributeField),
  abilities,
  total,
  wordField("Caste", "caste", CASTES),
  onlyIf((data) => data.marks.length, marks),
  onlyIf(({ savings }) => savings, numberField<Build>("Savings", "savings", { aliases: ["Stored points"] })),
  flagField("Shared", "shared"),
  onlyIf(
    ({ story }) => story.trim(),
    proseField<Build>("Story", "story", "Background", "Description", "Bio"),
  ),
  notesField([]),
];

export const spheresText: GameText<BoardView> = {
  game: "spheres",
  sheets: KINDS.map((kind) => ({
    kind,
    rule: "spheres.start",
    notes: notesIn<Build>("story", "Story"),
    fields: FIELDS,
  })),
  status({ board }, id) {
    const fighter = board.fighters.find((each) => each.id === id);
    if (!fighter) return [];
    const host = board.fighters.find((each) => each.id === fighter.fusedInto);
    if (host) return [`fused with ${host.name}`];
    const others = ATTRIBUTES.slice(1).map(
      (each) => `${ATTRIBUTE_NAMES[each]} ${figure(attributeOf(fighter, each))}`,
    );
    return [
      `HP ${figure(Math.max(0, hpOf(fighter)))}/${figure(attributeOf(fighter, "hp"))}`,
      others.join(", "),
      stageOf(fighter) > 0 && `stage ${stageOf(fighter)}`,
      ...fighter.powers.map(({ name, offUntil }) => offUntil > 0 && `${name} disabled`),
      fighter.fate !== "fighting" && fighter.fate,
    ];
  },
  token(view, id) {
    const fighter = view.board.fighters.find((each) => each.id === id);
    if (!fighter || fighter.fusedInto) return { marks: this.status(view, id) };
    const health = { left: hpOf(fighter), max: attributeOf(fighter, "hp") };
    return { health, marks: this.status(view, id).slice(2) };
  },
};

import type { Game } from "../core/game";
import type { Field, GameText } from "./format";
import { keyOf, pairsIn } from "./words";

/** A label that the game knows, and what follows it. */
export interface Labelled {
  /** The field that the label names, in each kind of sheet that has one. */
  fields: Map<string, Field>;
  /** As it was typed. */
  label: string;
  value: string;
}

export interface Vocabulary {
  /** The kind of sheet that a line such as "Trainer" announces. */
  titleIn(text: string): string | undefined;
  /** The fields on a line, and whatever among them names none. Undefined if it starts with no label. */
  fieldsIn(text: string): (Labelled | string)[] | undefined;
}

const SEPARATOR = /[:：=\t|]|\s-|[–—]/;

export function anyField({ fields }: Pick<Labelled, "fields">): Field {
  return fields.values().next().value as Field;
}

export function isName(labelled: Pick<Labelled, "fields">): boolean {
  return anyField(labelled).at === "name" && !anyField(labelled).section;
}

/** Whether it goes by another word than its field's own, as "Gear" does for Inventory. */
export function isAlias(labelled: Pick<Labelled, "fields" | "label">): boolean {
  return keyOf(labelled.label) !== keyOf(anyField(labelled).label);
}

export function vocabularyOf(game: Game, { sheets }: GameText): Vocabulary {
  const titles = new Map(game.sheetKinds.map(({ id, label }) => [keyOf(label), id]));
  const labels = new Map<string, Labelled["fields"]>();
  for (const { kind, fields } of sheets) {
    for (const field of fields.filter(({ label }) => label)) {
      for (const key of [field.label, ...(field.aliases ?? [])].map(keyOf))
        labels.set(key, (labels.get(key) ?? new Map<string, Field>()).set(kind, field));
    }
  }
  const find = (label: string, value: string): Labelled | undefined => {
    const fields = label.length <= 40 && labels.get(keyOf(label));
    return fields ? { fields, label: label.trim(), value: value.trim() } : undefined;
  };
  const numbers = (text: string): (Labelled | string)[] | undefined => {
    const found = pairsIn(text)?.map(({ label, value }) => {
      const field = find(label, value);
      return field && anyField(field).shape === "number" ? field : `${label} ${value}`;
    });
    return typeof found?.[0] === "object" ? found : undefined;
  };
  const one = (text: string): (Labelled | string)[] | undefined => {
    const paired = numbers(text);
    if (paired) return paired;
    const mark = SEPARATOR.exec(text.slice(0, 44));
    const found = mark
      ? find(text.slice(0, mark.index), text.slice(mark.index + mark[0].length))
      : find(text, "");
    if (!found || anyField(found).shape !== "heading") return found && [found];
    return found.value ? (numbers(found.value) ?? [found]) : [];
  };
  return {
    titleIn: (text) =>
      text.length <= 40 && !/[:=] *\S/.test(text)
        ? titles.get(keyOf(text).replace(/(sheet)?\d*$/, ""))
        : undefined,
    fieldsIn(line) {
      const text = /^\|.*\|$/.test(line) ? line.slice(1, -1).trim() : line;
      const cells = text.split("|", 20).map((cell) => one(cell.trim()));
      const several = cells.length > 1 && cells.length < 20 && cells.every(Boolean);
      const labelsOnly = !/[:=\d]/.test(text);
      return several && !labelsOnly ? cells.flatMap((cell) => cell ?? []) : one(text);
    },
  };
}

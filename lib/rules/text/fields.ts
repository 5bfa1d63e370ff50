import type { SheetData } from "../core/sheet";
import { listOf } from "../core/words";
import type { Field, Given, Notes } from "./format";
import type { PastedLine } from "./lines";
import { MORE, RULE, type Row } from "./rows";
import { reveal, shield } from "./shield";
import { findWord, keyOf, quoted, wholeNumber } from "./words";

/** The keys of `Data` that hold a `Value`. */
type KeyOf<Data, Value> = { [Key in keyof Data]: Data[Key] extends Value ? Key : never }[keyof Data] & string;
type More<Data> = Partial<Omit<Field<Data>, "label">>;

export function verbatimRows(lines: string[]): Row[] {
  return lines.map((line) => ({ text: `${MORE} ${shield(line)}` }));
}

export function textOf(pieces: PastedLine[], wrapped = false): string {
  const joint = ({ verbatim, gap, bullet }: PastedLine): string =>
    verbatim ? "\n" : wrapped ? " " : `${gap === "blank" ? "\n\n" : "\n"}${bullet ? "- " : ""}`;
  return pieces.map((piece, index) => (index > 0 ? joint(piece) : "") + reveal(piece.text)).join("");
}

/** Text on one line. It is written even when empty, so that a blank sheet serves as a form. */
export function lineField<Data>(label: string, key: KeyOf<Data, string>, more: More<Data> = {}): Field<Data> {
  return {
    label,
    at: key,
    shape: "line",
    write(data) {
      const [first = "", ...rest] = String(data[key]).trim().split("\n");
      return [{ label, text: shield(first) }, ...verbatimRows(rest)];
    },
    read: (data, { pieces }) => void Object.assign(data as object, { [key]: textOf(pieces, true) }),
    ...more,
  };
}

export function nameField<Data extends { name: string }>(...aliases: string[]): Field<Data> {
  return lineField("Name", "name" as KeyOf<Data, string>, {
    aliases: ["Nickname", "Character name", ...aliases],
  });
}

export function proseField<Data>(label: string, key: KeyOf<Data, string>, ...aliases: string[]): Field<Data> {
  const read = (data: Data, given: Given): void => {
    const text = textOf(given.pieces);
    const whole = given.nth === 0 ? text : `${data[key]}\n${reveal(given.label)}: ${text}`.trim();
    Object.assign(data as object, { [key]: whole });
  };
  return lineField(label, key, { shape: "prose", aliases, read });
}

export function notesIn<Data>(key: KeyOf<Data, string>, label: string = key): Notes<Data> {
  return {
    label,
    append: (data, text) => void Object.assign(data as object, { [key]: `${data[key]}\n\n${text}`.trim() }),
  };
}

/** The field, left out of an export unless it has something to say. */
export function onlyIf<Data, Extra>(
  wanted: (data: Data) => unknown,
  field: Field<Data, Extra>,
): Field<Data, Extra> {
  return { ...field, write: (data, writing) => (wanted(data) ? field.write(data, writing) : []) };
}

export function notesField<Data extends SheetData>(aliases = ["Description", "Bio", "Other"]): Field<Data> {
  const field = proseField("Notes", "notes" as KeyOf<Data, string>, "Note", "GM notes", ...aliases);
  return onlyIf((data) => data.notes?.trim(), field);
}

export function readNumber(label: string, given: Given): number | undefined {
  const [, most] = /^\d{1,9} ?\/ ?(\d{1,9})$/.exec(given.text) ?? [];
  const value = wholeNumber(most ?? given.text);
  if (most) given.setAside(`${label} ${quoted(given.text)} was read as its maximum, ${most}.`);
  if (value === undefined)
    given.error(`${label} needs a whole number${given.text && `, not ${quoted(given.text)}`}.`);
  return value;
}

export function numberField<Data>(
  label: string,
  key: KeyOf<Data, number>,
  more: More<Data> = {},
): Field<Data> {
  return {
    label,
    at: key,
    shape: "number",
    write: (data) => [{ label, text: String(data[key]) }],
    read: (data, given) =>
      void Object.assign(data as object, { [key]: readNumber(label, given) ?? data[key] }),
    ...more,
  };
}

/** A stat, which shares its line with the others: `statsField` writes them all. */
export function statField<Data>(
  label: string,
  aliases: string[],
  set: (data: Data, value: number, given: Given) => void,
  at = "stats",
): Field<Data> {
  const read = (data: Data, given: Given): void => {
    const value = readNumber(label, given);
    if (value !== undefined) set(data, value, given);
  };
  return { label, aliases, at, shape: "number", expected: true, write: () => [], read };
}

export function statsField<Data>(write: (data: Data) => Row[], example: string): Field<Data> {
  return {
    label: "Stats",
    aliases: ["Attributes", "Statistics", "Stat"],
    shape: "heading",
    write,
    read: (_, given) => given.error(`Give each stat its name and a whole number, as in “${example}”.`),
  };
}

function readWord<Word extends string>(
  label: string,
  words: readonly Word[],
  given: Given,
): Word | undefined {
  const word = findWord(words, given.text);
  if (!word) given.error(`${label} is ${listOf(words, "or")}${given.text && `, not ${quoted(given.text)}`}.`);
  return word;
}

/** One word from a list. */
export function wordField<Data>(
  label: string,
  key: KeyOf<Data, string | null>,
  words: readonly string[],
  more: More<Data> = {},
): Field<Data> {
  return {
    label,
    at: key,
    shape: "line",
    write: (data) => (data[key] === null ? [] : [{ label, text: String(data[key]) }]),
    read: (data, given) =>
      void Object.assign(data as object, { [key]: readWord(label, words, given) ?? data[key] }),
    ...more,
  };
}

export function readYes(label: string, given: Given): boolean {
  const key = keyOf(given.text);
  if (["yes", "y", "true", "x"].includes(key)) return true;
  if (!["no", "n", "false", "none"].includes(key)) given.error(`${label} is yes or no.`);
  return false;
}

export function flagField<Data>(label: string, key: KeyOf<Data, boolean>, ...aliases: string[]): Field<Data> {
  return {
    label,
    aliases,
    shape: "line",
    write: (data) => (data[key] ? [{ label, text: "yes" }] : []),
    read: (data, given) => void Object.assign(data as object, { [key]: readYes(label, given) }),
  };
}

export function bulletRows(label: string, items: string[]): Row[] {
  return [{ label, text: "" }, ...items.map((text): Row => ({ style: "bullet", text }))];
}

/** A line across the export. */
export const DIVIDER: Field<unknown> = { label: "", shape: "line", write: () => [RULE], read() {} };

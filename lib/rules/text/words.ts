import type { PastedLine } from "./lines";
import { NOTHING, reveal } from "./shield";

/** Capitals, accents, spaces and punctuation don't matter in a label or a word from a list. */
export function keyOf(text: string): string {
  return reveal(text)
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function findWord<Word extends string>(words: readonly Word[], text: string): Word | undefined {
  const key = keyOf(text);
  return words.find((word) => keyOf(word) === key);
}

/** For a message. */
export function quoted(text: string): string {
  const plain = reveal(text.slice(0, 400)).replace(/\s+/g, " ").trim();
  return `“${[...plain].length > 50 ? `${[...plain].slice(0, 50).join("")}…` : plain}”`;
}

/** The comma of "1,000" parts nothing. */
function inNumber(text: string, index: number): boolean {
  return index > 0 && /^\d,\d{3}(?!\d)/.test(text.slice(index - 1, index + 5));
}

/** Splits at separators that no brackets enclose. */
export function splitOutside(text: string, separators: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character === "(") depth += 1;
    else if (character === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0 && separators.includes(character) && !inNumber(text, index)) {
      parts.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** Whether an item goes on to say something of itself, as "Lantern: brass" does. */
export function isDescribed(item: string): boolean {
  return /^[^(]{1,200}?(?::|\s[-–—])\s+(?!\d+$)/.test(item);
}

/** On a line of its own, a description runs on over its commas: "Lantern: brass, dented". */
function apart({ text, labelled }: PastedLine): string[] {
  const items: string[][] = [];
  let described = false;
  for (const part of splitOutside(text, ",;")) {
    if (described && !isDescribed(part)) items.at(-1)?.push(part);
    else items.push([part]);
    described ||= !labelled && isDescribed(part);
  }
  return items.map((parts) => parts.join(", "));
}

/** A bullet is one item, and any other line may hold several. */
export function itemsOf(pieces: PastedLine[], split?: (text: string) => string[]): PastedLine[] {
  const textsOf = (piece: PastedLine): string[] => (split ? split(piece.text) : apart(piece));
  return pieces
    .filter(({ text }) => text && !NOTHING.test(text))
    .flatMap((piece) => (piece.bullet ? piece : textsOf(piece).map((text) => ({ ...piece, text }))));
}

/** Parts "Ember (Fire)", "Ember – Fire" and "Ember: Fire" into the name and the rest. */
export function nameAndRest(text: string): [name: string, rest: string] {
  const at = text.search(/[(:[]|\s[-–—]/);
  return at < 0 ? [text, ""] : [text.slice(0, at).trim(), text.slice(at).trim()];
}

export function wordsIn(text: string): string[] {
  return text.split(/[\s,;:/|·&+()[\]–—-]+/).filter((word) => keyOf(word) && keyOf(word) !== "and");
}

/** Digits, with or without commas between the thousands. */
export function wholeNumber(text: string): number | undefined {
  const plain = text.trim().replace(/\.$/, "");
  return /^(?:\d{1,15}|\d{1,3}(?:,\d{3}){1,4})$/.test(plain) ? Number(plain.replaceAll(",", "")) : undefined;
}

const LABEL = String.raw`(?<label>\p{L}[\p{L}. ]{0,24}?)`;
const VALUE = String.raw`(?<value>(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}(?:[.,]\d{1,6})?)(?: ?/ ?\d{1,9})?)`;
const BETWEEN = String.raw`[\s,;|/·•.]{0,40}`;
const PAIRS = [
  new RegExp(String.raw`${BETWEEN}${LABEL}\s{0,20}[:=\-–—]?\s{0,20}${VALUE}${BETWEEN}`, "guy"),
  new RegExp(String.raw`${BETWEEN}(?<value>\d{1,15}) ?${LABEL}(?:\s{0,20}[,;|/·]|$)`, "guy"),
];

/** Reads a line that is nothing but named numbers: "HP - 6 At - 1", "Health: 13 | Speed: 7", "13 Health". */
export function pairsIn(text: string): { label: string; value: string }[] | undefined {
  if (text.length > 400) return undefined;
  for (const pattern of PAIRS) {
    const found = [...text.matchAll(pattern)];
    if (found.length > 0 && found.map(([whole]) => whole).join("") === text)
      return found.map(({ groups }) => ({ label: groups?.label?.trim() ?? "", value: groups?.value ?? "" }));
  }
}

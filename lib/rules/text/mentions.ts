import type { Mention } from "../core/story";

/** Something that an @ can name: a member, a character, or a group. */
export interface Mentionable {
  name: string;
  people: string[];
}

/** Code and quotations call nobody: a reply that quotes a mention would call them again. */
const SILENT = [
  /^ {0,3}```[^]*?(?:^ {0,3}```|$(?![^]))|^ {0,3}>.*/gm,
  /`[^`\n]*`|\[quote[=\]][^]*?(?:\[\/quote\]|$)/gi,
];
/** Not the @ of a mail or web address. */
const AT = /(?<![\p{sc=Latin}\p{N}/\\@])[@＠]/gu;
const IN_WORD = /[\p{L}\p{N}\p{M}]/u;
/** In these scripts a name runs straight on into the next word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const LONGEST = 160;

/** As names are compared: no case, no accents, and one kind of space, apostrophe and dash. */
export function nameKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u200b-\u200d\u00ad\ufeff]/g, "")
    .toLowerCase()
    .replace(/[\s_]/g, " ")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐‑–—]/g, "-")
    .replace(/ß/g, "ss")
    .replace(/ς/g, "σ");
}

/** Each whole name, also with its spaces left out, and its first word where that can mean nobody else. */
function spellingsOf(names: Mentionable[]): Map<string, string[]> {
  const whole = new Map<string, string[]>();
  const firsts = new Map<string, Mentionable[]>();
  for (const each of names) {
    const words = nameKey(each.name).split(" ").filter(Boolean);
    for (const key of new Set([words.join(" "), words.join("")]))
      whole.set(key, [...new Set([...(whole.get(key) ?? []), ...each.people])]);
    const [first = ""] = words;
    if (words.length > 1) firsts.set(first, [...(firsts.get(first) ?? []).slice(0, 1), each]);
  }
  for (const [first, [only, other]] of firsts)
    if (only && !other && !whole.has(first)) whole.set(first, only.people);
  whole.delete("");
  return whole;
}

const endsName = (last: string, next = ""): boolean =>
  !IN_WORD.test(next) || UNSPACED.test(last) || UNSPACED.test(next);

/** Whom a text calls on. After each @ the longest name that fits is taken. */
export function mentionsIn(text: string, names: Mentionable[]): Mention[] {
  const spellings = spellingsOf(names);
  const beginnings = new Set(
    [...spellings.keys()].flatMap((key) => [...Array(key.length).keys()].map((n) => key.slice(0, n + 1))),
  );
  const source = SILENT.reduce((rest, pattern) => rest.replace(pattern, "\n"), text);
  const found = new Map<string, Mention>();
  for (const { index } of source.matchAll(AT)) {
    const characters = [...source.slice(index + 1, index + LONGEST)];
    let [key, name] = ["", ""];
    let longest: Mention | undefined;
    for (const [at, character] of characters.entries()) {
      key = (key + nameKey(character)).replace("  ", " ");
      name += character;
      if (character === "\n" || !beginnings.has(key)) break;
      const people = spellings.get(key);
      if (people && endsName(character, characters[at + 1])) longest = { name, people };
    }
    if (longest) found.set(longest.name, longest);
  }
  return [...found.values()];
}

export function mentioned(mentions: Mention[]): string[] {
  return [...new Set(mentions.flatMap(({ people }) => people))];
}

import { must } from "../core/json";
import { plainWords } from "./plain";
import { ANY_CREATURE, CALLINGS, CREATURES, FEATURES, FOES } from "./words";

type Lexicon = { word: string; emblem: string }[];

function lexiconOf(table: string): Lexicon {
  return table.split(";").flatMap((entry) => {
    const [emblem = "", ...words] = entry.trim().split(/\s+/);
    return words.map((word) => ({ word, emblem }));
  });
}

const BEINGS = lexiconOf(`${CREATURES};${CALLINGS}`);
const PARTS = lexiconOf(FEATURES);
const NAMED = [...BEINGS, ...lexiconOf(FOES)];
export const LEXICON = [...BEINGS, ...PARTS];

/** These end too many other words: "Giant", "Serpent", "Viking". */
const ONLY_ALONE = new Set([
  "ant",
  "ent",
  "ox",
  "air",
  "ice",
  "hen",
  "doe",
  "ape",
  "ram",
  "mare",
  "king",
  "hare",
]);

/** Where in a made-up name the word ends, or -1. A short word counts only at either end of the name. */
function endIn(name: string, word: string): number {
  if (ONLY_ALONE.has(word)) return name === word || name === `${word}s` ? name.length : -1;
  const at = name.lastIndexOf(word);
  const counts = at === 0 || (at > 0 && (word.length > 3 || at + word.length === name.length));
  return counts ? at + word.length : -1;
}

/** The last part of a name says what it is: a Catfish is a fish, and a Dragonfly no dragon. */
function bestOf(lexicon: Lexicon, text: string): string | undefined {
  for (const whole of plainWords(text).toReversed()) {
    const name = whole.length > 5 ? whole.replace(/mon$/, "") : whole;
    const [best] = lexicon
      .map((entry) => ({ ...entry, end: Math.max(endIn(name, entry.word), whole === entry.word ? 99 : -1) }))
      .filter(({ end }) => end >= 0)
      .sort((a, b) => b.end - a.end || b.word.length - a.word.length);
    if (best) return best.emblem;
  }
}

/** The emblem that these texts suggest, the most telling text first. A creature in any beats a feature. */
export function guessEmblem(texts: string[]): string | undefined {
  for (const lexicon of [BEINGS, PARTS])
    for (const text of texts) {
      const emblem = bestOf(lexicon, text);
      if (emblem) return emblem;
    }
}

/** For one who may well be a person, so only a whole word counts: "Cave Troll", but not "Catherine". */
export function namedEmblem(name: string): string | undefined {
  return plainWords(name)
    .map((whole) => NAMED.find(({ word }) => whole === word || whole === `${word}s`)?.emblem)
    .findLast(Boolean);
}

/** One of several things, always the same for a seed. */
export function bySeed<Item>(items: readonly Item[], seed: string): Item {
  let hash = 2166136261;
  for (const letter of seed) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return must(items[(hash >>> 8) % items.length]);
}

export function anyCreature(seed: string): string {
  return bySeed(ANY_CREATURE, seed);
}

import type { Options } from "../../core/options";
import { listOf } from "../../core/words";
import type { Field, Given } from "../../text/format";
import type { PastedLine } from "../../text/lines";
import { revealName, shieldName } from "../../text/shield";
import { findWord, itemsOf, keyOf, nameAndRest, quoted, splitOutside, wordsIn } from "../../text/words";
import { MAX_MOVES, type Pokemon } from "../sheets/pokemon-data";
import { CATEGORIES, STAT_NAMES, STYLES, ALL_TYPES, type Move } from "../vocabulary";
import everyMove from "./all-moves.json" with { type: "json" };
import extract from "./moves.json" with { type: "json" };
import { findStat } from "./stats";

/** What bin/extract-pokedex.ts writes: each Move with the nearest Voltage style. */
type Extract = [Move["name"], Move["category"], Move["type"], Move["style"], Move["stat"]][];

const byName = (moves: unknown): Map<string, Move> =>
  new Map(
    (moves as Extract).map(([name, category, type, style, stat]) => [
      keyOf(name),
      { name, category, type, style, stat },
    ]),
  );
const OF_GENERATION_5 = byName(extract);
const OF_ALL_GENERATIONS = byName(everyMove);

export function officialMove(name: string, options: Options): Move | undefined {
  return (options.dex === "all" ? OF_ALL_GENERATIONS : OF_GENERATION_5).get(keyOf(name));
}

function moveText({ name, category, type, style, stat }: Move): string {
  const styled = [style, stat && `(${STAT_NAMES[stat]})`].filter(Boolean).join(" ");
  return `${shieldName(name)} (${[category, type, styled].filter(Boolean).join(", ")})`;
}

/** The words after a Move's name may come in any order. */
function tagsIn(text: string): { tags: Partial<Move>; odd: string[] } {
  const words = wordsIn(text.slice(0, 400)).filter(
    (word) => !/^(type|style|category|move|none)$/i.test(word),
  );
  const tags: Partial<Move> = {};
  const odd: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const twoWords = words[0] && findStat(`${word} ${words[0]}`);
    if (twoWords) word += ` ${words.shift()}`;
    const found = Object.entries({
      stat: findStat(word),
      category: findWord(CATEGORIES, word.replace(/^phys\.?$/i, "Physical").replace(/^spec\.?$/i, "Special")),
      type: findWord(ALL_TYPES, word),
      style: findWord(STYLES, word),
    }).find(([key, value]) => value && !(key in tags));
    if (found) Object.assign(tags, { [found[0]]: found[1] });
    else odd.push(word);
  }
  return { tags, odd };
}

function readMove({ text, line }: PastedLine, given: Given): Move {
  const [name, rest] = nameAndRest(text);
  const { tags, odd } = tagsIn(rest);
  const official = officialMove(name, given.context.options);
  const { category = official?.category ?? "Physical", type = official?.type ?? "Normal" } = tags;
  const lacking = listOf(
    (["category", "type"] as const).filter((key) => !tags[key]),
    "or",
  );
  if (odd.length > 0)
    given.error(
      `${quoted(odd.join(" "))} has no place in ${quoted(name)}: a Move has one category, one type and at most one style.`,
      line,
    );
  if (lacking && official)
    given.hint(
      `${quoted(name)} has no ${lacking} here. It was read as ${category}, ${type}, as in the video games.`,
      line,
    );
  else if (lacking)
    given.error(`${quoted(name)} has no ${lacking}. Write it as “Ember (Special, Fire, Ranged)”.`, line);
  return { name: revealName(name), category, type, style: tags.style ?? null, stat: tags.stat ?? null };
}

/** In "Ember: Fire, Special, Smog: Poison, Status", only the second comma parts two Moves. */
function apart(text: string): string[] {
  const moves: string[] = [];
  for (const part of splitOutside(text, ",;").slice(0, 6 * MAX_MOVES)) {
    const unclosed = /^[^(]{1,200}?(:|\s[-–—])/.test(moves.at(-1) ?? "");
    if (unclosed && tagsIn(part).odd.length === 0) moves.push(`${moves.pop()}, ${part}`);
    else moves.push(part);
  }
  return moves;
}

export const movesField: Field<Pokemon> = {
  label: "Moves",
  aliases: ["Move", "Moveset", "Attacks", "Move 1", "Move 2", "Move 3", "Move 4"],
  at: "moves",
  shape: "list",
  repeats: true,
  write: ({ moves }) => [{ label: "Moves", text: moves.map(moveText).join(", ") }],
  read(data, given) {
    // One too many is enough for the whole list to be refused.
    for (const item of itemsOf(given.pieces, apart).slice(0, MAX_MOVES + 1)) {
      given.place(`moves.${data.moves.length}`, item.line);
      data.moves.push(readMove(item, given));
    }
  },
};

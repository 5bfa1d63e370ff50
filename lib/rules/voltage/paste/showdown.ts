import { Sets } from "@pkmn/sets";
import { must } from "../../core/json";
import type { Options } from "../../core/options";
import { listOf } from "../../core/words";
import type { Facts } from "../../core/world";
import type { Draft, LineProblem } from "../../text/format";
import type { PastedLine } from "../../text/lines";
import { reveal } from "../../text/shield";
import { findWord, quoted } from "../../text/words";
import type { Dex, Species } from "../pokedex";
import { dexOf } from "../pokedex/campaign";
import { suggestFor } from "../pokedex/suggest";
import { blankPokemon, MAX_MOVES, POKEMON, type Pokemon } from "../sheets/pokemon-data";
import { TYPES, type Move } from "../vocabulary";
import { officialMove } from "./moves";

/** What the video games have and Voltage doesn't. */
const UNUSED =
  /^(?:(Ability|Trait|EVs|IVs|Nature|Gender|Shiny|Happiness|Pokeball|Hidden Power|Tera Type|Dynamax Level|Gigantamax) ?:|\w{1,12} (Nature)$)/i;
/** The newer layout has "[Rough Skin] @ Life Orb" under the species. */
const ABILITY_AND_ITEM = /^(?=[[@])(\[[^\]]{0,60}\])? ?(@.*)?$/;
const LEVEL = /^Level ?: ?(\d{1,3})$/i;

type Say = (severity: LineProblem["severity"], line: number, message: string) => void;

const isMove = ({ bullet, text }: PastedLine): boolean => bullet && !/[:(]|\s[-–—]/.test(text);
const headOf = ({ text }: PastedLine) => Sets.importSet(reveal(text.slice(0, 400)).replaceAll("|", "¦"));

/** What a line names that Voltage has no use for. */
function unusedIn({ text }: PastedLine): string[] {
  const [, ability, item] = ABILITY_AND_ITEM.exec(text) ?? [];
  const named = UNUSED.exec(text)?.slice(1) ?? [ability && "Ability", item && "held item"];
  return named.filter((each) => each !== undefined);
}

/** "Rotom-Wash" is a Rotom, but "Ho-Oh" is itself. */
function speciesOf(name: string, dex: Dex): Species | undefined {
  const parts = name.split("-", 4);
  return parts.map((_, cut) => dex.find(parts.slice(0, parts.length - cut).join("-"))).find(Boolean);
}

/** The lines under this one, if it starts a set. */
function bodyAt(
  lines: PastedLine[],
  index: number,
  isField: (text: string) => boolean,
  dex: Dex,
): PastedLine[] | undefined {
  const head = must(lines[index]);
  if (head.bullet || head.verbatim || unusedIn(head).length > 0) return undefined;
  const body: PastedLine[] = [];
  for (const line of lines.slice(index + 1, index + 21)) {
    if (line.gap === "rule" || !(isMove(line) || LEVEL.test(line.text) || unusedIn(line).length > 0)) break;
    body.push(line);
  }
  if (body.length === 0) return undefined;
  const known = speciesOf(headOf(head)?.species ?? "", dex) !== undefined;
  const hasMoves = body.some(isMove);
  const marked = body.some(({ text }) => /^(?:(?:Ability|EVs|IVs) ?:|[[@])/i.test(text));
  // A nickname may hold a colon, and even look like a field. Then the rest must leave no doubt.
  if (isField(head.text)) return known && hasMoves && marked ? body : undefined;
  if (head.text.includes(":") && !known && !/\([^()]{2,40}\)/.test(head.text)) return undefined;
  return marked || (hasMoves && (known || head.text.includes(" @ "))) ? body : undefined;
}

/** The line's Move, or of "Surf / Scald" the first that Voltage has. */
function moveOf({ text }: PastedLine, options: Options): Move | undefined {
  return text
    .split("/", 8)
    .map((option) => {
      const [, power] = /^Hidden Power \[?(\w+)\]?$/i.exec(reveal(option.trim())) ?? [];
      const move = officialMove(power ? "Hidden Power" : option, options);
      return move && { ...move, type: findWord(TYPES, power ?? "") ?? move.type };
    })
    .find(Boolean);
}

function movesOf(
  lines: PastedLine[],
  options: Options,
  setAside: (line: PastedLine, why: string) => void,
): Move[] {
  const moves: Move[] = [];
  for (const line of lines) {
    const move = moveOf(line, options);
    const said = quoted(line.text);
    const known = options.dex === "all" ? "the video games" : "generations 1 to 5";
    if (!move) setAside(line, `${said} isn't a Move of ${known}. Add it by hand if the GM agrees.`);
    else if (moves.length === MAX_MOVES)
      setAside(line, `${said} is past the ${MAX_MOVES} Moves that a sheet holds.`);
    else {
      moves.push(move);
      if (line.text.includes("/")) setAside(line, `${said} offers a choice, and ${move.name} was taken.`);
    }
  }
  return moves;
}

function draftOf(head: PastedLine, body: PastedLine[], dex: Dex, options: Options): Draft {
  const problems: LineProblem[] = [];
  const say: Say = (severity, line, message) => void problems.push({ severity, rule: null, line, message });
  const { name, species: named = "", item, gender } = headOf(head) ?? {};
  const species = speciesOf(named, dex);
  const moves = body.filter(isMove);
  const [level, ...otherLevels] = body.filter(({ text }) => LEVEL.test(text));
  const aside = [...otherLevels, ...body.filter((line) => unusedIn(line).length > 0)];
  const setAside = (line: PastedLine, why: string): void => {
    aside.push(line);
    say("hint", line.line, `Kept in the notes: ${why}`);
  };
  const data: Pokemon = {
    ...blankPokemon(),
    ...(species && suggestFor(species, dex)),
    name: name || (species?.name ?? named),
    species: species?.name ?? named,
    ...(level && { level: Number(LEVEL.exec(level.text)?.[1]) }),
    moves: movesOf(moves, options, setAside),
  };
  for (const [key, most] of [
    ["name", 60],
    ["species", 40],
  ] as const) {
    if (data[key].length > most) setAside(head, `the ${key} was cut to ${most} characters.`);
    data[key] = data[key].slice(0, most);
  }
  const forms = options.dex === "all" ? "only regional forms" : "no forms";
  if (species && !dex.find(named))
    setAside(head, `Voltage has ${forms}, so ${quoted(named)} was read as ${species.name}.`);
  if (item || gender) aside.push(head);
  const left = [...(item ? ["held item"] : []), ...(gender ? ["gender"] : []), ...body.flatMap(unusedIn)];
  if (left.length > 0)
    say("hint", head.line, `Kept in the notes, as Voltage has no use for them: ${listOf(left)}.`);
  const suggested = species ? "Its types, Weaknesses, Resistances and styles" : "Its styles";
  say(
    "hint",
    head.line,
    `${suggested} are suggestions, and its stats are the base ones. Finish it in the builder.`,
  );
  const places = new Map([
    ["moves", (moves[0] ?? head).line],
    ["level", (level ?? head).line],
  ]);
  return { kind: POKEMON.id, data, line: head.line, places, problems, aside };
}

/** Takes the sets of a Pokémon Showdown export out of a paste. */
export function readShowdown(
  lines: PastedLine[],
  isField: (text: string) => boolean,
  facts: Facts,
): { drafts: Draft[]; rest: PastedLine[] } {
  const dex = dexOf(facts);
  const drafts: Draft[] = [];
  const rest: PastedLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [head, body] = [must(lines[index]), bodyAt(lines, index, isField, dex)];
    if (body) drafts.push(draftOf(head, body, dex, facts.options));
    else rest.push(head);
    index += body?.length ?? 0;
  }
  return { drafts, rest };
}

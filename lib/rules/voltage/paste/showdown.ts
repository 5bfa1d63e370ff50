import { Sets } from "@pkmn/sets";
import { must } from "../../core/json";
import { listOf } from "../../core/words";
import type { Draft, LineProblem } from "../../text/format";
import type { PastedLine } from "../../text/lines";
import { reveal } from "../../text/shield";
import { findWord, quoted } from "../../text/words";
import { findSpecies, type Species } from "../pokedex";
import { suggestFor } from "../pokedex/suggest";
import { blankPokemon, MAX_MOVES, POKEMON, type Pokemon } from "../sheets/pokemon-data";
import { TYPES, type Move } from "../vocabulary";
import { officialMove } from "./moves";

/** What the video games have and Voltage doesn't. Its Levels are on another scale. */
const UNUSED =
  /^(?:(Ability|Trait|EVs|IVs|Level|Shiny|Happiness|Pokeball|Hidden Power|Tera Type|Dynamax Level|Gigantamax) ?:|\w{1,12} (Nature)$)/i;

type Say = (severity: LineProblem["severity"], line: number, message: string) => void;

const isMove = ({ bullet, text }: PastedLine): boolean => bullet && !/[:(]|\s[-–—]/.test(text);
const headOf = ({ text }: PastedLine) => Sets.importSet(reveal(text.slice(0, 400)).replaceAll("|", "¦"));

/** "Rotom-Wash" is a Rotom, but "Ho-Oh" is itself. */
function speciesOf(name: string): Species | undefined {
  const parts = name.split("-", 4);
  return parts.map((_, cut) => findSpecies(parts.slice(0, parts.length - cut).join("-"))).find(Boolean);
}

/** The lines under this one, if it starts a set. */
function bodyAt(lines: PastedLine[], index: number): PastedLine[] | undefined {
  const head = must(lines[index]);
  if (head.bullet || head.verbatim || /:/.test(head.text.replace("Type: Null", ""))) return undefined;
  const after = lines.slice(index + 1, index + 21);
  const end = after.findIndex((line) => line.gap === "rule" || !(isMove(line) || UNUSED.test(line.text)));
  const body = end < 0 ? after : after.slice(0, end);
  if (body.some(({ text }) => /^(Ability|EVs|IVs) ?:/i.test(text))) return body;
  return body.some(isMove) && (head.text.includes(" @ ") || speciesOf(headOf(head)?.species ?? ""))
    ? body
    : undefined;
}

function moveOf({ text, line }: PastedLine, say: Say): Move[] {
  const [, power] = /^Hidden Power \[?(\w+)\]?$/i.exec(reveal(text)) ?? [];
  const move = officialMove(power ? "Hidden Power" : text);
  if (move) return [{ ...move, type: findWord(TYPES, power ?? "") ?? move.type }];
  say(
    "hint",
    line,
    `Left out: ${quoted(text)} isn't a Move of generations 1 to 5. Add it by hand if the GM agrees.`,
  );
  return [];
}

function draftOf(head: PastedLine, body: PastedLine[]): Draft {
  const problems: LineProblem[] = [];
  const say: Say = (severity, line, message) => void problems.push({ severity, rule: null, line, message });
  const { name, species: named = "", item, gender } = headOf(head) ?? {};
  const species = speciesOf(named);
  const moves = body.filter(isMove);
  const data: Pokemon = {
    ...blankPokemon(),
    ...(species && suggestFor(species)),
    name: name || (species?.name ?? named),
    species: species?.name ?? named,
    moves: moves.flatMap((line) => moveOf(line, say)).slice(0, MAX_MOVES),
  };
  for (const [key, most] of [
    ["name", 60],
    ["species", 40],
  ] as const) {
    if (data[key].length > most) say("hint", head.line, `The ${key} was cut to ${most} characters.`);
    data[key] = data[key].slice(0, most);
  }
  if (species && !findSpecies(named))
    say("hint", head.line, `Voltage has no forms, so ${quoted(named)} was read as ${species.name}.`);
  const unused = body.flatMap(({ text }) => UNUSED.exec(text)?.slice(1).find(Boolean) ?? []);
  const left = [...(item ? ["held item"] : []), ...(gender ? ["gender"] : []), ...unused];
  if (left.length > 0) say("hint", head.line, `Left out, as Voltage has no use for them: ${listOf(left)}.`);
  const suggested = species ? "Its types, Weaknesses, Resistances and styles" : "Its styles";
  say(
    "hint",
    head.line,
    `${suggested} are suggestions, and its stats are the base ones. Finish it in the builder.`,
  );
  const places = new Map([["moves", (moves[0] ?? head).line]]);
  return { kind: POKEMON.id, data, line: head.line, places, problems };
}

/** Takes the sets of a Pokémon Showdown export out of a paste. */
export function readShowdown(lines: PastedLine[]): { drafts: Draft[]; rest: PastedLine[] } {
  const drafts: Draft[] = [];
  const rest: PastedLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [head, body] = [must(lines[index]), bodyAt(lines, index)];
    if (body) drafts.push(draftOf(head, body));
    else rest.push(head);
    index += body?.length ?? 0;
  }
  return { drafts, rest };
}

import { error, hint, type Problem } from "../../core/sheet";
import { listOf, plural } from "../../core/words";
import { AUTHORS_DEX, type Dex } from "../pokedex";
import { isAlwaysStatus, namesStat, STAT_NAMES, STATS, type Move } from "../vocabulary";
import {
  BASE_STATS,
  isHurt,
  MAX_LEVEL,
  pointsSpent,
  STARTING_LEVEL,
  STARTING_POINTS,
  type Pokemon,
} from "./pokemon-data";

export function checkPokemon(data: Pokemon, starting: boolean, dex: Dex = AUTHORS_DEX): Problem[] {
  const checks = [identity, knownTypes, matchups, stats, moves, assists];
  return checks.flatMap((check) => [...check(data, starting, dex)]);
}

const repeats = (items: string[]): boolean => new Set(items).size < items.length;

function* identity(data: Pokemon, starting: boolean, dex: Dex): Iterable<Problem> {
  const rule = "voltage.pokemon";
  const species = dex.find(data.species);
  if (!data.name.trim()) yield error(rule, "name", "Give your Pokémon a name.");
  if (!species) {
    const typed = data.species.trim();
    const unknown = `“${typed}” isn't one of the ${dex.species.length.toLocaleString("en")} species.`;
    yield error(rule, "species", typed ? unknown : "Pick a species.");
  }
  if (data.types.length !== 2 || repeats(data.types)) yield error(rule, "types", "Pick two different types.");
  if (data.level < 1 || data.level > MAX_LEVEL)
    yield error(rule, "level", `Levels run from 1 to ${MAX_LEVEL}.`);
  if (!starting) return;
  if (data.level !== STARTING_LEVEL) {
    yield error(rule, "level", `A starter is Level ${STARTING_LEVEL}, not ${data.level}.`);
  }
  if (species && species.tier !== "starter") {
    const what = species.tier === "legendary" ? "is legendary" : "isn't the first of three stages";
    yield hint(rule, "species", `${species.name} ${what}. That is allowed, but unusual for a starter.`);
  }
  if (data.loyalty !== "Friendly")
    yield hint("voltage.loyalty", "loyalty", "A starter is Friendly, unless the GM agrees otherwise.");
  if (!data.demeanor.trim()) yield error(rule, "demeanor", "Write a Demeanor: how does it come across?");
  if (!data.need.trim()) yield error(rule, "need", "Write a Need: what does it want from its Trainer?");
  if (!data.quirk.trim()) yield error(rule, "quirk", "Write a Quirk: what sets it apart?");
}

function* knownTypes(
  { types, weak, resist, moves }: Pokemon,
  _starting: boolean,
  dex: Dex,
): Iterable<Problem> {
  for (const [field, listed] of Object.entries({
    types,
    weak,
    resist,
    moves: moves.map(({ type }) => type),
  })) {
    const unknown = listed.find((type) => !dex.types.includes(type));
    if (unknown)
      yield error(
        "voltage.dex",
        field,
        `${unknown} is a type only under the house rule for all generations.`,
      );
  }
}

function* matchups({ weak, resist }: Pokemon, _starting: boolean, dex: Dex): Iterable<Problem> {
  const rule = "voltage.weak-resist";
  const both = weak.filter((type) => resist.includes(type));
  const weaknesses = plural(weak.length, "Weakness", "Weaknesses");
  if (repeats(weak) || repeats(resist)) yield error(rule, "weak", "List each type once.");
  if (both.length > 0)
    yield error(rule, "resist", `${listOf(both)} can't be both a Weakness and a Resistance.`);
  const most = Math.floor((dex.types.length - 2) / 2);
  if (weak.length > most) {
    yield error(rule, "weak", `${weaknesses} leave too few types for the Resistances: ${most} is the most.`);
    return;
  }
  if (resist.length !== weak.length + 2) {
    yield error(
      rule,
      "resist",
      `With ${weaknesses} it needs ${weak.length + 2} Resistances, and has ${resist.length}.`,
    );
  }
  if (weak.length < 3 || weak.length > 6) yield hint(rule, "weak", "Most Pokémon have 3 to 6 Weaknesses.");
}

function* stats(data: Pokemon, starting: boolean): Iterable<Problem> {
  const wrong = (message: string): Problem => error("voltage.stats", "stats", message);
  const odd = data.stats.hp % 2 === 1 || data.stats.hp === 0;
  if (odd) yield wrong(`HP is doubled, so it is an even number above 0, not ${data.stats.hp}.`);
  if (!starting) return;
  for (const stat of STATS) {
    if (data.stats[stat] < BASE_STATS[stat])
      yield wrong(`${STAT_NAMES[stat]} is at least ${BASE_STATS[stat]}.`);
  }
  const left = STARTING_POINTS - pointsSpent(data.stats);
  if (!odd && left > 0) yield wrong(`Spend ${plural(left, "more point")}: a starter has ${STARTING_POINTS}.`);
  if (!odd && left < 0)
    yield wrong(`That is ${plural(-left, "point")} too many: a starter has ${STARTING_POINTS}.`);
  if (isHurt(data)) yield wrong("A starter has no damage.");
}

function* moves(data: Pokemon, starting: boolean): Iterable<Problem> {
  const rule = "voltage.moves";
  if (starting && data.moves.length !== 2) {
    yield error(rule, "moves", `A starter knows two Moves, and this one has ${data.moves.length}.`);
  }
  if (repeats(data.moves.map((move) => move.name.trim().toLowerCase()).filter(Boolean))) {
    yield error(rule, "moves", "Two Moves have the same name.");
  }
  for (const [index, move] of data.moves.entries()) {
    const flaw = flawOf(move);
    if (flaw) yield error(rule, `moves.${index}`, flaw);
  }
  if (data.moves.length > 0 && data.moves.every((move) => move.category === "Status")) {
    yield hint(rule, "moves", "With only Status Moves, it can never make a foe faint.");
  }
}

function flawOf({ name, category, style, stat }: Move): string | undefined {
  if (!name.trim()) return "Name this Move.";
  if (isAlwaysStatus(style) && category !== "Status")
    return `${name} is ${style}, so it must be a Status Move.`;
  if (style === "Finisher" && category === "Status")
    return `${name} is a Finisher, so it can't be a Status Move.`;
  if (namesStat(style) && !stat) return `${name} is ${style}, so it must name a stat.`;
  if (style === "Harassing" && stat === "hp") return `${name} is Harassing, so it can't name HP.`;
}

function* assists(data: Pokemon, starting: boolean): Iterable<Problem> {
  const wrong = (message: string): Problem => error("voltage.assists", "assists", message);
  if (starting && (data.assists.length !== 1 || data.assists[0]?.rank !== 1)) {
    yield wrong("A starter has one Assist, at rank 1.");
  } else if (data.assists.some(({ rank }) => rank < 1)) yield wrong("An Assist's rank is at least 1.");
  if (repeats(data.assists.map(({ name }) => name))) yield wrong("List each Assist once.");
}

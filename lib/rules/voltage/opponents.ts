import { pickOne, type Dice } from "../core/dice";
import { shareOut, within, type Opponents } from "../core/opponents";
import type { Options } from "../core/options";
import { must } from "../core/json";
import { asKind } from "../core/sheet";
import type { Dex, Species } from "./pokedex";
import { FULL_DEX } from "./pokedex/all";
import { dexOf } from "./pokedex/campaign";
import { suggestFor } from "./pokedex/suggest";
import { randomCharacter } from "./sheets/pokemon";
import {
  BASE_STATS,
  blankPokemon,
  MAX_LEVEL,
  MAX_STAT,
  pointsSpent,
  POKEMON,
  STARTING_LEVEL,
  STARTING_POINTS,
  type Pokemon,
} from "./sheets/pokemon-data";
import { perPoint, statsFrom, type Move, type Stats } from "./vocabulary";

const LEVELS_FOR_A_MOVE = 5;
const MOST_MOVES = 4;
const WILD_LOYALTIES = ["Hostile", "Unfriendly", "Neutral", "Neutral"] as const;

/** voltage.opponents */
export function pointsAt(level: number, options: Options): number {
  const gained = Math.round(((level - STARTING_LEVEL) * Number(options.levelPoints)) / 10);
  return Math.max(0, STARTING_POINTS + gained);
}

function statsWith(points: number, weights: Stats): Stats {
  const shares = shareOut(points, weights);
  return statsFrom((stat) => Math.min(MAX_STAT, BASE_STATS[stat] + shares[stat] * perPoint(stat)));
}

/** Points in an attack stat that its first Move doesn't use would be wasted, so the other gets them. */
function weightsOf(species: Species, first: Move): Stats {
  const leaning = species.leaning ?? FULL_DEX.find(species.name)?.leaning ?? statsFrom(() => 1);
  const both = leaning.attack + leaning.spAttack;
  const [main, spare] = [0.85 * both, 0.15 * both];
  const special = first.category === "Special";
  return { ...leaning, attack: special ? spare : main, spAttack: special ? main : spare };
}

function movesAt(level: number, species: Species, first: Move[]): Move[] {
  const count = within(2 + Math.floor((level - STARTING_LEVEL) / LEVELS_FOR_A_MOVE), 2, MOST_MOVES);
  const latestFirst = species.moves
    .filter(({ name }) => !first.some((move) => move.name === name))
    .toReversed();
  const usable = (move: Move): number => Number(move.category === first[0]?.category);
  const more = latestFirst.toSorted((a, b) => usable(b) - usable(a));
  return [...first, ...more.map((move) => ({ ...move }))].slice(0, count);
}

function pokemonAt(species: Species, level: number, dex: Dex, options: Options, dice: Dice): Pokemon {
  const suggested = suggestFor(species, dex);
  return {
    ...blankPokemon(),
    ...suggested,
    ...randomCharacter(dice),
    name: species.name,
    species: species.name,
    level,
    stats: statsWith(pointsAt(level, options), weightsOf(species, must(suggested.moves[0]))),
    moves: movesAt(level, species, suggested.moves),
  };
}

function atLevel(data: Pokemon, level: number, options: Options): Pokemon {
  if (level === data.level) return data;
  const points = pointsSpent(data.stats) + pointsAt(level, options) - pointsAt(data.level, options);
  const spent = statsFrom((stat) => (data.stats[stat] - BASE_STATS[stat]) / perPoint(stat));
  return {
    ...data,
    level,
    stats: statsWith(Math.max(0, Math.round(points)), spent),
    damage: statsFrom(() => 0),
  };
}

export const opponents: Opponents = {
  rule: "voltage.opponents",
  kindLabel: "Species",
  kinds: (facts) => dexOf(facts).species.map(({ name }) => name),
  spelling: (typed, facts) => dexOf(facts).find(typed)?.name,
  advice: "Later generations come with a house rule, and you can add a species of your own.",
  strengths: () => ({ label: "Level", least: 1, most: MAX_LEVEL, usual: STARTING_LEVEL }),
  make({ kind, strength, wild }, facts, dice) {
    const dex = dexOf(facts);
    const data = pokemonAt(must(dex.find(kind)), strength, dex, facts.options, dice);
    return { kind: POKEMON.id, data: wild ? { ...data, loyalty: pickOne(dice, WILD_LOYALTIES) } : data };
  },
  scaled(sheet, factor, options) {
    const { data } = must(asKind(POKEMON, sheet));
    return factor === 1 ? data : atLevel(data, within(data.level * factor, 1, MAX_LEVEL), options);
  },
  strengthOf: ({ data }) => `Level ${(data as Pokemon).level}`,
  another(sheet) {
    const data = asKind(POKEMON, sheet)?.data;
    return data && { ...data, damage: statsFrom(() => 0) };
  },
};

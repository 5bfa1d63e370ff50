import * as z from "zod";
import { sum } from "../../core/words";
import {
  ASSISTS,
  CATEGORIES,
  LOYALTIES,
  perPoint,
  STATS,
  statsFrom,
  STYLES,
  ALL_TYPES,
  type Stats,
} from "../vocabulary";

export const MAX_STAT = 200;
export const MAX_LEVEL = 100;
export const MAX_MOVES = 24;
export const STARTING_LEVEL = 5;
export const STARTING_POINTS = 5;
/** voltage.stats, with HP already doubled. */
export const BASE_STATS: Stats = { hp: 4, attack: 1, defense: 2, speed: 1, spAttack: 1, spDefense: 2 };

const amount = z.int().min(0).max(MAX_STAT);
const types = z.array(z.enum(ALL_TYPES)).max(ALL_TYPES.length);

export const statsSchema = z.record(z.enum(STATS), amount);

export const pokemonSchema = z.object({
  name: z.string().max(60),
  species: z.string().max(40),
  level: z.int().min(0).max(999),
  types,
  loyalty: z.enum(LOYALTIES),
  demeanor: z.string().max(300),
  need: z.string().max(300),
  quirk: z.string().max(300),
  weak: types,
  resist: types,
  /** Each stat's maximum. */
  stats: statsSchema,
  /** voltage.faint: what battles have taken, until Downtime or a rest. */
  damage: statsSchema,
  moves: z
    .array(
      z.object({
        name: z.string().max(40),
        category: z.enum(CATEGORIES),
        type: z.enum(ALL_TYPES),
        style: z.enum(STYLES).nullable(),
        stat: z.enum(STATS).nullable(),
      }),
    )
    .max(MAX_MOVES),
  assists: z.array(z.object({ name: z.enum(ASSISTS), rank: z.int().min(0).max(99) })).max(ASSISTS.length),
  notes: z.string().max(5000),
});
export type Pokemon = z.infer<typeof pokemonSchema>;

/** Enough for `asKind` and `sheetsOf`, without the Pokédex that the whole sheet kind brings. */
export const POKEMON = { id: "pokemon", schema: pokemonSchema } as const;

export function blankPokemon(): Pokemon {
  return {
    name: "",
    species: "",
    level: STARTING_LEVEL,
    types: [],
    loyalty: "Friendly",
    demeanor: "",
    need: "",
    quirk: "",
    weak: [],
    resist: [],
    stats: { ...BASE_STATS },
    damage: statsFrom(() => 0),
    moves: [],
    assists: [],
    notes: "",
  };
}

export function pointsSpent(stats: Stats): number {
  return sum(STATS.map((stat) => (stats[stat] - BASE_STATS[stat]) / perPoint(stat)));
}

export function currentStats({ stats, damage }: Pokemon): Stats {
  return statsFrom((stat) => Math.max(0, stats[stat] - damage[stat]));
}

export function isHurt({ damage }: Pokemon): boolean {
  return STATS.some((stat) => damage[stat] > 0);
}

/** voltage.testing: types, Weaknesses, Resistances and Moves are won in battle, not read off the sheet. */
export function publicPokemon(data: Pokemon): Pokemon {
  const { name, species, level, loyalty, demeanor, need, quirk, stats, damage, assists } = data;
  return { ...blankPokemon(), name, species, level, loyalty, demeanor, need, quirk, stats, damage, assists };
}

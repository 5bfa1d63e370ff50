import { must } from "../../core/json";
import { TYPES, type Move, type Type } from "../vocabulary";
import extract from "./pokedex.json" with { type: "json" };

export interface Species {
  number: number;
  name: string;
  types: Type[];
  /** A "starter" is the first of three stages. */
  tier: "starter" | "legendary" | "other";
  evolutions: string[];
  /** What it learns first, each with the nearest Voltage style. */
  moves: Move[];
}

/** What bin/extract-pokedex.ts writes. */
interface Extract {
  chart: number[][];
  moves: [Move["name"], Move["category"], Move["type"], Move["style"], Move["stat"]][];
  species: [string, Type[], Species["tier"], number[], number[]][];
}

const data = extract as unknown as Extract;
const MOVES = data.moves.map(([name, category, type, style, stat]): Move => ({
  name,
  category,
  type,
  style,
  stat,
}));

export const SPECIES: Species[] = data.species.map(([name, types, tier, evolutions, moves], index) => ({
  number: index + 1,
  name,
  types,
  tier,
  evolutions: evolutions.map((number) => must(data.species[number - 1])[0]),
  moves: moves.map((move) => must(MOVES[move])),
}));

function plain(text: string): string {
  return text
    .replace("♀", "f")
    .replace("♂", "m")
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}

const BY_NAME = new Map(SPECIES.map((species) => [plain(species.name), species]));

/** Capitals, accents and punctuation don't matter. */
export function findSpecies(name: string): Species | undefined {
  return BY_NAME.get(plain(name));
}

/** By name, number or type. Names that start with the text come first; no text lists the usual starters. */
export function searchSpecies(text: string): Species[] {
  const wanted = plain(text);
  if (!text.trim()) return SPECIES.filter((species) => species.tier === "starter");
  if (!wanted) return [];
  const starts: Species[] = [];
  const rest: Species[] = [];
  for (const [name, species] of BY_NAME) {
    if (name.startsWith(wanted) || species.number === Number(wanted)) starts.push(species);
    else if (name.includes(wanted) || species.types.some((type) => plain(type) === wanted))
      rest.push(species);
  }
  return [...starts, ...rest];
}

/** The video games' multiplier for an attack against these types. */
export function effectiveness(attack: Type, types: Type[]): number {
  const row = must(data.chart[TYPES.indexOf(attack)]);
  return types.reduce((product, type) => product * must(row[TYPES.indexOf(type)]), 1);
}

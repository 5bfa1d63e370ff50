import { readExtract } from "./dex";
import extract from "./pokedex.json" with { type: "json" };

export type { Dex, Species } from "./dex";

/** The 649 species of the game as it was written. */
export const AUTHORS_DEX = readExtract(extract);

export const { species: SPECIES, find: findSpecies } = AUTHORS_DEX;

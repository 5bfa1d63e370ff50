import type { KnownSpecies, Likeness } from "../../core/likeness";
import type { Pokemon } from "../sheets/pokemon-data";
import emblems from "./emblems.json" with { type: "json" };
import { findSpecies, SPECIES } from "./index";

/** Model-labelled, by each species' shape. */
const EMBLEMS: Record<string, string> = emblems;

export function knownSpecies(): KnownSpecies[] {
  return SPECIES.map(({ name, number }) => ({ species: name, number, emblem: EMBLEMS[name] }));
}

/** Its types are secret, so they have no part in this. */
export function pokemonLikeness({ species }: Pokemon): Likeness {
  const known = findSpecies(species);
  return known ? { species: known.name, emblem: EMBLEMS[known.name] } : { species };
}

import type { KnownSpecies, Likeness } from "../../core/likeness";
import type { Facts } from "../../core/world";
import type { Pokemon } from "../sheets/pokemon-data";
import emblems from "./emblems.json" with { type: "json" };
import { FULL_DEX } from "./all";
import { dexOf } from "./campaign";

/** Model-labelled, by each species' shape. */
const EMBLEMS: Record<string, string> = emblems;

/** A regional form has the shape of the species that it is a form of. */
const emblemFor = (name: string): string | undefined =>
  EMBLEMS[name] ?? EMBLEMS[name.replace(/-(Alola|Galar|Hisui|Paldea).*/, "")];

export function knownSpecies(facts: Facts): KnownSpecies[] {
  return dexOf(facts).species.map(({ name, number }) => ({
    species: name,
    ...(number > 0 && { number }),
    emblem: emblemFor(name),
  }));
}

/** Its types are secret, so they have no part in this. */
export function pokemonLikeness({ species }: Pokemon): Likeness {
  const known = FULL_DEX.find(species);
  return known ? { species: known.name, emblem: emblemFor(known.name) } : { species };
}

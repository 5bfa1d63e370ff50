import * as z from "zod";
import type { Options } from "../../core/options";
import { defineRecord } from "../../core/record";
import type { Facts } from "../../core/world";
import { pokemonSchema, statsSchema } from "../sheets/pokemon-data";
import { FULL_DEX } from "./all";
import { withOwn, type Dex, type OwnSpecies } from "./dex";
import { AUTHORS_DEX } from "./index";

const { species: speciesName, types, moves } = pokemonSchema.shape;

export const ownSpeciesSchema = z.object({
  number: z.int(),
  name: speciesName.min(1),
  types: types.min(1, "Pick a type for it.").max(2),
  tier: z.enum(["starter", "legendary", "other"]),
  evolvesFrom: speciesName,
  evolutions: z.array(speciesName).max(10),
  moves,
  leaning: statsSchema,
}) satisfies z.ZodType<OwnSpecies>;

/** Kept under its `plainName`. Sheets and encounter tables hold its name, so a rename rewrites them. */
export const ownSpeciesRecord = defineRecord<OwnSpecies>({
  kind: "ownSpecies",
  version: 1,
  key: "name",
  schema: ownSpeciesSchema,
  ids: [],
});

/** Null if the GM has added none. */
export function ownSpecies(facts: Facts): OwnSpecies[] | null {
  const own = ownSpeciesRecord.all(facts).map(({ data }) => data);
  return own.length > 0 ? own : null;
}

export function dexFor(options: Options, own: OwnSpecies[] | null): Dex {
  return withOwn(options.dex === "all" ? FULL_DEX : AUTHORS_DEX, own);
}

export function dexOf(facts: Facts): Dex {
  return dexFor(facts.options, ownSpecies(facts));
}

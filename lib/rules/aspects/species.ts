import * as z from "zod";
import type { Dice } from "../core/dice";
import type { Effect } from "../core/effect";
import { must } from "../core/json";
import type { KnownSpecies } from "../core/likeness";
import { defineRecord } from "../core/record";
import { refuse, type Refusal } from "../core/refusal";
import type { Facts } from "../core/world";
import { entryLack } from "./agreement";
import { sameWord, TRAITS_OF_A_SPECIES } from "./vocabulary";

const entry = z.object({ name: z.string(), aspects: z.array(z.string()), traits: z.array(z.string()) });
export type Entry = z.infer<typeof entry>;

const speciesSchema = z.object({
  /** What the table is writing. */
  written: entry,
  /** What it last agreed on, which is what play uses. */
  agreed: entry.nullable(),
  /** The players who agree with `written`. */
  ayes: z.array(z.string()),
  /** Counts the edits, so that nobody agrees to words that they haven't seen. */
  edition: z.number(),
});
export type Species = z.infer<typeof speciesSchema> & { id: string };

export const speciesRecord = defineRecord({
  kind: "species",
  version: 1,
  key: "id",
  schema: speciesSchema,
  ids: ["ayes"],
});

/** An agreed species. */
export type Breed = Entry & { id: string };

export function allSpecies(facts: Facts): Species[] {
  return speciesRecord.all(facts).map(({ id, data }) => ({ ...data, id }));
}

export function knownSpecies(facts: Facts): KnownSpecies[] {
  return allSpecies(facts).map(({ id, agreed, written }) => {
    const { name, aspects } = agreed ?? written;
    return { species: name, words: aspects, recordId: id };
  });
}

export function findSpecies(facts: Facts, id: string): Species | undefined {
  const data = speciesRecord.get(facts, id);
  return data && { ...data, id };
}

export function speciesEffect({ id, ...data }: Species): Effect {
  return speciesRecord.put(id, data);
}

export function breedsOf(facts: Facts): Breed[] {
  return allSpecies(facts).flatMap(({ id, agreed }) => (agreed ? { ...agreed, id } : []));
}

export const NO_SUCH_SPECIES: Refusal = refuse("aspects.aspects", "That species isn't in the bestiary.");

/** The species as it may be rolled on, or what it lacks. */
export function breedOf(species: Species | undefined): Breed | Refusal {
  if (!species) return NO_SUCH_SPECIES;
  if (species.agreed) return { ...species.agreed, id: species.id };
  const lack = entryLack(species.written);
  return lack
    ? refuse("aspects.personality", lack)
    : refuse("aspects.aspects", `The table has yet to agree on ${species.written.name}.`);
}

/** aspects.personality: rolls until the trait is one that the mon doesn't have. */
export function rollTrait(breed: Breed, dice: Dice, { besides = "", secret = false } = {}): string {
  let purpose = besides ? "Second trait" : "First trait";
  for (;;) {
    const trait = must(breed.traits[must(dice.roll(1, TRAITS_OF_A_SPECIES, purpose, secret)[0]) - 1]);
    if (!sameWord(trait, besides)) return trait;
    purpose = "Second trait again, as that was the first";
  }
}

import type { Dice } from "../core/dice";
import type { Effect } from "../core/effect";
import { must, sameJson } from "../core/json";
import { refuse, type Refusal } from "../core/refusal";
import { listOf, plural } from "../core/words";
import type { Facts } from "../core/world";
import { sameWord, TRAITS_OF_A_SPECIES } from "./vocabulary";

export const SPECIES = "species";

export interface Entry {
  name: string;
  aspects: string[];
  traits: string[];
}

export interface Species {
  id: string;
  /** What the table is writing. */
  written: Entry;
  /** What it last agreed on, which is what play uses. */
  agreed: Entry | null;
  /** The players who agree with `written`. */
  ayes: string[];
  /** Counts the edits, so that nobody agrees to words that they haven't seen. */
  edition: number;
}

/** An agreed species. */
export type Breed = Entry & { id: string };

export function allSpecies(facts: Facts): Species[] {
  return facts.records(SPECIES).map(({ id, data }) => ({ ...(data as Species), id }));
}

export function findSpecies(facts: Facts, id: string): Species | undefined {
  const data = facts.record(SPECIES, id) as Species | undefined;
  return data && { ...data, id };
}

export function speciesEffect({ id, ...data }: Species): Effect {
  return { type: "record", kind: SPECIES, id, data };
}

export function breedsOf(facts: Facts): Breed[] {
  return allSpecies(facts).flatMap(({ id, agreed }) => (agreed ? { ...agreed, id } : []));
}

/** What keeps this entry a draft, or null. */
export function entryLack({ name, aspects, traits }: Entry): string | null {
  const short = TRAITS_OF_A_SPECIES - traits.length;
  const needs = [
    ...(aspects.length === 0 ? ["an aspect"] : []),
    ...(short > 0 ? [plural(short, "more trait")] : []),
  ];
  return needs.length > 0 ? `${name} is still a draft: it needs ${listOf(needs)}.` : null;
}

export function standingOf({ written, agreed }: Species): "draft" | "proposed" | "agreed" {
  return entryLack(written) ? "draft" : sameJson(written, agreed) ? "agreed" : "proposed";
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

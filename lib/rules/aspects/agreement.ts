import { sameJson } from "../core/json";
import { listOf, plural } from "../core/words";
import type { Entry, Species } from "./species";
import { TRAITS_OF_A_SPECIES } from "./vocabulary";

// Apart from the record, so that the bestiary's screens load without zod.

/** What keeps this entry a draft, or null. */
export function entryLack({ name, aspects, traits }: Entry): string | null {
  const short = TRAITS_OF_A_SPECIES - new Set(traits.map((trait) => trait.toLowerCase())).size;
  const needs = [
    ...(aspects.length === 0 ? ["an aspect"] : []),
    ...(short > 0 ? [plural(short, "more trait")] : []),
  ];
  return needs.length > 0 ? `${name} is still a draft: it needs ${listOf(needs)}.` : null;
}

export function agreementOf({ written, agreed }: Species): "draft" | "proposed" | "agreed" {
  return entryLack(written) ? "draft" : sameJson(written, agreed) ? "agreed" : "proposed";
}

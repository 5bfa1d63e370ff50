"use client";

import { createContext, use } from "react";
import type { Offer } from "@/lib/rules/core/choice";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { must } from "@/lib/rules/core/json";
import type { Line } from "@/lib/rules/core/procedure";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Values } from "./field-inputs";

/** The choice being made in a procedure, shared by its board and its panel of choices. */
export interface Choosing {
  /** Empty in a replay. */
  offers: Offer[];
  /** The choice whose fields are being filled, and what they hold. */
  selected: Offer | null;
  values: Values;
  busy: boolean;
  refusal: Refusal | null;
  /** Real dice that the last command still needs. */
  needs: FacesNeeded | null;
  /** Whether this player is rolling real dice. Null unless the house rules allow it. */
  realDice: { on: boolean; set(on: boolean): void } | null;
  /** What pops over the board from the latest step. `id` changes with each step. */
  pops: { id: number; items: NonNullable<Line["pops"]> };
  /** Opens a choice, or makes it at once if it has no fields and no warning. Null closes it. */
  select(offer: Offer | null, values?: Values): void;
  setValues(values: Values): void;
  /** Makes a choice in one go. Its other fields take their defaults. */
  send(offer: Offer, values?: Values): Promise<boolean>;
  giveFaces(faces: number[]): void;
}

export const ChoosingContext = createContext<Choosing | null>(null);

export function useChoosing(): Choosing {
  return must(use(ChoosingContext), "The procedure");
}

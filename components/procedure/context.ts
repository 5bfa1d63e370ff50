"use client";

import { createContext, use } from "react";
import type { Offer, Value } from "@/lib/rules/core/choice";
import type { FacesNeeded } from "@/lib/rules/core/dice";
import { must } from "@/lib/rules/core/json";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Action } from "../ui/use-action";
import type { Values } from "@/lib/rules/core/answers";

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
  /** How many choices this page has made. */
  made: number;
  /** Opens a choice, or makes it at once if it has no fields and no warning. Null closes it. */
  select(offer: Offer | null, values?: Values): void;
  /** Fills a field of the open choice. In a battle, a target that completes the choice makes it. */
  answer(name: string, value: Value): void;
  /** Makes a choice in one go. Its other fields take their defaults. */
  send(offer: Offer, values?: Values): Promise<boolean>;
  /** Runs something else that belongs to the choosing, and shows its refusal in the same place. */
  attempt: Action["run"];
  giveFaces(faces: number[]): void;
}

const ignore = (): void => {};

/** With nothing to choose. */
export const IDLE: Choosing = {
  ...{
    offers: [],
    selected: null,
    values: {},
    busy: false,
    refusal: null,
    needs: null,
    realDice: null,
    made: 0,
  },
  ...{
    select: ignore,
    answer: ignore,
    giveFaces: ignore,
    send: async () => false,
    attempt: async () => null,
  },
};

export const ChoosingContext = createContext<Choosing | null>(null);

export function useChoosing(): Choosing {
  return must(use(ChoosingContext), "The procedure");
}

import type { ZodType } from "zod";
import type { Effect } from "./effect";
import type { Person } from "./people";
import type { Refusal } from "./refusal";
import type { World } from "./world";

export interface DeedResult {
  effects: Effect[];
  /** Said to the one who did it: "Attack is now 5." */
  message: string;
}

/**
 * Something done between battles in one step: a purchase, a capture, a rest, starting a wager.
 * A screen sends `Sent`, and the schema makes `Input` of it.
 */
export interface Deed<Id extends string = string, Input = unknown, Sent = unknown> {
  id: Id;
  /** "player" includes the GMs. `run` checks whose sheet it is. */
  by: "gm" | "player";
  input: ZodType<Input, Sent>;
  run(input: Input, person: Person, world: World): DeedResult | Refusal;
}

export function defineDeed<Id extends string, Input, Sent>(
  deed: Deed<Id, Input, Sent>,
): Deed<Id, Input, Sent> {
  return deed;
}

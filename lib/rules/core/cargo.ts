import type { ZodType } from "zod";
import type { Effect } from "./effect";
import type { Refusal } from "./refusal";
import type { Sheet } from "./sheet";
import type { Facts, World } from "./world";

export interface CargoItem<Data = unknown> {
  id: string;
  name: string;
  data: Data;
}

export interface Unpacked {
  effects: Effect[];
  /** For the ids that packed sheets and tables hold: the one that each has here. */
  ids?: Record<string, string>;
  /** The names of those that the campaign has already. It keeps its own. */
  kept: string[];
}

/** Something of a game's own that a pack can carry, such as abilities or species. */
export interface Cargo<Data = unknown> {
  /** In the plural. */
  label: string;
  schema: ZodType<Data>;
  list(facts: Facts): CargoItem<Data>[];
  /** Whether this sheet can't do without it. */
  neededBy(sheet: Sheet, item: CargoItem<Data>): boolean;
  unpack(items: CargoItem<Data>[], world: World): Unpacked | Refusal;
}

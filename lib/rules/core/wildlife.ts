import type { Link } from "./effect";
import type { Opponents } from "./opponents";
import type { Facts } from "./world";

/** Something that an area can list: a species, or an NPC's sheet. */
export interface Dweller {
  id: string;
  name: string;
  /** The version of its picture. */
  picture: number;
  note?: string;
}

/** What one game's areas are stocked from. */
export interface Wildlife {
  /** The rule that says what an area must list. */
  rule: string;
  dwellers(facts: Facts): Dweller[];
  /** Tells a GM how to get more of them. */
  advice: string;
  /** What was last met in the area of this name, for its GM. */
  lastMet(area: string, facts: Facts): { text: string; link: Link } | undefined;
  /** Makes those that are listed by kind and strength. */
  opponents?: Opponents;
}

import type { Choice, RawCommand } from "../choice";
import type { Decision } from "../procedure";
import type { Facts, World } from "../world";

/** table.orders */
export const ORDER_LIMITS = { steps: 6, conditions: 3, rounds: 30 };

export const SHARES = {
  half: { share: 1 / 2, name: "half" },
  third: { share: 1 / 3, name: "a third" },
  quarter: { share: 1 / 4, name: "a quarter" },
};

export interface Condition {
  /** The combatant whose health is watched. */
  whose: string;
  under: keyof typeof SHARES;
  /** Null calls the player. */
  command: RawCommand | null;
}

/** What one combatant does. The first condition that holds comes before the next step, and doesn't use it up. */
export interface Order {
  who: string;
  steps: RawCommand[];
  /** After the last step: start again, keep to the last, or call the player. */
  afterwards: "again" | "last" | "call";
  conditions: Condition[];
}

export interface Plan {
  orders: Order[];
  rounds: number;
}

/** All that a plan may know of a battle. It is made from its seat's view. */
export interface Situation {
  round: number;
  /** Those who can still fight. `health` runs from 1 down to 0, and is null where the game has none. */
  standing: { id: string; name: string; health: number | null }[];
  /** What the game would have a player woken for, each as a sentence. */
  alarms: string[];
}

/** How far a plan has got. */
export interface Progress {
  /** The rounds of its first and latest actions. Null until it has acted. */
  span: { first: number; latest: number } | null;
  actions: number;
  /** By combatant: how many steps it has taken. */
  taken: Record<string, number>;
  /** As things last stood. */
  standing: { id: string; name: string }[];
  alarms: string[];
}

/** What standing orders need of a procedure. */
export interface Planning<State> {
  /** The combatant whose ordinary turn this decision is. */
  actorOf(state: State, decision: Decision): string | undefined;
  situation(state: State, seat: string, facts: Facts): Situation;
  /** What each of the seat's combatants could choose at its next turn. */
  outlook(state: State, seat: string, world: World): Outlook[];
}

export interface Outlook {
  who: string;
  choices: Choice[];
}

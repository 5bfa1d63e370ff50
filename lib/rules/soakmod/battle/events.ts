import type { GameEvent } from "../../core/procedure";
import type { Pool } from "../pools";
import type { Size, Status, Style } from "../vocabulary";

export interface Named {
  id: string;
  name: string;
}

/** Dice and what is added to them. */
export interface Total {
  dice: string;
  faces: number[];
  adds: { amount: number; why: string }[];
  total: number;
}

/** The things that happen with no arithmetic, each with its rule. */
export const HAPPENINGS = {
  close: "soakmod.range",
  dive: "soakmod.fly",
  away: "soakmod.range",
  fly: "soakmod.fly",
  land: "soakmod.fly",
  "stand-firm": "soakmod.stand-firm",
  "hold-back": "soakmod.hold-back",
  "held-turn": "soakmod.hold-back",
  "held-lost": "soakmod.hold-back",
  pass: "soakmod.hold-back",
  digivolve: "soakmod.digivolve",
  clash: "soakmod.clash",
  pin: "soakmod.clash",
  "pin-holds": "soakmod.clash",
  "let-go": "soakmod.clash",
  struggle: "soakmod.clash",
  "clash-ends": "soakmod.clash",
  toss: "soakmod.toss",
  "knocked-down": "soakmod.toss",
  "pin-fall": "soakmod.pin-fall",
  "pin-turn-lost": "soakmod.pin-fall",
  "pulls-out": "table.sides",
  "status-fall": "soakmod.status-fall",
  "fall-turn-lost": "soakmod.status-fall",
  "comes-down": "soakmod.status-fall",
  underneath: "soakmod.fall-on",
  "stun-turn-lost": "soakmod.status",
  immune: "soakmod.status",
  out: "soakmod.roll",
} as const;
export type Happening = keyof typeof HAPPENINGS;

export type BattleEvent = GameEvent &
  (
    | { type: "happening"; what: Happening; who: Named; other: string | null }
    | { type: "initiative"; who: Named; roll: Total }
    | {
        type: "attack";
        who: Named;
        target: Named;
        attack: string;
        style: Style;
        hitOn: number;
        offense: { pool: Pool; faces: number[]; successes: number };
        /** Null under Crash. */
        defense: { pool: Pool; faces: number[]; successes: number } | null;
        damage: number;
      }
    | { type: "status"; who: Named; status: Status; on: boolean }
    | {
        type: "control";
        winner: Named;
        loser: Named;
        /** Each try, ties first. None if a status settled it. */
        tries: { winner: Total; loser: Total }[];
        falling: boolean;
      }
    | { type: "impact"; cause: "fall" | "toss"; who: Named; roll: Total; damage: number }
    | { type: "slam"; who: Named; slammer: string; sizes: [Size, Size]; damage: number }
  );

export function named({ id, name }: Named): Named {
  return { id, name };
}

export function happening(what: Happening, who: Named, other: string | null = null): BattleEvent {
  return { type: "happening", rules: [HAPPENINGS[what]], what, who: named(who), other };
}

import type { GameEvent } from "../core/procedure";
import type { Hit } from "./damage";
import type { Stats } from "./stats";

export interface Named {
  id: string;
  name: string;
}

export interface Rolled {
  dice: string[];
  faces: number[];
  total: number;
}

/** The things that happen with no arithmetic, each with its rule. */
export const HAPPENINGS = {
  technique: "portal.action",
  second: "portal.second-action",
  skipped: "portal.second-action",
  block: "portal.block",
  rest: "portal.rest",
  item: "portal.item",
  "used-up": "portal.item",
  readied: "portal.item",
  lapsed: "portal.item",
  grab: "portal.grab",
  reposition: "portal.reposition",
  "let-go": "portal.disengage",
  "hold-on": "portal.disengage",
  "walks-away": "portal.disengage",
  talk: "portal.talk",
  asks: "portal.action",
  denied: "portal.action",
  translated: "portal.translation",
  condition: "portal.translation",
  "wears-off": "portal.translation",
  text: "portal.translation",
  noted: "portal.translation",
  severed: "portal.sever",
  "near-death": "portal.near-death",
  dropped: "portal.near-death",
  overexerted: "portal.overexertion",
  dies: "portal.death",
  "no-gain": "portal.recovery",
} as const;
export type Happening = keyof typeof HAPPENINGS;

export type PortalEvent = GameEvent &
  (
    | { type: "happening"; what: Happening; who: Named; about: string }
    | { type: "hit"; who: Named; source: string; roll: Rolled; hit: Hit; health: number }
    | { type: "heal"; who: Named; roll: Rolled; coin: number | null; healed: number; health: number }
    | { type: "energy"; who: Named; why: string; roll: Rolled | null; change: number; energy: number }
    | { type: "recovery"; who: Named; before: Stats; after: Stats }
    | { type: "disengage"; who: Named; face: number; speed: number }
  );

export function named({ id, name }: Named): Named {
  return { id, name };
}

export function happening(what: Happening, who: Named, about = ""): PortalEvent {
  return { type: "happening", rules: [HAPPENINGS[what]], what, who: named(who), about };
}

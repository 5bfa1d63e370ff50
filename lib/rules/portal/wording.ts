import { plural, signed } from "../core/words";
import {
  isOnUser,
  type Item,
  type Modified,
  type Moment,
  type Move,
  type Part,
  type PartKind,
} from "./parts";
import type { Passive } from "./parts";

export const PART_NAMES: Record<PartKind, string> = {
  damage: "Damage",
  heal: "Healing",
  energize: "Give energy",
  drain: "Drain energy",
  pierce: "Pierce",
  sever: "Sever",
  modifier: "Modifier",
  burn: "Damage each turn",
  text: "Something else",
};

export const MODIFIED_NAMES: Record<Modified, string> = {
  dealt: "damage dealt",
  taken: "damage taken",
  speed: "Speed",
  health: "maximum health",
  stamina: "Stamina",
};

export const TARGET_NAMES: Record<Move["target"], string> = {
  one: "One target",
  self: "The user",
  enemies: "All enemies",
  allies: "All allies",
};

export const MOMENT_NAMES: Record<Moment, string> = {
  start: "On entering a battle",
  turn: "As its turn starts",
  hit: "When it takes damage",
};

function lasting(turns: number): string {
  return turns === 0 ? "for the rest of the battle" : `for ${plural(turns, "turn")}`;
}

function clause(part: Part): string {
  switch (part.kind) {
    case "damage":
      return `Deals ${part.dice} damage`;
    case "heal":
      return `Heals ${part.dice}`;
    case "energize":
      return `Gives ${part.dice} energy`;
    case "drain":
      return `Drains ${part.dice} energy`;
    case "pierce":
      return `Pierce ${part.amount}: ignores each reduction of ${part.amount} or less`;
    case "sever":
      return "Severs a part on maximum damage";
    case "modifier":
      return `${signed(part.amount)} ${MODIFIED_NAMES[part.what]} ${lasting(part.turns)}`;
    case "burn":
      return `Deals ${part.dice} damage each turn ${lasting(part.turns)}`;
    case "text":
      return part.text.trim().replace(/\.$/, "");
  }
}

export function partsText(parts: Part[]): string {
  const sentence = (part: Part): string => `${clause(part)}${isOnUser(part) ? " (on the user)" : ""}`;
  const ended = (text: string): string => (text.endsWith("!") || text.endsWith("?") ? text : `${text}.`);
  return parts.map((part) => ended(sentence(part))).join(" ");
}

export function effectText({ target, parts }: Move): string {
  return `${TARGET_NAMES[target]}. ${partsText(parts)}`.trim();
}

export function moveText(move: Move): string {
  return `Cost ${move.cost}. ${effectText(move)}`;
}

export function itemLines({ use, oneTime }: Item): string[] {
  return [
    ...(use ? [`${effectText(use.move)}${use.usedUp ? " Used up." : ""}`] : []),
    ...(oneTime ? [`One-time Technique, ${oneTime.name}: ${moveText(oneTime.move)}`] : []),
  ];
}

export function passiveLines({ parts, moment, severable }: Passive): string[] {
  const line = (part: Part): string => {
    if (part.kind === "modifier") return `${signed(part.amount)} ${MODIFIED_NAMES[part.what]}.`;
    if (part.kind === "text") return `${MOMENT_NAMES[moment]}: ${partsText([part])}`;
    return part.kind === "pierce" ? partsText([part]) : `On its bearer, each turn: ${partsText([part])}`;
  };
  return [
    ...parts.map(line),
    ...severable.map((each) => `${each.name} can be severed. ${partsText(each.parts)}`.trim()),
  ];
}

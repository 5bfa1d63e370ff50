import { must } from "../../core/json";
import type { Part } from "./part-schema";

/** spheres.parts: what the GM builds abilities, and the penalties of Marks, from. */
export const TIMES = ["action", "always", "start", "roundEnd", "hits", "struck"] as const;
export const TARGETS = ["self", "ally", "enemy", "allies", "enemies"] as const;
export const CHANGES = [
  "damage",
  "heal",
  "raise",
  "lower",
  "disable",
  "evolution",
  "fusion",
  "area",
  "divided",
  "team",
] as const;

export const MOST_PARTS = 6;
export const MOST_ROUNDS = 20;

export type { Part };
export type Time = Part["when"];
export type Target = Part["whom"];
export type Change = Part["change"];

interface ChangeTerms {
  name: string;
  times: readonly Time[];
  /** The one whom it can be on, if there is no choice. */
  whom?: Target;
  amount?: { label: string; initial: number; most: number };
}

const HP = { label: "HP a level", initial: 20, most: 1_000_000 };
const PERCENT = { label: "Percent a level", initial: 20, most: 100 };

export const CHANGE_TERMS: Record<Change, ChangeTerms> = {
  damage: { name: "Take HP away", times: ["action", "start", "roundEnd", "hits", "struck"], amount: HP },
  heal: { name: "Restore HP", times: ["action", "roundEnd", "hits", "struck"], amount: HP },
  raise: { name: "Raise an attribute", times: TIMES, amount: PERCENT },
  lower: { name: "Lower an attribute", times: TIMES, amount: PERCENT },
  disable: {
    name: "Switch an ability off",
    times: ["action"],
    whom: "enemy",
    amount: { label: "Rounds a level", initial: 1, most: 10 },
  },
  evolution: { name: "Go up a stage", times: ["action"], whom: "self" },
  fusion: { name: "Fuse with an ally", times: ["action"], whom: "ally" },
  area: { name: "Hit every enemy", times: ["always"], whom: "self" },
  divided: { name: "Split an attack", times: ["always"], whom: "self" },
  team: { name: "Attack as a team", times: ["always"], whom: "self" },
};

/** One ally or enemy must be picked, or be the other party to a blow. */
const TARGETS_AT: Record<Time, readonly Target[]> = {
  action: TARGETS,
  always: ["self"],
  start: ["self", "allies", "enemies"],
  roundEnd: ["self", "allies", "enemies"],
  hits: ["self", "enemy", "allies", "enemies"],
  struck: ["self", "enemy", "allies", "enemies"],
};

export function targetsFor({ change, when }: Pick<Part, "change" | "when">): readonly Target[] {
  const { whom } = CHANGE_TERMS[change];
  return whom ? [whom] : TARGETS_AT[when];
}

export function isModifier({ change }: Pick<Part, "change">): boolean {
  return change === "raise" || change === "lower";
}

/** Such a part can be used once for each attribute, and rests while its ability is Disabled. */
export function isPowerUp({ change, whom, attribute, rounds }: Part): boolean {
  return change === "raise" && whom === "self" && attribute === "chosen" && rounds === 0;
}

/** Blanks what means nothing for this part, so that two which do the same are the same. */
export function tidied({ when, whom, change, amount, attribute, rounds }: Part): Part {
  const modifies = isModifier({ change });
  return {
    when,
    whom,
    change,
    amount: CHANGE_TERMS[change].amount ? amount : 0,
    attribute: modifies ? attribute : "attack",
    rounds: modifies && when !== "always" ? rounds : 0,
  };
}

/** The nearest part that can be run, after its time has changed. */
export function fitted(part: Part): Part {
  const targets = targetsFor(part);
  const whom = targets.includes(part.whom) ? part.whom : must(targets[0]);
  const attribute = part.attribute === "chosen" && part.when !== "action" ? "attack" : part.attribute;
  return tidied({ ...part, whom, attribute });
}

export function newPart(change: Change, when = must(CHANGE_TERMS[change].times[0])): Part {
  const whom = change === "damage" || change === "lower" ? "enemy" : "self";
  return fitted({
    when,
    whom,
    change,
    amount: CHANGE_TERMS[change].amount?.initial ?? 0,
    attribute: "attack",
    rounds: 0,
  });
}

import * as z from "zod";
import { parseFormula, type DiceFormula } from "../core/notation";
import { isRefusal, refuse, type Refusal } from "../core/refusal";

/** portal.translation: what the GM builds Techniques, items and passives from. */
export const ROLLED_KINDS = ["damage", "heal", "energize", "drain"] as const;
export const PART_KINDS = [...ROLLED_KINDS, "pierce", "sever", "modifier", "burn", "text"] as const;
export const MODIFIED = ["dealt", "taken", "speed", "health", "stamina"] as const;
export const TARGETS = ["one", "self", "enemies", "allies"] as const;
export const MOMENTS = ["start", "turn", "hit"] as const;

export const LIMITS = { parts: 6, cost: 99, amount: 99, turns: 20, text: 500, name: 60, severable: 8 };

const dice = z.string().max(40);
/** 0 is the rest of the battle. */
const turns = z.number().int().min(0).max(LIMITS.turns);
const amount = z.number().int().min(-LIMITS.amount).max(LIMITS.amount);
/** It affects the user, whoever the targets are. */
const onUser = z.boolean().optional();
const name = z.string().trim().max(LIMITS.name);

const partSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(ROLLED_KINDS), dice, onUser }),
  z.object({ kind: z.literal("burn"), dice, turns, onUser }),
  z.object({ kind: z.literal("modifier"), what: z.enum(MODIFIED), amount, turns, onUser }),
  z.object({ kind: z.literal("pierce"), amount }),
  z.object({ kind: z.literal("sever") }),
  z.object({ kind: z.literal("text"), text: z.string().max(LIMITS.text) }),
]);
const parts = z.array(partSchema).max(LIMITS.parts);

export const moveSchema = z.object({
  cost: z.number().int().min(0).max(LIMITS.cost),
  target: z.enum(TARGETS),
  parts,
});

export const passiveSchema = z.object({
  name,
  parts,
  /** When its text is shown to the GM. */
  moment: z.enum(MOMENTS),
  severable: z.array(z.object({ name, parts })).max(LIMITS.severable),
});

export const itemSchema = z.object({
  name: z.string().max(LIMITS.name),
  description: z.string().max(LIMITS.text),
  /** Without one, the GM is asked what happens. */
  use: z.object({ move: moveSchema, usedUp: z.boolean() }).nullable(),
  /** A one-time Technique that the GM has made ahead of time. */
  oneTime: z.object({ name, move: moveSchema }).nullable(),
});

export type Part = z.infer<typeof partSchema>;
export type PartKind = Part["kind"];
export type Modified = (typeof MODIFIED)[number];
export type Moment = (typeof MOMENTS)[number];
/** A Mode, an item's use or a one-time Technique, as the engine runs it. */
export type Move = z.infer<typeof moveSchema>;
export type Passive = z.infer<typeof passiveSchema>;
export type Item = z.infer<typeof itemSchema>;

/** A passive's parts last as long as it does; a severed part's, and a bonus's, act once on their bearer. */
export const PASSIVE_KINDS: PartKind[] = ["modifier", "pierce", ...ROLLED_KINDS, "text"];
export const BEARER_KINDS: PartKind[] = ["modifier", "burn", ...ROLLED_KINDS, "text"];
/** An item's effect that the GM makes up on the spot has no named part to sever. */
export const ITEM_KINDS = PART_KINDS.filter((kind) => kind !== "sever");

const RULE = "portal.translation";

export function plainItem(name: string, description = ""): Item {
  return { name, description, use: null, oneTime: null };
}

export function newPart(kind: PartKind): Part {
  switch (kind) {
    case "pierce":
      return { kind, amount: 3 };
    case "sever":
      return { kind };
    case "text":
      return { kind, text: "" };
    case "modifier":
      return { kind, what: "dealt", amount: 1, turns: 2 };
    case "burn":
      return { kind, dice: "1", turns: 3 };
    default:
      return { kind, dice: "1d4" };
  }
}

/** For dice that were checked when they were saved. */
export function formulaOf(text: string): DiceFormula {
  const formula = parseFormula(text);
  if (isRefusal(formula)) throw new Error(formula.refused);
  return formula;
}

export function isOnUser(part: Part): boolean {
  return "onUser" in part && part.onUser === true;
}

export function checkPart(part: Part): Refusal | undefined {
  if ("dice" in part) {
    const formula = parseFormula(part.dice, RULE);
    if (isRefusal(formula)) return formula;
  }
  if (part.kind === "pierce" && part.amount < 1) return refuse("portal.pierce", "Pierce must be at least 1.");
  if (part.kind === "modifier" && part.amount === 0) return refuse(RULE, "A modifier of 0 changes nothing.");
  if (part.kind === "text" && !part.text.trim()) return refuse(RULE, "Write what happens.");
}

function checkParts(list: Part[], allowed: readonly PartKind[], owner: string): Refusal | undefined {
  if (list.some(({ kind }) => !allowed.includes(kind)))
    return refuse(RULE, `${owner} can't have one of these effects.`);
  return list.map(checkPart).find(Boolean);
}

export function checkMove({ parts: list }: Move): Refusal | undefined {
  if (list.length === 0) return refuse(RULE, "Add at least one effect.");
  const needsDamage = list.some(({ kind }) => kind === "pierce" || kind === "sever");
  if (needsDamage && !list.some((part) => part.kind === "damage" && !isOnUser(part))) {
    return refuse(RULE, "Pierce and sever need damage to go with them.");
  }
  return list.map(checkPart).find(Boolean);
}

export function checkPassive({ name: title, parts: list, severable }: Passive): Refusal | undefined {
  if (!title) return refuse(RULE, "Name the passive.");
  if (list.length + severable.length === 0) return refuse(RULE, "Add an effect or a severable part.");
  if (severable.some((each) => !each.name)) return refuse("portal.sever", "Name each severable part.");
  return (
    checkParts(list, PASSIVE_KINDS, "A passive") ??
    severable.map((each) => checkParts(each.parts, BEARER_KINDS, each.name)).find(Boolean)
  );
}

export function checkPassives(passives: Passive[]): Refusal | undefined {
  const names = passives.flatMap(({ severable }) => severable.map((each) => each.name));
  const twice = names.find((each, index) => names.indexOf(each) < index);
  return (
    passives.map(checkPassive).find(Boolean) ??
    (twice ? refuse("portal.sever", `Two severable parts are called ${twice}.`) : undefined)
  );
}

export function checkItem({ name: title, use, oneTime }: Item): Refusal | undefined {
  if (!title.trim()) return refuse("portal.item", "Name the item.");
  if (oneTime && !oneTime.name) return refuse("portal.item", "Name the one-time Technique.");
  return (use && checkMove(use.move)) ?? (oneTime ? checkMove(oneTime.move) : undefined);
}

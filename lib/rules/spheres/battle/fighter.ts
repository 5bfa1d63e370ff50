import { must } from "../../core/json";
import { isModifier, type Change, type Part } from "../abilities/parts";
import { hasChange } from "../abilities/workings";
import type { Ability } from "../catalogue";
import type { Attribute, Stance } from "../vocabulary";
import type { Body, Fighter, Power } from "./types";

export function isUp(fighter: Fighter): boolean {
  return fighter.fate === "fighting" && !fighter.gone && fighter.fusedInto === null;
}

/** The fusion that a combatant is part of, or the combatant itself. */
export function hostOf(fighters: Fighter[], id: string): Fighter {
  const fighter = must(
    fighters.find((each) => each.id === id),
    "The combatant",
  );
  return fighter.fusedInto ? hostOf(fighters, fighter.fusedInto) : fighter;
}

export function foesOf(fighters: Fighter[], me: Fighter): Fighter[] {
  return fighters.filter((each) => each.side !== me.side && isUp(each));
}

export function alliesOf(fighters: Fighter[], me: Fighter): Fighter[] {
  return fighters.filter((each) => each.side === me.side && each.id !== me.id && isUp(each));
}

/** The highest level at which it has a part of this kind, not counting what is Disabled. */
export function levelIn(fighter: Fighter, change: Change): number {
  let level = 0;
  for (const power of fighter.powers) {
    if (power.offUntil === 0 && hasChange(power, change)) level = Math.max(level, power.level);
  }
  return level;
}

export function powerOf({ id, name, effect, amount, parts, text }: Ability, level: number): Power {
  return { id, name, effect, amount, ...(parts && { parts }), text, level, offUntil: 0 };
}

/** Its abilities that work just now, and the penalties of its Marks. */
export function workingPowers({ powers, penalties = [] }: Fighter): Power[] {
  return [...powers.filter(({ offUntil }) => offUntil === 0), ...penalties];
}

export function percentOf({ change, amount }: Part, level: number): number {
  return (change === "lower" ? -amount : amount) * level;
}

function constantPercent(powers: Power[], attribute: Attribute): number {
  let percent = 0;
  for (const { parts, level, offUntil } of powers) {
    if (!parts || offUntil > 0) continue;
    for (const part of parts) {
      if (part.when === "always" && part.attribute === attribute && isModifier(part))
        percent += percentOf(part, level);
    }
  }
  return percent;
}

/** spheres.parts: all percents on one attribute add up, within these bounds. The top keeps every product exact. */
const PERCENT_BOUNDS = { least: -90, most: 2000 };

function percentOn(fighter: Fighter, body: Body, attribute: Attribute): number {
  let percent = boostOf(fighter, body, attribute) + constantPercent(fighter.powers, attribute);
  if (fighter.penalties) percent += constantPercent(fighter.penalties, attribute);
  if (fighter.modifiers)
    for (const each of fighter.modifiers) if (each.attribute === attribute) percent += each.percent;
  return Math.min(PERCENT_BOUNDS.most, Math.max(PERCENT_BOUNDS.least, percent));
}

export function withOneMoreLevel(powers: Power[], ability: Ability): Power[] {
  if (!powers.some(({ id }) => id === ability.id)) return [...powers, powerOf(ability, 1)];
  return powers.map((power) => (power.id === ability.id ? { ...power, level: power.level + 1 } : power));
}

function bodyStage(fighter: Fighter, body: Body): number {
  if (body.stage === 0) return 0;
  const disabled = fighter.powers.some((power) => power.offUntil > 0 && hasChange(power, "evolution"));
  return disabled ? 0 : body.stage;
}

export function stageOf(fighter: Fighter): number {
  return Math.max(...fighter.bodies.map((body) => bodyStage(fighter, body)));
}

function boostOf(fighter: Fighter, body: Body, attribute: Attribute): number {
  const boost = body.boosts.find((each) => each.attribute === attribute);
  if (!boost) return 0;
  return fighter.powers.some(({ id, offUntil }) => id === boost.power && offUntil > 0) ? 0 : boost.percent;
}

/** spheres.stances, in halves. */
const ATTACK_HALVES: Record<Stance, number> = { Strong: 4, Normal: 2, Weak: 1 };
const DEFENSE_HALVES: Record<Stance, number> = { Strong: 1, Normal: 2, Weak: 4 };

/** spheres.damage: every multiplier goes in as a whole number, and the one division rounds down. */
export function attributeOf(fighter: Fighter, attribute: Attribute, stance: Stance = "Normal"): number {
  let hundredths = 0;
  for (const body of fighter.bodies) {
    const percent = 100 + percentOn(fighter, body, attribute);
    hundredths += body.base[attribute] * (bodyStage(fighter, body) + 1) * body.guts * percent;
  }
  const halves =
    attribute === "attack" ? ATTACK_HALVES[stance] : attribute === "defense" ? DEFENSE_HALVES[stance] : 2;
  return Math.max(attribute === "hp" ? 1 : 0, Math.floor((hundredths * halves) / 200));
}

export function hpOf(fighter: Fighter): number {
  return attributeOf(fighter, "hp") - fighter.damage;
}

export function speedOf(fighter: Fighter): number {
  return attributeOf(fighter, "speed");
}

/** The multipliers behind an attribute, for the log. */
export interface Working {
  value: number;
  parts: { base: number; stage: number; guts: number; percent: number }[];
  stance: Stance;
}

export function workingOf(fighter: Fighter, attribute: Attribute, stance: Stance): Working {
  return {
    value: attributeOf(fighter, attribute, stance),
    stance,
    parts: fighter.bodies.map((body) => ({
      base: body.base[attribute],
      stage: bodyStage(fighter, body),
      guts: body.guts,
      percent: percentOn(fighter, body, attribute),
    })),
  };
}

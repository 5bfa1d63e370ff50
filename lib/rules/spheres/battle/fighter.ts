import { must } from "../../core/json";
import type { Ability, AbilityEffect } from "../catalogue";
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

/** The highest level at which it has this effect, not counting what is Disabled. */
export function levelIn(fighter: Fighter, effect: AbilityEffect): number {
  let level = 0;
  for (const power of fighter.powers) {
    if (power.effect === effect && power.offUntil === 0) level = Math.max(level, power.level);
  }
  return level;
}

export function powerOf({ id, name, effect, amount, text }: Ability, level: number): Power {
  return { id, name, effect, amount, text, level, offUntil: 0 };
}

export function withOneMoreLevel(powers: Power[], ability: Ability): Power[] {
  if (!powers.some(({ id }) => id === ability.id)) return [...powers, powerOf(ability, 1)];
  return powers.map((power) => (power.id === ability.id ? { ...power, level: power.level + 1 } : power));
}

function bodyStage(fighter: Fighter, body: Body): number {
  if (body.stage === 0) return 0;
  const disabled = fighter.powers.some(({ effect, offUntil }) => effect === "evolution" && offUntil > 0);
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
    const percent = 100 + boostOf(fighter, body, attribute);
    hundredths += body.base[attribute] * (bodyStage(fighter, body) + 1) * body.guts * percent;
  }
  const halves =
    attribute === "attack" ? ATTACK_HALVES[stance] : attribute === "defense" ? DEFENSE_HALVES[stance] : 2;
  return Math.floor((hundredths * halves) / 200);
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
      percent: boostOf(fighter, body, attribute),
    })),
  };
}

import type { Dice } from "../core/dice";
import { isNearDeath, statOf, type Body } from "./body";
import { workOutHit, type Hit } from "./damage";
import { happening, named, type PortalEvent, type Rolled } from "./events";
import type { Moment } from "./parts";
import { grown } from "./stats";

/** Where effects happen: a battle's step, or a deed outside battle. */
export interface Table {
  dice: Dice;
  emit(event: PortalEvent): void;
  /** portal.translation: shows the GM an effect that is only text. */
  tellGm(who: Body, source: string, text: string): void;
  /** Whose turn it is. */
  acting: string | null;
  inBattle: boolean;
}

/** Where damage comes from. */
export interface Source {
  name: string;
  /** Whose damage modifiers count. Null for damage each turn, and the like. */
  attacker: Body | null;
  friendly: boolean;
  pierce: number;
}

export function showPassives(table: Table, body: Body, now: Moment): void {
  for (const { name, parts, moment } of body.passives) {
    for (const part of parts) if (moment === now && part.kind === "text") table.tellGm(body, name, part.text);
  }
}

export function die(table: Table, body: Body): void {
  Object.assign(body, { fate: "dead", health: 0 });
  table.emit({ ...happening("dies", body), rules: ["portal.near-death", "portal.death"] });
}

export function reachZero(table: Table, body: Body, friendly: boolean): void {
  body.friendlyFire = friendly;
  if (body.frail) body.fate = "dropped";
  table.emit(happening(body.frail ? "dropped" : "near-death", body));
}

/** portal.near-death */
export function takeHit(table: Table, target: Body, roll: Rolled, source: Source): Hit {
  const hit = workOutHit(roll.total, source.attacker, target, source.pierce);
  const wasNearDeath = isNearDeath(target);
  const rules = ["portal.translation"];
  if (target.block > 0) rules.push("portal.block");
  if (hit.changes.some(({ pierced }) => pierced)) rules.push("portal.pierce");
  target.block -= hit.blocked;
  target.health = Math.max(0, target.health - hit.damage);
  table.emit({
    type: "hit",
    rules,
    who: named(target),
    source: source.name,
    roll,
    hit,
    health: target.health,
  });
  if (hit.damage === 0) return hit;
  if (wasNearDeath) die(table, target);
  else if (target.health === 0) reachZero(table, target, source.friendly);
  showPassives(table, target, "hit");
  return hit;
}

/** portal.recovery, for one who has just risen above 0. */
export function recover(table: Pick<Table, "emit">, body: Body): void {
  const before = body.stats;
  if (body.friendlyFire) table.emit(happening("no-gain", body));
  else {
    body.stats = grown(before);
    table.emit({ type: "recovery", rules: ["portal.recovery"], who: named(body), before, after: body.stats });
  }
  body.friendlyFire = false;
}

/** portal.near-death-healing */
export function heal(table: Table, target: Body, roll: Rolled): void {
  const wasNearDeath = isNearDeath(target);
  const coin = wasNearDeath
    ? (table.dice.roll(1, 2, `Healing ${target.name} while Near Death`)[0] ?? null)
    : null;
  const healed = coin === 1 ? 0 : Math.max(0, Math.min(roll.total, statOf(target, "health") - target.health));
  target.health += healed;
  const rules = [wasNearDeath ? "portal.near-death-healing" : "portal.translation"];
  table.emit({ type: "heal", rules, who: named(target), roll, coin, healed, health: target.health });
  if (wasNearDeath && healed > 0) recover(table, target);
}

/** Never below 0, nor above Stamina. */
export function changeEnergy(
  table: Table,
  body: Body,
  amount: number,
  { why, rule, roll = null }: { why: string; rule: string; roll?: Rolled | null },
): void {
  const energy = Math.max(0, Math.min(body.energy + amount, statOf(body, "stamina")));
  table.emit({
    type: "energy",
    rules: [rule],
    who: named(body),
    why,
    roll,
    change: energy - body.energy,
    energy,
  });
  body.energy = energy;
}

import type { Attack } from "../form";
import type { Pool } from "../pools";
import { STYLE_RULES, type Status, type Style } from "../vocabulary";
import { happening, named } from "./events";
import { wound } from "./harm";
import { closeIn, moveAway } from "./movement";
import { poolsFor, type Pools } from "./outlook";
import { isOut } from "./scene";
import type { Fighter, State, Step } from "./types";

function rulesOf(style: Style, attacker: Fighter, attack: Attack, pools: Pools): string[] {
  const rules = [STYLE_RULES[style], "soakmod.roll"];
  if (attacker.inAir && attack.range === "Ranged") rules.push("soakmod.flight-penalty");
  if (!pools.defense) rules.push("soakmod.crash");
  if (pools.clashAttack) rules.push("soakmod.clash-attack");
  if (pools.offense.changes.length > 0 || pools.defense?.changes.length) rules.push("soakmod.pools");
  return rules;
}

function afflict(target: Fighter, status: Status, step: Step): void {
  if (status === "Stun" && target.stunImmune) return step.emit(happening("immune", target));
  if (target.statuses.includes(status)) return;
  target.statuses.push(status);
  step.emit({ type: "status", rules: ["soakmod.status"], who: named(target), status, on: true });
}

export function makeAttack(
  state: State,
  attacker: Fighter,
  { target, style, attack }: { target: Fighter; style: Style; attack: Attack },
  step: Step,
): void {
  if (style === "charge") closeIn(attacker, target, step);
  if (style === "fallback") moveAway(state, attacker, step);
  if (style === "all-out") attacker.guard = "open";
  const hitOn = Number(state.options.successOn);
  const roll = (pool: Pool, purpose: string): { pool: Pool; faces: number[]; successes: number } => {
    const faces = pool.dice > 0 ? step.world.dice.roll(pool.dice, 6, purpose) : [];
    return { pool, faces, successes: faces.filter((face) => face >= hitOn).length };
  };
  const pools = poolsFor(state.board, attacker, target, style, attack.range);
  const offense = roll(pools.offense, `${attacker.name}'s Attack dice`);
  const defense = pools.defense && roll(pools.defense, `${target.name}'s Defense dice`);
  const damage = Math.max(0, offense.successes - (defense?.successes ?? 0));
  step.emit({
    type: "attack",
    rules: rulesOf(style, attacker, attack, pools),
    who: named(attacker),
    target: named(target),
    attack: attack.name,
    style,
    hitOn,
    offense,
    defense,
    damage,
  });
  wound(target, damage, step);
  if (damage > 0 && attack.status && !isOut(target)) afflict(target, attack.status, step);
}

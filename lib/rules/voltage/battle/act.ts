import { fighterById } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { isHealing, ruleOf, type Move, type Style } from "../vocabulary";
import { changesBetween, damaged, dealsDamage, healed, stagesOf, statsUsed, type StageName } from "./damage";
import { note } from "./events";
import { teach } from "./knowledge";
import { arenaName, fieldAt } from "./layout";
import { present, victimOf } from "./positions";
import { activate, vacate } from "./turns";
import {
  ACTION_STYLES,
  SECRET_NAMES,
  type Action,
  type Aim,
  type Fighter,
  type State,
  type Step,
} from "./types";

export function performMove(state: State, user: Fighter, index: number, aim: Aim, step: Step): void {
  const move = must(user.moves[index], "The Move");
  const rule = move.style ? ruleOf(move.style) : "voltage.moves";
  activate(user, index);
  if (!user.used.includes(index)) user.used.push(index);
  user.lastMove = move.name;
  if (isHealing(move.style)) {
    const before = user.stats;
    user.stats = healed(before, user.max, move);
    step.emit(note(rule, "use", user.name, move.name));
    const changes = changesBetween(before, user.stats);
    return step.emit({ type: "heal", rules: [rule], id: user.id, name: user.name, changes });
  }
  const target = closeIn(state, user, move.style, aim, step);
  const victim = victimOf(present(state), user, target);
  step.emit(note(rule, "useOn", user.name, move.name, target.name));
  if (victim !== target) step.emit(note("voltage.covering", "covered", victim.name, target.name));
  if (dealsDamage(move)) hit(state, user, victim, move, aim, step);
  applyStyle(state, user, victim, move.style, aim, step);
  if (victim.stats.hp === 0) faint(state, victim, step);
}

export function performAction(state: State, user: Fighter, action: Action, aim: Aim, step: Step): void {
  if (action === "Guard") {
    user.guarding = must(aim.field);
    return step.emit(note("voltage.guard", "guarding", user.name, fieldAt(state.board, user.guarding).name));
  }
  if (action === "Defend") return defend(state, user, must(aim.cover), step);
  const target = closeIn(state, user, null, aim, step);
  step.emit(note("voltage.actions", "useOn", user.name, action, target.name));
  applyStyle(state, user, target, ACTION_STYLES[action], aim, step);
}

export function faint(state: State, fighter: Fighter, step: Step): void {
  step.emit(note("voltage.faint", "faint", fighter.name));
  vacate(state, fighter);
}

/** voltage.reach: a target in another Arena is reached by the turn's Shift, or by a Mobile Move's own. */
function closeIn(state: State, user: Fighter, style: Style | null, aim: Aim, step: Step): Fighter {
  const target = fighterById(state, must(aim.target));
  user.tauntedBy = null;
  if (style === "Ranged" || target.arena === user.arena) return target;
  if (style !== "Mobile") must(state.board.turn).shifted = true;
  user.arena = must(target.arena);
  const rule = style === "Mobile" ? "voltage.mobile" : "voltage.shift";
  step.emit(note(rule, "shift", user.name, arenaName(state.board, user.arena)));
  return target;
}

const STAGE_RULES: Record<StageName, string> = {
  base: "voltage.damage",
  harass: "voltage.harassing",
  stabBonus: "voltage.stab",
  stabMinimum: "voltage.stab",
  weak: "voltage.weakness",
  extra: "voltage.powerful",
  redirect: "voltage.powerful",
  resist: "voltage.resistance",
  finisher: "voltage.finisher",
};

function hit(state: State, user: Fighter, victim: Fighter, move: Move, aim: Aim, step: Step): void {
  const before = victim.stats;
  const matchup = victim.weak.includes(move.type)
    ? "weak"
    : victim.resist.includes(move.type)
      ? "resist"
      : "neutral";
  const bonus = aim.stat && aim.stat !== "none" ? aim.stat : null;
  const stab = user.types.includes(move.type);
  const stages = stagesOf({ move, user: user.stats, target: before, stab, matchup, bonus }, state.options);
  const { attack, defense } = statsUsed(move);
  victim.stats = damaged(before, must(stages.at(-1)).damage);
  if (!victim.hitBy.includes(move.type)) victim.hitBy.push(move.type);
  if (move.category !== "Status" && !user.hitWith.includes(move.type)) user.hitWith.push(move.type);
  step.emit({
    type: "hit",
    rules: stages.map(({ name }) => STAGE_RULES[name]),
    id: victim.id,
    name: victim.name,
    moveType: move.type,
    matchup,
    attack: { stat: attack, value: user.stats[attack] },
    defense: { stat: defense, value: before[defense] },
    stages,
    changes: changesBetween(before, victim.stats),
  });
}

function applyStyle(
  state: State,
  user: Fighter,
  victim: Fighter,
  style: Style | null,
  aim: Aim,
  step: Step,
): void {
  if (!style) return;
  const rule = ruleOf(style);
  const send = (who: Fighter): void => {
    if (!aim.arena || who.arena === aim.arena) return;
    who.arena = aim.arena;
    step.emit(note(rule, who === user ? "shift" : "moved", who.name, arenaName(state.board, aim.arena)));
  };
  const up = victim.stats.hp > 0;
  switch (style) {
    case "Mobile":
      return send(user);
    case "Powerful":
      return send(victim);
    case "Offensive":
      return [victim, user].forEach(send);
    case "Locking":
      if (!up) return;
      if (!victim.lastMove) return step.emit(note(rule, "nothingToLock", victim.name));
      victim.locked = victim.lastMove;
      return step.emit(note(rule, "locked", victim.name, victim.locked));
    case "Trapping":
      if (!up) return;
      victim.trapped = true;
      return step.emit(note(rule, "trapped", victim.name));
    case "Covering":
      if (aim.cover && aim.cover !== "taunt") return defend(state, user, aim.cover, step);
      if (!up) return;
      victim.tauntedBy = user.id;
      return step.emit(note(rule, "taunted", victim.name, user.name));
    case "Testing":
      step.emit(note(rule, "tested", user.name, victim.name, SECRET_NAMES[must(aim.learn)]));
      return teach(state, victim, user.side, ["types", must(aim.learn)], step);
  }
}

function defend(state: State, user: Fighter, ward: string, step: Step): void {
  user.defending = { ward, since: state.board.serial };
  step.emit(note("voltage.covering", "defending", user.name, fighterById(state, ward).name));
}

import { must } from "../../core/json";
import { diceOption, sizeModifier, tossDice } from "../options";
import { happening, named, type Total } from "./events";
import { impact, rollTotal, slam } from "./harm";
import { joinGroup, standAlone } from "./movement";
import { clashOf, figureById } from "./scene";
import type { Clash, Fighter, State, Step } from "./types";

function clashRoll(state: State, fighter: Fighter, step: Step): Total {
  const adds = [
    { amount: sizeModifier(state.options, fighter.form.size), why: `for being ${fighter.form.size}` },
    { amount: fighter.struggle, why: "for struggling" },
  ];
  return rollTotal(step, diceOption(state.options, "clashDice"), adds, `${fighter.name}'s Clash roll`);
}

/** soakmod.clash: settles who has control. */
export function rollControl(state: State, clash: Clash, falling: boolean, step: Step): void {
  const first = figureById(state.combatants, clash.controller);
  const second = figureById(state.combatants, clash.held);
  const rolls: [Total, Total][] = [];
  const byStatus = first.statuses.length > 0 !== second.statuses.length > 0;
  let lead = byStatus ? second.statuses.length - first.statuses.length : 0;
  while (lead === 0) {
    const pair: [Total, Total] = [clashRoll(state, first, step), clashRoll(state, second, step)];
    rolls.push(pair);
    lead = pair[0].total - pair[1].total;
  }
  const [winner, loser] = lead > 0 ? [first, second] : [second, first];
  Object.assign(clash, { controller: winner.id, held: loser.id, pinnedIn: null });
  first.struggle = second.struggle = 0;
  step.emit({
    type: "control",
    rules: [falling ? "soakmod.pin-fall" : "soakmod.clash", byStatus ? "soakmod.status" : "soakmod.size"],
    winner: named(winner),
    loser: named(loser),
    tries: rolls.map(([a, b]) => (lead > 0 ? { winner: a, loser: b } : { winner: b, loser: a })),
    falling,
  });
}

export function startClash(state: State, fighter: Fighter, target: Fighter, step: Step): void {
  const clash: Clash = { controller: fighter.id, held: target.id, pinnedIn: null };
  state.board.clashes.push(clash);
  step.emit(happening("clash", fighter, target.name));
  rollControl(state, clash, false, step);
}

/** Ends its Clash, if it is in one. Without a step, nothing is said of it. */
export function endClash(state: State, fighter: Fighter, step?: Step): void {
  const clash = clashOf(state.board, fighter);
  if (!clash) return;
  const controller = figureById(state.combatants, clash.controller);
  const held = figureById(state.combatants, clash.held);
  controller.struggle = held.struggle = 0;
  state.board.clashes = state.board.clashes.filter((each) => each !== clash);
  step?.emit(happening("clash-ends", controller, held.name));
}

export function heldBy(state: State, controller: Fighter): Fighter {
  return figureById(state.combatants, must(clashOf(state.board, controller)).held);
}

export function pin(state: State, pinner: Fighter, step: Step): void {
  const held = heldBy(state, pinner);
  must(clashOf(state.board, pinner)).pinnedIn = state.round;
  step.emit(happening(pinner.inAir ? "pin-fall" : "pin", pinner, held.name));
  if (!pinner.inAir) return;
  const who = [pinner.id, held.id];
  state.board.falls.push({
    kind: "pin",
    who,
    round: state.round + 1,
    at: pinner.id,
    winner: null,
    onto: null,
    sudden: true,
  });
}

/** soakmod.toss */
export function toss(state: State, tosser: Fighter, target: Fighter | null, step: Step): void {
  const tossed = heldBy(state, tosser);
  const { formula, size } = tossDice(state.options, tosser.form.size);
  const adds = [{ amount: size, why: `for a ${tosser.form.size} tosser` }];
  endClash(state, tosser);
  step.emit(happening("toss", tosser, target ? `${tossed.name} at ${target.name}` : tossed.name));
  impact(
    tossed,
    "toss",
    rollTotal(step, formula, adds, `Toss damage to ${tossed.name}`),
    "soakmod.toss",
    step,
  );
  if (!target) return standAlone(state, tossed, false);
  slam(state, tossed, target, "soakmod.toss", step);
  if (target.inAir) {
    step.emit(happening("knocked-down", target));
    endClash(state, target, step);
    standAlone(state, target, false);
  }
  joinGroup(tossed, target);
}

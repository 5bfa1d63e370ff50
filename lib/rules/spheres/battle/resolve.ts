import { must } from "../../core/json";
import { EVERYONE, SEVERAL } from "../vocabulary";
import { said } from "./events";
import { foesOf, hostOf, isUp, levelIn } from "./fighter";
import { applyPower } from "./powers";
import { actionOf, isContested, outpaces, stanceOf, teamTarget, turnsOf, type Round } from "./round";
import { blowOf, strike, type Blow } from "./strike";
import type { Action, Fighter } from "./types";

/** spheres.round: plays the revealed actions in order, until they run out or one side is left. */
export function resolveRound(round: Round): void {
  const { fighters } = round;
  const wholeRound = round.options.stanceDefense === "wholeRound";
  const acted = new Set<string>();
  if (wholeRound) for (const fighter of fighters) fighter.stance = stanceOf(round, fighter);
  for (const turn of turnsOf(round)) {
    if (!isContested(fighters)) break;
    const able = turn.filter(isUp);
    for (const fighter of turn) {
      if (able.includes(fighter)) fighter.stance = stanceOf(round, fighter);
      else round.emit(said(`${fighter.name} has fallen, and loses its action.`, "spheres.round"));
    }
    // One whose Team Attack was Disabled on the way attacks alone.
    const team = able.filter((fighter) => teamTarget(round, fighter) !== null);
    if (team.length > 1) {
      const blows = team.map((fighter) => blowOf(fighter, fighter.stance));
      aim(round, blows, must(teamTarget(round, must(team[0]))), ["spheres.abilities"]);
    }
    for (const fighter of able) {
      if (team.length < 2 || !team.includes(fighter)) act(round, fighter, acted);
      acted.add(fighter.id);
    }
  }
  if (wholeRound) for (const fighter of fighters) fighter.stance = "Normal";
}

function aim(round: Round, blows: Blow[], targetId: string, rules: string[]): void {
  const target = hostOf(round.fighters, targetId);
  if (isUp(target)) return strike(round, blows, target, "attack", rules);
  round.emit(said(`The attack on ${target.name} is lost: it has already fallen.`, "spheres.round"));
}

function act(round: Round, fighter: Fighter, acted: Set<string>): void {
  const action = actionOf(round, fighter);
  switch (action.type) {
    case "attack":
      return attack(round, fighter, action);
    case "counter":
      return counter(round, fighter, hostOf(round.fighters, action.target));
    case "protect": {
      const opponent = hostOf(round.fighters, action.target);
      if (outpaces(fighter, opponent))
        return aim(round, [blowOf(fighter, action.stance)], opponent.id, ["spheres.protect"]);
      const text = `${fighter.name} is no faster than ${opponent.name}, so it only stands guard.`;
      return round.emit(said(text, "spheres.protect"));
    }
    case "use":
      return applyPower(round, fighter, action, acted);
    case "pass":
      return round.emit(said(`${fighter.name} does nothing.`, "spheres.round"));
  }
}

/** spheres.targets. A spread attack whose ability has stopped working goes at its first target alone. */
function attack(round: Round, fighter: Fighter, action: Extract<Action, { type: "attack" }>): void {
  const { stance, target } = action;
  if (target !== EVERYONE && target !== SEVERAL) return aim(round, [blowOf(fighter, stance)], target, []);
  const area = target === EVERYONE;
  const named = area ? foesOf(round.fighters, fighter).map(({ id }) => id) : must(action.targets);
  const level = levelIn(fighter, area ? "area" : "divided");
  const targets = area && level > 0 ? named : named.slice(0, level + 1);
  if (level === 0) round.emit(said(`${fighter.name} can't spread its attack just now.`, "spheres.targets"));
  // The blow is thrown at all of them at once, so it lands even if a reflection fells the attacker.
  const blow = blowOf(fighter, stance, area ? 1 : targets.length);
  for (const id of targets) aim(round, [blow], id, ["spheres.targets"]);
}

function counter(round: Round, fighter: Fighter, opponent: Fighter): void {
  const counteredBy = round.fighters.find((each) => {
    const action = actionOf(round, each);
    return isUp(each) && action.type === "counter" && action.target === fighter.id;
  });
  const other = actionOf(round, opponent).type === "counter" ? opponent : counteredBy;
  if (other) {
    const text = `Counter meets Counter: ${other.name} cancels ${fighter.name}'s attack.`;
    return round.emit(said(text, "spheres.counter"));
  }
  if (round.options.counterAttacks === "no" || !isUp(opponent)) return;
  strike(round, [blowOf(fighter, "Normal")], opponent, "counterattack", ["spheres.counter"]);
}

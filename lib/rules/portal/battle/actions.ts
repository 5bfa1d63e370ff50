import { must } from "../../core/json";
import { listOf } from "../../core/words";
import { isNearDeath } from "../body";
import { modeName } from "../character";
import { happening, named } from "../events";
import { changeEnergy, die } from "../health";
import { plainItem, type Move } from "../parts";
import { resolve } from "../resolve";
import { moveText } from "../wording";
import { figureById, isFighting, speedToBeat, surcharge, targetsOf, techniqueIsFatal } from "./scene";
import { endTurn, isContested, tableOf } from "./turns";
import { SOMETHING_ELSE, type Action, type Ask, type Fighter, type State, type Step } from "./types";

type Aimed = { target?: string; aim?: string };

/** portal.action and portal.second-action: pays for an action, does it, and moves the turn on. */
export function takeAction(
  state: State,
  kind: "technique" | "tactic",
  cost: number,
  step: Step,
  work: () => void,
): void {
  const turn = must(state.board.turn);
  const fighter = figureById(state.combatants, turn.who);
  const second = turn.first !== null;
  const extra = surcharge(turn, state.options);
  const fatal = kind === "technique" && techniqueIsFatal(turn, fighter);
  fighter.energy = Math.max(0, fighter.energy - cost - extra);
  if (second) {
    fighter.skips = true;
    step.emit(happening("second", fighter, String(extra)));
  }
  work();
  if (fatal && fighter.fate !== "dead") {
    step.emit(happening("overexerted", fighter));
    die(tableOf(state, step), fighter);
  }
  Object.assign(turn, { first: kind, ask: null });
  state.board.decisions += 1;
  const canGoOn =
    isFighting(fighter) && isContested(state) && fighter.energy >= surcharge(turn, state.options);
  if (second || !canGoOn) endTurn(state, fighter, step);
}

export function useMove(
  state: State,
  fighter: Fighter,
  { name, move, as, target, aim }: { name: string; move: Move; as: "technique" | "item" } & Aimed,
  step: Step,
): void {
  const targets = targetsOf(state.combatants, fighter, move, target);
  const on = move.target === "self" ? "" : ` on ${listOf(targets.map((each) => each.name))}`;
  step.emit(happening(as, fighter, `${name}${on}`));
  resolve(tableOf(state, step), fighter, { name, parts: move.parts, targets, aim });
}

export function useUp(fighter: Fighter, index: number, step: Step): void {
  const [item] = index < 0 ? [] : fighter.inventory.splice(index, 1);
  if (item) step.emit(happening("used-up", fighter, item.name));
}

export function ready(
  fighter: Fighter,
  index: number,
  { name, move }: { name: string; move: Move },
  step: Step,
): void {
  const item = must(fighter.inventory[index], "The item").name;
  if (fighter.readied) step.emit(happening("lapsed", fighter, fighter.readied.name));
  fighter.readied = { name, item, move, fresh: true };
  step.emit(happening("readied", fighter, `${name}, with ${item}. ${moveText(move)}`));
}

export function pickUp(fighter: Fighter, name: string, description: string, step: Step): void {
  fighter.inventory.push(plainItem(name, description));
  step.emit(happening("grab", fighter, name));
}

function askGm(state: State, fighter: Fighter, ask: Ask, question: string, step: Step): void {
  must(state.board.turn).ask = ask;
  state.board.decisions += 1;
  const rule = ask.kind === "prepare" ? "portal.item" : `portal.${ask.kind}`;
  step.emit({ ...happening("asks", fighter, question), rules: [rule] });
}

function disengage(state: State, fighter: Fighter, step: Step): void {
  const speed = speedToBeat(state.combatants, fighter);
  if (speed === null) step.emit(happening("walks-away", fighter));
  else {
    const face = must(step.world.dice.roll(1, 20, `${fighter.name} tries to disengage`)[0]);
    step.emit({ type: "disengage", rules: ["portal.disengage"], who: named(fighter), face, speed });
    if (face <= speed) return;
  }
  fighter.fate = "fled";
}

function rest(state: State, fighter: Fighter, step: Step): void {
  const weak = isNearDeath(fighter);
  const gain = { why: "from Rest", rule: weak ? "portal.near-death-energy" : "portal.rest" };
  step.emit(happening("rest", fighter));
  changeEnergy(tableOf(state, step), fighter, weak ? 0 : Number(state.options.restEnergy), gain);
  endTurn(state, fighter, step);
}

function handleItem(
  state: State,
  fighter: Fighter,
  action: Extract<Action, { item: number }>,
  step: Step,
): void {
  const { item, words, target = fighter.id } = action;
  const { name, use, oneTime } = must(fighter.inventory[item], "The item");
  if (action.type === "prepare") {
    if (oneTime) return takeAction(state, "tactic", 0, step, () => ready(fighter, item, oneTime, step));
    const question = `what does the one-time Technique “${words}” do with ${name}?`;
    return askGm(state, fighter, { kind: "prepare", item, words }, question, step);
  }
  if (!use) {
    const question = `what does ${name} do to ${figureById(state.combatants, target).name}? ${words}`.trim();
    return askGm(state, fighter, { kind: "item", item, target, words }, question, step);
  }
  takeAction(state, "tactic", 0, step, () => {
    useMove(state, fighter, { ...action, name, move: use.move, as: "item" }, step);
    if (use.usedUp) useUp(fighter, item, step);
  });
}

export function act(state: State, action: Action, step: Step): void {
  const fighter = figureById(state.combatants, must(state.board.turn).who);
  const tactic = (work: () => void, cost = 0): void => takeAction(state, "tactic", cost, step, work);
  switch (action.type) {
    case "technique": {
      const mode = must(fighter.modes[action.mode], "The Mode");
      const { target, aim } = action;
      const use = { target, aim, name: modeName(mode), move: must(mode.move), as: "technique" as const };
      return takeAction(state, "technique", use.move.cost, step, () => useMove(state, fighter, use, step));
    }
    case "one-time": {
      const { name, move, item } = must(fighter.readied);
      const index = fighter.inventory.findIndex((each) => each.name === item);
      fighter.readied = null;
      return takeAction(state, "technique", move.cost, step, () => {
        useMove(state, fighter, { ...action, name, move, as: "technique" }, step);
        useUp(fighter, index, step);
      });
    }
    case "block":
      return tactic(() => {
        fighter.block += action.energy;
        step.emit(happening("block", fighter, String(action.energy)));
      }, action.energy);
    case "rest":
      return rest(state, fighter, step);
    case "item":
    case "prepare":
      return handleItem(state, fighter, action, step);
    case "grab":
      if (action.thing === SOMETHING_ELSE) {
        return askGm(
          state,
          fighter,
          { kind: "grab", words: action.words },
          `can I grab ${action.words}?`,
          step,
        );
      }
      return tactic(() => {
        const { name, description } = must(
          state.board.things.splice(Number(action.thing), 1)[0],
          "The thing",
        );
        pickUp(fighter, name, description, step);
      });
    case "reposition": {
      const question = `is there a bonus for the position “${action.words}”?`;
      return askGm(state, fighter, { kind: "reposition", words: action.words }, question, step);
    }
    case "disengage":
      return tactic(() => disengage(state, fighter, step));
    case "finish":
      return endTurn(state, fighter, step);
  }
}

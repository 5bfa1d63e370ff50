import { must } from "../../core/json";
import { signed } from "../../core/words";
import { woundBoxes } from "../form";
import { makeAttack } from "./attack";
import { endClash, heldBy, pin, startClash, toss } from "./clash";
import { happening } from "./events";
import { closeIn, moveAway, standAlone } from "./movement";
import { figureById } from "./scene";
import { NOBODY, type Action, type Fighter, type State, type Step } from "./types";

export function takeForm(state: State, fighter: Fighter, index: number): void {
  fighter.current = index;
  fighter.form = { ...must(fighter.forms[index], "The form") };
  fighter.boxes = woundBoxes(fighter.form, state.options);
}

/** soakmod.action: whichever it is, it is the whole turn. */
export function act(state: State, fighter: Fighter, action: Action, step: Step): void {
  const find = (id: string): Fighter => figureById(state.combatants, id);
  switch (action.type) {
    case "attack": {
      const attack = must(fighter.form.attacks[action.attack], "The attack");
      return makeAttack(state, fighter, { target: find(action.target), style: action.style, attack }, step);
    }
    case "close":
      return closeIn(fighter, find(action.target), step);
    case "away":
      return moveAway(state, fighter, step);
    case "fly":
    case "land":
      standAlone(state, fighter, action.type === "fly");
      return step.emit(happening(action.type, fighter));
    case "stand-firm":
      fighter.guard = "firm";
      return step.emit(happening("stand-firm", fighter));
    case "hold-back":
      fighter.holding = true;
      return step.emit(happening("hold-back", fighter));
    case "pass":
      return step.emit(happening("pass", fighter));
    case "digivolve":
      takeForm(state, fighter, action.form);
      return step.emit(happening("digivolve", fighter, fighter.form.name));
    case "clash":
      return startClash(state, fighter, find(action.target), step);
    case "pin":
      return pin(state, fighter, step);
    case "toss":
      return toss(state, fighter, action.target === NOBODY ? null : find(action.target), step);
    case "let-go":
      step.emit(happening("let-go", fighter, heldBy(state, fighter).name));
      return endClash(state, fighter);
    case "struggle":
      fighter.struggle += Number(state.options.struggleBonus);
      return step.emit(happening("struggle", fighter, signed(fighter.struggle)));
  }
}

import { overrideChoice, overrideEvent, tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field, type PickOption } from "../../core/choice";
import { must } from "../../core/json";
import { STATUSES } from "../vocabulary";
import { takeForm } from "./actions";
import { endClash } from "./clash";
import { leaveFall } from "./falls";
import { joinGroup, standAlone } from "./movement";
import { clashOf, fallOf, figureById, isOut, othersOf } from "./scene";
import type { Fighter, Figure, Override, State, Step, View } from "./types";

export function overrideChoices({ board, phase }: View): Choice[] {
  const present = board.fighters.filter((each) => !each.gone);
  const able = present.filter((each) => !isOut(each));
  const fighting = phase === "fight" ? able : [];
  const clashing = fighting.filter((each) => clashOf(board, each) && !fallOf(board, each));
  const offer = (
    type: Override["type"],
    label: string,
    whom: Figure[],
    next?: (each: Figure) => Field,
  ): Choice[] => {
    const option = (each: Figure): PickOption => ({ ...tokenOption(each), next: next && [next(each)] });
    return whom.length === 0
      ? []
      : [overrideChoice({ type }, label, () => [pick("who", "Who", whom.map(option))])];
  };
  const number = (label: string, min: number, max: number, initial: number): Field => ({
    kind: "number",
    name: "value",
    label,
    min,
    max,
    initial,
  });
  const forms = ({ forms }: Figure): Field =>
    pick(
      "form",
      "Form",
      forms.map(({ name, locked }, index) => ({
        value: String(index),
        label: locked ? `${name} (locked)` : name,
      })),
    );
  const statuses = (each: Figure): Field =>
    pick(
      "status",
      "Status",
      STATUSES.map((value) => ({
        value,
        label: `${each.statuses.includes(value) ? "Clear" : "Add"} ${value}`,
      })),
    );
  const places = (each: Figure): Field => {
    const mayFly = each.form.flyer || phase === "fight";
    const near = othersOf(board, each).filter((other) => mayFly || !other.inAir);
    return pick("to", "Where", [
      { value: "ground", label: "Alone on the ground" },
      ...(mayFly ? [{ value: "air", label: "Alone in the air" }] : []),
      ...near.map(({ id, name }) => ({ value: id, label: `Close to ${name}` })),
    ]);
  };
  return [
    ...offer("set-wounds", "Set wounds", present, (each) => number("Wounds", 0, each.boxes, each.wounds)),
    ...offer("move", "Move a Digimon", able, places),
    ...offer("set-status", "Add or clear a status", fighting, statuses),
    ...offer("set-form", "Set a form", present, forms),
    ...offer("lock-form", "Lock or unlock a form", present, forms),
    ...offer("set-initiative", "Set initiative", fighting, (each) =>
      number("Initiative", -99, 999, each.initiative),
    ),
    ...offer("give-control", "Give control of a Clash", clashing),
    ...offer("break-clash", "Break a Clash", clashing),
  ];
}

function move(state: State, fighter: Fighter, to: string, step: Step): string {
  endClash(state, fighter, step);
  leaveFall(state, fighter, step);
  if (to === "air" || to === "ground") {
    standAlone(state, fighter, to === "air");
    return `${fighter.name} is put alone ${to === "air" ? "in the air" : "on the ground"}`;
  }
  const other = figureById(state.combatants, to);
  joinGroup(fighter, other);
  return `${fighter.name} is put Close to ${other.name}`;
}

/** Makes the change, and says what it was. */
function change(state: State, fighter: Fighter, command: Override, step: Step): string {
  const { name } = fighter;
  switch (command.type) {
    case "set-wounds":
      fighter.wounds = command.value;
      return `${name}'s wounds are set to ${command.value}`;
    case "set-initiative":
      fighter.initiative = command.value;
      return `${name}'s initiative is set to ${command.value}`;
    case "set-form":
      takeForm(state, fighter, command.form);
      fighter.wounds = Math.min(fighter.wounds, fighter.boxes);
      return `${name} takes the form ${fighter.form.name}`;
    case "lock-form": {
      const form = must(fighter.forms[command.form], "The form");
      form.locked = !form.locked;
      return `one of ${name}'s forms is ${form.locked ? "locked" : "unlocked"}`;
    }
    case "set-status": {
      const had = fighter.statuses.includes(command.status);
      fighter.statuses = STATUSES.filter((each) =>
        each === command.status ? !had : fighter.statuses.includes(each),
      );
      return `${name} ${had ? "is cleared of" : "suffers"} ${command.status}`;
    }
    case "move":
      return move(state, fighter, command.to, step);
    case "give-control": {
      const clash = must(clashOf(state.board, fighter));
      if (clash.held === fighter.id)
        Object.assign(clash, { controller: fighter.id, held: clash.controller, pinnedIn: null });
      return `${name} has control of its Clash`;
    }
    case "break-clash":
      endClash(state, fighter);
      return `${name}'s Clash is broken`;
  }
}

export function applyOverride(state: State, command: Override, step: Step): void {
  const what = change(state, figureById(state.combatants, command.who), command, step);
  step.emit(overrideEvent(what, command.reason));
}

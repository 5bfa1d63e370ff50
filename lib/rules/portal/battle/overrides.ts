import { overrideChoice, overrideEvent, tokenOption } from "../../core/battle/helpers";
import { pick, type Choice, type Field } from "../../core/choice";
import { isRefusal, type Refusal } from "../../core/refusal";
import { keepInBounds, statOf } from "../body";
import { reachZero } from "../health";
import { BEARER_KINDS } from "../parts";
import { affect } from "../resolve";
import { partFields, partsFrom } from "./part-fields";
import { figureById, isFighting } from "./scene";
import { tableOf } from "./turns";
import {
  MAX_POSITION,
  type Fighter,
  type Figure,
  type Override,
  type State,
  type Step,
  type View,
} from "./types";

/** All that can be cleared from one, each with the way to do it. */
function clearable(figure: Figure): { label: string; clear(): unknown }[] {
  return [
    ...figure.conditions.map(({ name }, index) => ({
      label: name,
      clear: () => figure.conditions.splice(index, 1),
    })),
    ...figure.severed.map((part, index) => ({
      label: `The loss of ${part}`,
      clear() {
        figure.severed.splice(index, 1);
        figure.conditions = figure.conditions.filter(({ name }) => name !== `Severed ${part}`);
      },
    })),
    ...(figure.skips ? [{ label: "The turn given up", clear: () => (figure.skips = false) }] : []),
  ];
}

function valueFields(figure: Figure): Field[] {
  const option = (value: "health" | "energy" | "block", label: string, max: number) => ({
    value,
    label,
    next: [{ kind: "number", name: "value", label, min: 0, max, initial: figure[value] } satisfies Field],
  });
  return [
    pick("what", "What", [
      option("health", "Health", statOf(figure, "health")),
      option("energy", "Energy", statOf(figure, "stamina")),
      option("block", "Block", 999),
    ]),
  ];
}

export function overrideChoices({ board, phase }: View): Choice[] {
  const present = board.fighters.filter(({ gone, fate }) => !gone && fate !== "fled");
  const fighting = present.filter(isFighting);
  const offer = (
    type: Override["type"],
    label: string,
    whom: Figure[],
    next: (each: Figure) => Field[],
    after?: () => Field[],
  ) => {
    const options = () => whom.map((each) => ({ ...tokenOption(each), next: next(each) }));
    return whom.length === 0
      ? []
      : [overrideChoice({ type }, label, () => [pick("who", "Who", options()), ...(after?.() ?? [])])];
  };
  // A death that ended the battle can still be overruled before the result is confirmed.
  const values = offer("set", "Set health, energy or Block", present, valueFields);
  if (phase === "over") return values;
  const conditions = (each: Figure): Field[] => [
    pick(
      "what",
      "What",
      clearable(each).map(({ label }, index) => ({ value: String(index), label })),
    ),
  ];
  const position: Field = {
    kind: "text",
    name: "words",
    label: "Position",
    maxLength: MAX_POSITION,
    optional: true,
  };
  return [
    ...values,
    ...offer(
      "affect",
      "Apply an effect",
      phase === "fight" ? fighting : [],
      () => [],
      () => partFields(BEARER_KINDS),
    ),
    ...offer(
      "clear",
      "Clear a condition",
      fighting.filter((each) => clearable(each).length > 0),
      conditions,
    ),
    ...offer("place", "Set a position", fighting, () => [position]),
  ];
}

/** Setting health is not healing, so it brings no stat gain. */
function setValue(
  state: State,
  fighter: Fighter,
  { what, value }: Extract<Override, { type: "set" }>,
  step: Step,
): void {
  const before = fighter.health;
  fighter[what] = value;
  if (what !== "health") return;
  if (value > 0 || !fighter.frail) fighter.fate = null;
  if (value > 0) fighter.friendlyFire = false;
  else if (before > 0) reachZero(tableOf(state, step), fighter, false);
}

export function applyOverride(state: State, command: Override, step: Step): Refusal | void {
  const fighter = figureById(state.combatants, command.who);
  const log = (what: string): void => step.emit(overrideEvent(what, command.reason));
  switch (command.type) {
    case "set":
      log(
        `${fighter.name}'s ${command.what === "block" ? "Block" : command.what} is set to ${command.value}`,
      );
      return setValue(state, fighter, command, step);
    case "affect": {
      const parts = partsFrom(command);
      if (isRefusal(parts)) return parts;
      log(`an effect is applied to ${fighter.name}`);
      return affect(tableOf(state, step), fighter, "GM's ruling", parts, false);
    }
    case "clear": {
      const condition = clearable(fighter)[Number(command.what)];
      condition?.clear();
      keepInBounds(fighter);
      return log(`“${condition?.label}” is cleared from ${fighter.name}`);
    }
    case "place":
      fighter.position = command.words;
      return log(`${fighter.name}'s position is ${command.words ? `“${command.words}”` : "cleared"}`);
  }
}

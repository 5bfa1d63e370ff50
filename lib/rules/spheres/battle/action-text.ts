import { listOf } from "../../core/words";
import { EVERYONE, SEVERAL, ATTRIBUTE_NAMES } from "../vocabulary";
import type { Action, Fighter } from "./types";

/** An action in a few words, for its maker while it is sealed and for everyone at the reveal. */
export function actionText(fighters: Fighter[], actor: Fighter, action: Action): string {
  const name = (id: string): string => fighters.find((each) => each.id === id)?.name ?? "";
  switch (action.type) {
    case "attack": {
      if (action.target === EVERYONE) return `${action.stance} attack on every enemy`;
      const targets = action.target === SEVERAL ? (action.targets ?? []) : [action.target];
      return `${action.stance} attack on ${listOf(targets.map(name))}`;
    }
    case "counter":
      return `Counter ${name(action.target)}, guessing ${action.guess}`;
    case "protect":
      return `Protect ${name(action.ally)} from ${name(action.target)}`;
    case "use": {
      const power = actor.powers.find(({ id }) => id === action.power)?.name ?? "An ability";
      const objects = [
        action.target && name(action.target),
        action.attribute && ATTRIBUTE_NAMES[action.attribute],
      ].filter(Boolean);
      return objects.length > 0 ? `${power}: ${objects.join(", ")}` : power;
    }
    case "pass":
      return "No action";
  }
}

import type { Dice, FacesNeeded, Roll } from "@/lib/rules/core/dice";
import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import { hall } from "../core/hall";
import { stop } from "../core/refused";

/** Not a failure: the command is sent again with these faces added. */
export interface FacesRefusal extends Refusal {
  needs: FacesNeeded;
}

/** table.dice: the server's dice, or real ones that were typed in. Each roll is added to `rolls`. */
export function recordedDice(rolls: Roll[], typedFaces?: number[]): Dice {
  const { dice } = hall();
  const left = [...(typedFaces ?? [])];
  const take = (needs: FacesNeeded): number[] => {
    const { count, sides, purpose } = needs;
    const asking: FacesRefusal = {
      ...refuse("table.dice", `Roll ${count}d${sides}: ${purpose}.`),
      code: "needsDice",
      needs,
    };
    if (left.length < count) stop(asking);
    const faces = left.splice(0, count);
    const wrong = faces.find((face) => face < 1 || face > sides);
    return wrong === undefined
      ? faces
      : stop(refuse("table.dice", `A d${sides} shows 1 to ${sides}, not ${wrong}.`));
  };
  return {
    below: (bound) => dice.below(bound),
    roll(count, sides, purpose, secret = false) {
      if (count === 0) return [];
      const typed = typedFaces !== undefined && !secret;
      const faces = typed ? take({ count, sides, purpose }) : dice.roll(count, sides, purpose);
      rolls.push({ purpose, sides, faces: [...faces], secret, typed });
      return faces;
    },
  };
}

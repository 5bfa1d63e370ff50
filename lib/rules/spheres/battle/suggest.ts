import type { Choice, RawCommand } from "../../core/choice";
import { pickOne, type Dice } from "../../core/dice";
import { must } from "../../core/json";
import { EVERYONE } from "../vocabulary";
import { abilityFor, burnOutFor } from "./computer/abilities";
import { paceOf, tacticAgainst, TACTICS, turnsToFell } from "./computer/stances";
import { foesOf, levelIn, speedOf } from "./fighter";
import { LULL_ROUNDS } from "./flow";
import { asPlanned } from "./preview";
import type { Fighter, View } from "./types";

export const JUDGEMENT = `The referee calls a draw once nobody's HP has reached a new low for ${LULL_ROUNDS} rounds.`;

/** Uses an ability where that beats attacking, and otherwise outguesses the foe that is best felled first. */
export function suggest(view: View, choices: Choice[], dice: Dice): RawCommand {
  const first = must(choices[0]);
  if (first.command.type === "lull") return { type: "lull", draw: true };

  const { board } = view;
  const me = asPlanned(board, must(board.fighters.find(({ id }) => id === first.command.who)));
  const foes = foesOf(board.fighters, me);
  const urgency = (foe: Fighter): number => (paceOf(foe, me) + 1) / Math.max(1, turnsToFell(me, foe));
  const foe = foes.reduce((best, each) => (urgency(each) > urgency(best) ? each : best));

  const finishing = speedOf(me) > speedOf(foe) && turnsToFell(me, foe) <= 1;
  const special = finishing ? undefined : (abilityFor(view, me, choices) ?? burnOutFor(view, me, choices));
  if (special) return special;

  // Two that have stopped hurting each other need a change of habit.
  const { stance, guess } =
    board.lull > 2 ? pickOne(dice, TACTICS.slice(0, 4)) : tacticAgainst(view, me, foe, dice);
  if (guess) return { type: "counter", who: me.id, target: foe.id, guess };
  return {
    type: "attack",
    who: me.id,
    stance,
    target: foes.length > 1 && levelIn(me, "area") > 0 ? EVERYONE : foe.id,
  };
}

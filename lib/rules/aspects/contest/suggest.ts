import type { Choice, RawCommand } from "../../core/choice";
import { pickOne, type Dice } from "../../core/dice";
import { must } from "../../core/json";
import { EVEN } from "../rolls";
import { asksHarm } from "./rounds";
import type { Figure, View } from "./types";

export const JUDGEMENT =
  "each mon that means harm is paired with a foe and neither has the advantage, any other action needs a 4, and a contest in words alone is called a draw.";

function judge(view: View, mon: Figure, dice: Dice): RawCommand {
  const meansHarm = mon.declaration?.aloud ? view.board.hits : mon.declaration?.harm;
  if (!meansHarm) return { type: "check", who: mon.id, difficulty: "4", degrees: false };
  const foes = view.board.figures.filter(({ side, out }) => side !== mon.side && !out);
  const fresh = foes.filter(({ judged }) => !judged);
  return {
    type: "oppose",
    who: mon.id,
    other: pickOne(dice, fresh.length > 0 ? fresh : foes).id,
    middle: String(EVEN),
    ...(asksHarm(view.board) && { harm: true }),
  };
}

export function suggest(view: View, choices: Choice[], dice: Dice): RawCommand {
  const { figures, judging, hits } = view.board;
  if (judging) {
    const left = figures.filter(({ out, declaration, judged }) => !out && declaration && !judged);
    const next = left.find(({ declaration }) => declaration?.harm) ?? left[0];
    if (next) return judge(view, next, dice);
    return hits ? { type: "endRound" } : { type: "call", winner: "none" };
  }
  const { command } = must(choices[0]);
  const { aspects } = must(figures.find(({ id }) => id === command.who));
  const action = aspects.length > 0 ? `Makes the most of ${pickOne(dice, aspects)}` : "Does its best";
  return { ...command, action, intent: "the upper hand", ...(hits && { harm: true }) };
}

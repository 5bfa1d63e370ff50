import { DiceRoll, NumberGenerator, Results } from "@dice-roller/rpg-dice-roller";
import type { Roll } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { typedDiceIn, vetTypedDice, type TypedDice } from "@/lib/rules/core/typed-dice";
import { plural } from "@/lib/rules/core/words";
import { hall } from "../core/hall";
import { accepted, stop } from "../core/refused";

const MOST_ROLLS = 20;

function roll({ notation, sides, counts, hitOn }: TypedDice): Roll {
  NumberGenerator.generator.engine = { next: () => hall().dice.below(2 ** 32) | 0 };
  const result = new DiceRoll(notation);
  const faces = result.rolls.flatMap((part) =>
    part instanceof Results.RollResults ? part.rolls.map((die) => die.initialValue) : [],
  );
  const total = counts
    ? plural(result.total, "success", "successes")
    : String(result.total).replace("-", "−");
  return { purpose: notation, sides, faces, secret: false, typed: false, total, hitOn };
}

/** Rolls the dice that a text asks for, but for those that it has rolled `already`: an edit rerolls nothing. */
export function rollTypedDice(text: string, already: Roll[] = []): Roll[] {
  const unmatched = already.map((each) => each.purpose);
  const fresh: TypedDice[] = [];
  for (const typed of typedDiceIn(text)) {
    const dice = accepted(vetTypedDice(typed));
    const earlier = unmatched.indexOf(dice.notation);
    if (earlier === -1) fresh.push(dice);
    else unmatched.splice(earlier, 1);
  }
  if (already.length + fresh.length > MOST_ROLLS) {
    stop(refuse("table.dice", `One post or message holds at most ${MOST_ROLLS} rolls.`));
  }
  return fresh.map(roll);
}

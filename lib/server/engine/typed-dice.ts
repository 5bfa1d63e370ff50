import { DiceRoll, NumberGenerator, Results } from "@dice-roller/rpg-dice-roller";
import type { Roll } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { vetTypedDice, type TypedDice } from "@/lib/rules/core/typed-dice";
import { plural } from "@/lib/rules/core/words";
import { matchRolls } from "@/lib/rules/text/typed-rolls";
import { hall } from "../core/hall";
import { accepted, stop } from "../core/refused";

const MOST_ROLLS = 20;
const LONGEST_LABEL = 100;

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

/** Rolls the dice that a text asks for. An edit names the rolls made `already`, and rerolls none of them. */
export function rollTypedDice(text: string, already?: Roll[]): Roll[] {
  const fresh = matchRolls(text, already ?? []).flatMap(({ request, roll }) => (roll ? [] : request));
  const vetted = fresh.map((request) => {
    if (request.fault) stop(refuse("table.dice", request.fault));
    return { ...request, dice: accepted(vetTypedDice(request.dice)) };
  });
  if ((already?.length ?? 0) + fresh.length > MOST_ROLLS) {
    stop(refuse("table.dice", `One post or message holds at most ${MOST_ROLLS} rolls.`));
  }
  return vetted.map(({ dice, label, secret }) => ({
    ...roll(dice),
    secret,
    ...(label && { label: [...label].slice(0, LONGEST_LABEL).join("") }),
    ...(already && { late: true }),
  }));
}

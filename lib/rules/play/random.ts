import type { Choice, Field, RawCommand, Value } from "../core/choice";
import { pickOne, shuffled, type Dice } from "../core/dice";

/** Fills a choice with random legal values. `answers` fixes some, by field name, where they are legal. */
export function fillAtRandom(choice: Choice, dice: Dice, answers: Record<string, Value> = {}): RawCommand {
  const command: RawCommand = Object.assign({}, choice.command);
  const fill = (field: Field): void => {
    if (field.kind !== "pick") {
      command[field.name] = answers[field.name] ?? randomValue(field, dice);
      return;
    }
    const open = field.options.filter((option) => !option.disabled);
    const option = open.find(({ value }) => value === answers[field.name]) ?? pickOne(dice, open);
    command[field.name] = option.value;
    option.next?.forEach(fill);
  };
  choice.fields?.().forEach(fill);
  return command;
}

function randomValue(field: Exclude<Field, { kind: "pick" }>, dice: Dice): Value {
  switch (field.kind) {
    case "many": {
      const open = field.options.filter((option) => !option.disabled).map((option) => option.value);
      const most = Math.min(field.max, open.length);
      return shuffled(dice, open).slice(0, field.min + dice.below(most - field.min + 1));
    }
    case "number":
      return field.min + dice.below(field.max - field.min + 1);
    case "flag":
      return dice.below(2) === 0;
    case "text":
      return field.initial || "As it comes".slice(0, field.maxLength);
    case "sheet":
      return "";
  }
}

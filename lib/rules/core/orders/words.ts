import { fieldsFor, type Offer, type RawCommand } from "../choice";
import { plural } from "../words";
import { SHARES, type Condition, type Order, type Plan } from "./plan";

/** A command as its choice and what was picked for it: "Counter (Wick, Strong)". */
export function commandText({ label, fields }: Pick<Offer, "label" | "fields">, command: RawCommand): string {
  const answers = fieldsFor(fields, command).flatMap((field) => {
    const answer = command[field.name];
    if ("options" in field)
      return field.options
        .filter(({ value }) => [answer].flat().includes(value))
        .map((option) => option.label);
    if (field.kind === "flag") return answer ? field.label : [];
    return answer === undefined || answer === "" ? [] : String(answer);
  });
  return answers.length > 0 ? `${label} (${answers.join(", ")})` : label;
}

export interface Wording {
  nameOf(combatant: string): string;
  textOf(who: string, command: RawCommand): string;
}

export function conditionText(who: string, { whose, under, command }: Condition, words: Wording): string {
  const outcome = command ? words.textOf(who, command) : "call me";
  return `If ${words.nameOf(whose)} is under ${SHARES[under].name} health: ${outcome}.`;
}

function orderText({ who, steps, afterwards, conditions }: Order, words: Wording): string {
  const sequence = steps.map((step) => words.textOf(who, step)).join(", then ");
  const endless =
    steps.length === 1
      ? " every turn"
      : { again: ", over and over", last: " from there on" }[afterwards === "last" ? "last" : "again"];
  const ending = afterwards === "call" ? ", then call me" : endless;
  return [
    `${words.nameOf(who)}: ${sequence}${ending}.`,
    ...conditions.map((each) => conditionText(who, each, words)),
  ].join(" ");
}

export function planText({ orders, rounds }: Plan, words: Wording): string {
  return `${orders.map((order) => orderText(order, words)).join(" ")} For ${plural(rounds, "round")}.`;
}

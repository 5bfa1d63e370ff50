import { fieldsFor, type Field, type Offer, type Value } from "./choice";

export type Values = Record<string, Value | undefined>;

function answerFor(field: Field, given: Value | undefined): Value | undefined {
  switch (field.kind) {
    case "pick": {
      const open = field.options.filter((option) => !option.disabled).map((option) => option.value);
      return (
        open.find((value) => value === (given ?? field.initial)) ?? (open.length === 1 ? open[0] : undefined)
      );
    }
    case "many":
      return (Array.isArray(given) ? given : (field.initial ?? [])).filter((value) =>
        field.options.some((option) => option.value === value),
      );
    case "number":
      return given ?? field.initial ?? field.min;
    case "text":
      return given ?? field.initial ?? "";
    case "flag":
      return given ?? field.initial ?? false;
    case "sheet":
      return given;
  }
}

/** What the form holds: what was entered, else each field's default. A pick of one option makes itself. */
export function answersFor(fields: Field[], values: Values): Record<string, Value> {
  const answers: Record<string, Value> = {};
  for (const field of fields) {
    const answer = answerFor(field, values[field.name]);
    if (answer !== undefined) answers[field.name] = answer;
    if (field.kind !== "pick") continue;
    Object.assign(
      answers,
      answersFor(field.options.find(({ value }) => value === answer)?.next ?? [], values),
    );
  }
  return answers;
}

/**
 * Whether pointing at this token or place says all that there is to say of a turn's choice, so that asking to confirm
 * it would only add a tap. Changing an answer never does, nor does anything that leaves a default unseen.
 */
export function completes(offer: Offer, before: Values, name: string, value: Value): boolean {
  if (offer.decision === null || offer.aside || offer.warning) return false;
  if ((answersFor(offer.fields, before)[name] ?? value) !== value) return false;
  const given = { ...before, [name]: value };
  const answers = answersFor(offer.fields, given);
  return fieldsFor(offer.fields, answers).every((field) => {
    if (field.kind !== "pick") return false;
    if (field.name === name) return field.options.some((option) => option.value === value && option.spot);
    if (given[field.name] !== undefined) return given[field.name] === answers[field.name];
    return field.options.filter(({ disabled }) => !disabled).length === 1;
  });
}

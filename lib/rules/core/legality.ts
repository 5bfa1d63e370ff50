import { fieldsFor, type Choice, type Field, type PickOption, type RawCommand, type Value } from "./choice";
import { decline, refuse, type Refusal } from "./refusal";

/** Finds the choice that a command makes, and holds its values against the fields that were offered. */
export function matchChoice(choices: Choice[], command: RawCommand): Choice | Refusal {
  const choice = choices.find((each) =>
    Object.entries(each.command).every(([key, value]) => command[key] === value),
  );
  if (!choice) return decline("forbidden", "That isn't something you can do right now.");
  if (choice.disabled) return choice.disabled;
  const fields = fieldsFor(choice.fields?.() ?? [], command);
  for (const field of fields) {
    const problem = checkField(field, command[field.name]);
    if (problem) return problem;
  }
  const extra = Object.keys(command).find(
    (key) => !Object.hasOwn(choice.command, key) && !fields.some((field) => field.name === key),
  );
  return extra ? refuse(null, `${choice.label} doesn't take “${extra.slice(0, 40)}”.`) : choice;
}

export function checkField(field: Field, value: Value | undefined): Refusal | undefined {
  const wrong = (sentence: string): Refusal =>
    refuse(null, `${field.label.replace(/^.*\?$/, "“$&”")}: ${sentence}.`);
  const checkOption = (options: PickOption[], picked: Value | undefined): Refusal | undefined => {
    const option = options.find((each) => each.value === picked);
    return option ? option.disabled : wrong("pick one of the options");
  };
  switch (field.kind) {
    case "pick":
      return checkOption(field.options, value);
    case "many":
      if (!Array.isArray(value) || new Set(value).size !== value.length)
        return wrong("pick each option once");
      if (value.length < field.min) return wrong(`pick at least ${field.min}`);
      if (value.length > field.max) return wrong(`pick at most ${field.max}`);
      return value.map((each) => checkOption(field.options, each)).find(Boolean);
    case "number":
      return typeof value === "number" && Number.isInteger(value) && value >= field.min && value <= field.max
        ? undefined
        : (field.outOfRange ?? wrong(`enter a whole number from ${field.min} to ${field.max}`));
    case "text":
      if (typeof value !== "string" || (!field.optional && !value.trim())) return wrong("write something");
      return value.length > field.maxLength ? wrong(`use at most ${field.maxLength} characters`) : undefined;
    case "flag":
      return typeof value === "boolean" ? undefined : wrong("answer yes or no");
    case "sheet":
      return typeof value === "string" && value ? undefined : wrong("pick a sheet");
  }
}

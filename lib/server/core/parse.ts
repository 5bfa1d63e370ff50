import type * as z from "zod";
import { stop } from "./refused";

/** "maxHealth" becomes "Max health". */
function fieldName(path: PropertyKey[] | undefined): string {
  const key = path?.findLast((part) => typeof part === "string") ?? "what was sent";
  const words = key.replace(/Ids?$/, "").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1, 40);
}

/** For a schema that has no sentence of its own. */
const wording: z.core.$ZodErrorMap = (issue) => {
  const name = fieldName(issue.path);
  if (issue.code === "too_big") {
    const unit = { string: " characters", array: " entries" }[issue.origin as string];
    return unit
      ? `${name} can have at most ${issue.maximum}${unit}.`
      : `${name} can be at most ${issue.maximum}.`;
  }
  if (issue.code === "too_small") {
    if (issue.origin === "number") return `${name} must be at least ${issue.minimum}.`;
    return Number(issue.minimum) <= 1
      ? `${name} can't be empty.`
      : `${name} needs at least ${issue.minimum}.`;
  }
  if (issue.code === "invalid_type" && issue.expected === "int") return `${name} must be a whole number.`;
  return issue.input === undefined
    ? `${name} is missing.`
    : `${name} isn't in a form that Tamerhall can read.`;
};

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: wording });
  return result.success
    ? result.data
    : stop("invalid", result.error.issues[0]?.message ?? "That couldn't be read.");
}

import type * as z from "zod";
import type { Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../core/answering";
import { LIMITS, MINUTE, throttle } from "../core/limits";
import { parse } from "../core/parse";
import { makeChange } from "../relay/relay";
import { confined } from "../store/confine";
import type { User } from "../store/users";
import { onceForItsKey } from "./verb";

export interface SlowVerb<Input, Result> {
  (user: User, input: Input): Promise<Result | Refusal>;
  schema: z.ZodType;
}

interface Steps<Input, Allowed, Made, Result> {
  limit: "uploadsAMinute" | "fitsAMinute";
  /** Asked before the slow part, and again in the transaction, since much can change meanwhile. */
  allow(user: User, input: Input): Allowed;
  prepare(allowed: Allowed, input: Input): Promise<Made>;
  store(allowed: Allowed, made: Made, input: Input): Result;
}

/** A change with work to do first that no transaction can wait for. Its schema must bound the input's size. */
export function slowVerb<Schema extends z.ZodType, Allowed, Made, Result extends object>(
  schema: Schema,
  { limit, allow, prepare, store }: Steps<z.output<Schema>, Allowed, Made, Result>,
): SlowVerb<z.input<Schema> & { key?: string }, Result> {
  const run = async (user: User, raw: unknown): Promise<Result | Refusal> => {
    try {
      const input = parse(schema, raw);
      const allowed = confined(user, (actor) => allow(actor, input));
      throttle(`${limit}:${user.id}`, LIMITS[limit], MINUTE, "That is a lot at once.");
      const made = await prepare(allowed, input);
      return makeChange(() => onceForItsKey(user, raw, input, () => store(allow(user, input), made, input)));
    } catch (error) {
      return refusalFor(error);
    }
  };
  return Object.assign(run, { schema });
}

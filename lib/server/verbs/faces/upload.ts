import type * as z from "zod";
import type { Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../../core/answering";
import { LIMITS, MINUTE, throttle } from "../../core/limits";
import { parse } from "../../core/parse";
import { makeChange } from "../../relay/relay";
import { confined } from "../../store/confine";
import type { User } from "../../store/users";

interface Steps<Input, Allowed, Made, Result> {
  /** Asked before the slow part, and again in the transaction, since much can change meanwhile. */
  allow(user: User, input: Input): Allowed;
  convert(input: Input): Promise<Made>;
  store(allowed: Allowed, made: Made, input: Input): Result;
}

/** A verb that has pictures to convert, which no transaction can wait for. */
export function uploadVerb<Schema extends z.ZodType, Allowed, Made, Result extends object>(
  schema: Schema,
  { allow, convert, store }: Steps<z.output<Schema>, Allowed, Made, Result>,
): ((user: User, raw: z.input<Schema>) => Promise<Result | Refusal>) & { schema: z.ZodType } {
  const run = async (user: User, raw: z.input<Schema>): Promise<Result | Refusal> => {
    try {
      const input = parse(schema, raw);
      confined(user, (actor) => allow(actor, input));
      throttle(`upload:${user.id}`, LIMITS.uploadsAMinute, MINUTE, "That is a lot of pictures at once.");
      const made = await convert(input);
      return makeChange(() => store(allow(user, input), made, input));
    } catch (error) {
      return refusalFor(error);
    }
  };
  return Object.assign(run, { schema });
}

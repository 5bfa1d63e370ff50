import { and, eq, or } from "drizzle-orm";
import * as z from "zod";
import { requests } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../core/answering";
import { now } from "../core/hall";
import { hashToken } from "../core/ids";
import { checkSize, LIMITS, MINUTE, throttle } from "../core/limits";
import { parse } from "../core/parse";
import { insertRow, placeholder, prepared } from "../core/prepared";
import { makeChange } from "../relay/relay";
import { confined } from "../store/confine";
import type { User } from "../store/users";

/** A way in: it takes the acting user and untrusted input, and never throws. */
export interface Verb<Input, Result> {
  (user: User, input: Input): Result | Refusal;
  /** Its input, for the API's documentation. */
  schema: z.ZodType;
}

export const DONE = { done: true } as const;

const keyed = z.object({
  key: z.string().min(1).max(100).optional(),
  /** A program may use one key on several operations. A page makes a new key for each thing it does. */
  operationId: z.string().max(100).default("page"),
});

const answerTo = prepared((database) =>
  database
    .select()
    .from(requests)
    .where(
      and(
        eq(requests.userId, placeholder("userId")),
        eq(requests.key, placeholder("key")),
        eq(requests.inputHash, placeholder("inputHash")),
        // Version 1 didn't store the operation.
        or(eq(requests.verb, placeholder("verb")), eq(requests.verb, "")),
      ),
    ),
);

/** In a transaction: a repeat of a request's `key` and input gets the first answer, and does nothing. */
export function onceForItsKey<Result extends object>(
  user: User,
  raw: unknown,
  input: unknown,
  work: () => Result,
): Result {
  const { key, operationId } = parse(keyed, raw);
  if (key === undefined) return work();
  const request = { userId: user.id, key, inputHash: hashToken(JSON.stringify(input)), verb: operationId };
  const earlier = answerTo().get(request);
  if (earlier) return earlier.result as Result;
  const result = work();
  insertRow(requests, { ...request, result, at: now() });
  return result;
}

/** A change. It is one transaction, and a repeat of its `key` and input gets the first answer and does nothing. */
export function verb<Schema extends z.ZodType, Result extends object>(
  schema: Schema,
  work: (user: User, input: z.output<Schema>) => Result,
): Verb<z.input<Schema> & { key?: string }, Result> {
  const run = (user: User, raw: unknown): Result | Refusal =>
    answering(() => {
      throttle(`change:${user.id}`, LIMITS.changesAMinute, MINUTE, "That is more than anyone does by hand.");
      checkSize(raw);
      const input = parse(schema, raw);
      return makeChange(() =>
        onceForItsKey(user, raw, input, () => confined(user, (actor) => work(actor, input))),
      );
    });
  return Object.assign(run, { schema });
}

/** A reading. */
export function query<Schema extends z.ZodType, Result>(
  schema: Schema,
  work: (user: User, input: z.output<Schema>) => Result,
): Verb<z.input<Schema>, Result> {
  const run = (user: User, raw: unknown): Result | Refusal =>
    answering(() => {
      checkSize(raw);
      return confined(user, (actor) => work(actor, parse(schema, raw)));
    });
  return Object.assign(run, { schema });
}

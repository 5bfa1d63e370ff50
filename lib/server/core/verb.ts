import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { requests } from "@/db/schema";
import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import { db, now } from "./hall";
import { hashToken } from "./ids";
import { checkSize, LIMITS, MINUTE, throttle } from "./limits";
import { log } from "./log";
import { parse } from "./parse";
import { placeholder, prepared } from "./prepared";
import { refusalIn } from "./refused";
import { transact } from "./transact";

/** Someone who is signed in. */
export interface User {
  id: string;
  name: string;
  admin: boolean;
}

/** A way in: it takes the acting user and untrusted input, and never throws. */
export interface Verb<Input, Result> {
  (user: User, input: Input): Result | Refusal;
  /** Its input, for the API's documentation. */
  schema: z.ZodType;
}

export const DONE = { done: true } as const;

const keyed = z.object({ key: z.string().min(1).max(100).optional() });

const answerTo = prepared((database) =>
  database
    .select()
    .from(requests)
    .where(and(eq(requests.userId, placeholder("userId")), eq(requests.key, placeholder("key")))),
);

/** A change. It is one transaction, and a repeat of its `key` gets the first answer and does nothing. */
export function verb<Schema extends z.ZodType, Result extends object>(
  schema: Schema,
  work: (user: User, input: z.output<Schema>) => Result,
): Verb<z.input<Schema> & { key?: string }, Result> {
  const run = (user: User, raw: unknown): Result | Refusal =>
    answering(() => {
      throttle(`change:${user.id}`, LIMITS.changesAMinute, MINUTE, "That is more than anyone does by hand.");
      checkSize(raw);
      const input = parse(schema, raw);
      const { key } = parse(keyed, raw);
      return transact(() => {
        if (key === undefined) return work(user, input);
        const earlier = answerTo().get({ userId: user.id, key });
        const inputHash = hashToken(JSON.stringify(input));
        if (earlier?.inputHash === inputHash) return earlier.result as Result;
        const result = work(user, input);
        const answer = { inputHash, result, at: now() };
        db()
          .insert(requests)
          .values({ userId: user.id, key, ...answer })
          .onConflictDoUpdate({
            target: [requests.userId, requests.key, requests.inputHash, requests.verb],
            set: answer,
          })
          .run();
        return result;
      });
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
      return work(user, parse(schema, raw));
    });
  return Object.assign(run, { schema });
}

export function answering<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    return refusalFor(error);
  }
}

export const FAULT = refuse(
  null,
  "Something went wrong on the server, and nothing was changed. Its log has the details.",
);

export function refusalFor(error: unknown): Refusal {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  // Drizzle's wrapper quotes a query's values, which may be secrets: only its cause is logged.
  const err = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = err instanceof Error && "code" in err ? String(err.code) : "";
  log.error({ err }, "A request failed");
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC)/.test(code)) {
    return refuse(
      null,
      "The server's disk is full or failing, so nothing was changed. Tell whoever runs it, then try again.",
    );
  }
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
    return refuse(
      null,
      "Another program has the database locked, so nothing was changed. Try again in a moment.",
    );
  }
  return FAULT;
}

import { decline, isRefusal, type Refusal, type RefusalCode } from "@/lib/rules/core/refusal";

/** A refusal in flight. Throwing it rolls the transaction back. */
interface Thrown extends Error {
  refusal: Refusal;
}

export const NOT_FOUND = decline("notFound", "That doesn't exist, or isn't yours to see.");

/** The other codes have one source each: a rule, `NOT_FOUND`, the dice, a throttle or a fault. */
type PlainCode = Extract<RefusalCode, "invalid" | "forbidden" | "stale">;

export function stop(refusal: Refusal): never;
export function stop(code: PlainCode, sentence: string): never;
export function stop(why: Refusal | PlainCode, sentence = ""): never {
  const refusal = typeof why === "string" ? decline(why, sentence) : why;
  throw Object.assign(new Error(refusal.refused), { refusal });
}

export function busy(sentence: string, retryAfter: number): Refusal {
  return { ...decline("busy", sentence), retryAfter };
}

/** Whatever belongs to a campaign that one isn't in is "not found". */
export function found<T>(value: T | null | undefined | false): T {
  return value || stop(NOT_FOUND);
}

export function accepted<T>(result: T | Refusal): T {
  return isRefusal(result) ? stop(result) : result;
}

/** `instanceof` is no use across Next's copies of a module. */
export function refusalIn(error: unknown): Refusal | undefined {
  return error instanceof Error && "refusal" in error ? (error as Thrown).refusal : undefined;
}

import { isRefusal, refuse, type Refusal } from "@/lib/rules/core/refusal";

/** A refusal in flight. Throwing it rolls the transaction back. */
interface Thrown extends Error {
  refusal: Refusal;
}

export const NOT_FOUND = refuse(null, "That doesn't exist, or isn't yours to see.");

export function stop(refusal: Refusal | string): never {
  const value = typeof refusal === "string" ? refuse(null, refusal) : refusal;
  throw Object.assign(new Error(value.refused), { refusal: value });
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

import { ACCOUNT_PREFIXES } from "./ledger";

/** Gives the id that takes another's place, or the same id if it stays. */
export type Swap = (id: string) => string;

type Below<Key extends string, Value, Depth extends unknown[]> =
  Paths<Value, [...Depth, unknown]> extends infer Rest extends string
    ? Rest extends "."
      ? Key
      : `${Key}.${Rest}`
    : never;

type Paths<T, Depth extends unknown[]> = Depth["length"] extends 7
  ? never
  : T extends string
    ? "."
    : T extends readonly (infer Item)[]
      ? Paths<Item, [...Depth, unknown]>
      : T extends object
        ? string extends keyof T
          ? "#" | Below<"*", T[keyof T], Depth>
          : { [Key in keyof T & string]-?: Below<Key, T[Key], Depth> }[keyof T & string]
        : never;

/**
 * Where stored JSON holds the id of a member, sheet, record, scene, post or procedure, or an account made from
 * one. An import gives everything new ids, and claiming a place changes a member's: only what is declared follows.
 *
 * A path is field names with dots between them, and runs through lists as if they were one item. In a map, `*` is
 * each value and `#` each key. `.` alone is the value itself.
 */
export type IdPaths<T> = readonly Paths<T, []>[];

/** Paths that are checked against `T` where they are written, and can then be kept beside those of other types. */
export function idsIn<T>(...paths: IdPaths<T>): readonly string[] {
  return paths as readonly string[];
}

/** An id, or an account that is made from one. */
export function swapId(value: string, swap: Swap): string {
  const prefix = ACCOUNT_PREFIXES.find((each) => value.startsWith(each)) ?? "";
  return prefix + swap(value.slice(prefix.length));
}

function swapAt(value: unknown, path: string[], swap: Swap): unknown {
  if (Array.isArray(value)) return value.map((item) => swapAt(item, path, swap));
  const [field, ...rest] = path;
  if (field === undefined) return typeof value === "string" ? swapId(value, swap) : value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  if (field === "#") return Object.fromEntries(entries.map(([key, inner]) => [swapId(key, swap), inner]));
  if (field === "*")
    return Object.fromEntries(entries.map(([key, inner]) => [key, swapAt(inner, rest, swap)]));
  if (!Object.hasOwn(value, field)) return value;
  return { ...value, [field]: swapAt((value as Record<string, unknown>)[field], rest, swap) };
}

/** A copy with the ids at these paths swapped. A path that leads nowhere in this value is passed over. */
export function swapIds<T>(value: T, paths: readonly string[], swap: Swap): T {
  let result: unknown = value;
  for (const path of paths) result = swapAt(result, path === "." ? [] : path.split("."), swap);
  return result as T;
}

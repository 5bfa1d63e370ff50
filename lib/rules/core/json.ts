/** Copies plain JSON data. Several times faster than `structuredClone`, and it runs at every step. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    const inner = result[key];
    if (typeof inner === "object" && inner !== null) result[key] = copy(inner);
  }
  return result;
}

/** `items.flatMap(make)`, which V8 runs several times slower than this. It tells in what every decision runs. */
export function gather<Item, Result>(
  items: readonly Item[],
  make: (item: Item) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of make(item)) results.push(result);
  return results;
}

const hasKeys = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Whatever the order of their keys, which parsing by a schema changes. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (!hasKeys(a) || !hasKeys(b)) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameJson(a[key], b[key]));
}

/** For a value that the rules guarantee. Its absence is a bug, never bad input. */
export function must<T>(value: T | null | undefined, what = "A value"): T {
  if (value === null || value === undefined) throw new Error(`${what} is missing.`);
  return value;
}

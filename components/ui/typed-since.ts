import { sameJson } from "@/lib/rules/core/json";

/** The fields that have changed since they were sent, or null if none has. */
export function changedSince<Fields extends object>(
  sent: Fields,
  now: Partial<Fields>,
): Partial<Fields> | null {
  const changed: Partial<Fields> = {};
  for (const field in now) if (!sameJson(now[field], sent[field])) changed[field] = now[field];
  return Object.keys(changed).length > 0 ? changed : null;
}

/** The same, but a text that has only grown keeps just its new end. */
export function typedSince<Fields extends object>(
  sent: Fields,
  now: Partial<Fields>,
): Partial<Fields> | null {
  const changed = changedSince(sent, now);
  if (!changed) return null;
  for (const field in changed) {
    const [before, after] = [sent[field], changed[field]];
    if (typeof before === "string" && typeof after === "string" && after.startsWith(before))
      Object.assign(changed, { [field]: after.slice(before.length).trimStart() });
  }
  return changed;
}

import { sameJson } from "./json";
import { decline, type Refusal } from "./refusal";

/**
 * Lays a form over what is stored now. `seen` is what the form showed before it was edited. A field that was left
 * alone keeps its stored value. One that both have changed, each their own way, is a clash, and has the form's.
 */
export function overlay<Fields extends object>(
  seen: Partial<Fields>,
  edited: Fields,
  stored: NoInfer<Partial<Fields>>,
): { value: Fields; clashes: (keyof Fields)[] } {
  const value = { ...edited };
  const clashes: (keyof Fields)[] = [];
  for (const field in edited) {
    if (!(field in seen) || sameJson(seen[field], stored[field])) continue;
    if (sameJson(edited[field], seen[field])) Object.assign(value, { [field]: stored[field] });
    else if (!sameJson(edited[field], stored[field])) clashes.push(field);
  }
  return { value, clashes };
}

export const CLASH = decline("stale", "Someone else has changed this meanwhile, so nothing was saved.");

/** What to store. With nothing `seen`, as from a program that doesn't send it, the edit stands as it is. */
export function mergeEdit<Fields extends object>(
  seen: NoInfer<Partial<Fields>> | undefined,
  edited: Fields,
  stored: NoInfer<Partial<Fields>>,
): Fields | Refusal {
  const { value, clashes } = overlay(seen ?? {}, edited, stored);
  return clashes.length > 0 ? CLASH : value;
}

import { must } from "../core/json";
import type { Entry } from "./entries";
import type { Field, SheetFormat } from "./format";
import { anyField } from "./labels";

/** How far above its name a sheet may begin, in fields. */
const REACH = 24;

/** Keeps count of a sheet's fields. It answers with the earlier entry that one repeats, if it may not. */
export function repeatFinder(): (field: Field, entry: Entry) => Entry | undefined {
  const seen = new Map<Field, Entry>();
  return (field, entry) => {
    if (field.section === "opens" && seen.has(field))
      for (const each of seen.keys()) if (each.section === "within") seen.delete(each);
    const earlier = seen.get(field);
    if (!earlier) seen.set(field, entry);
    return field.repeats ? undefined : earlier;
  };
}

/** How many of these entries can't be part of one sheet of this kind. */
export function misfits(entries: Entry[], { kind }: SheetFormat): number {
  const repeated = repeatFinder();
  return entries.filter((entry) => {
    const field = entry.fields.get(kind);
    return !field || repeated(field, entry);
  }).length;
}

export function isName(entry: Entry): boolean {
  return anyField(entry).at === "name" && !anyField(entry).section;
}

/** A way to part the entries so far: where each sheet starts, and how badly the finished ones fit. */
interface Parting {
  starts: number[];
  cost: number;
}

/**
 * Each sheet has one name, but not always first. The best parting leaves the fewest fields out of place,
 * then cuts at gaps, then keeps close to the names.
 */
function byNames(entries: Entry[], formats: SheetFormat[]): Entry[][] {
  const names = entries.flatMap((entry, index) => (isName(entry) ? index : []));
  const distinct = [...new Map(formats.map((format) => [format.fields, format])).values()];
  const cutAt = (partings: Parting[], at: number, penalty: number): Parting =>
    partings
      .map(({ starts, cost }) => {
        const sheet = entries.slice(starts.at(-1), at);
        const odd = Math.min(...distinct.map((format) => misfits(sheet, format)));
        return { starts: [...starts, at], cost: cost + odd + penalty };
      })
      .reduce((best, each) => (each.cost < best.cost ? each : best));
  let partings: Parting[] = [{ starts: [0], cost: 0 }];
  for (const [index, name] of names.slice(1).entries()) {
    const earlier = partings;
    partings = Array.from({ length: Math.min(REACH, name - must(names[index])) }, (_, above) => {
      const unmarked = must(entries[name - above]).head.gap === "none" ? 0.5 : 0;
      return cutAt(earlier, name - above, unmarked + above / 1000);
    });
  }
  const { starts } = cutAt(partings, entries.length, 0);
  return starts.slice(1).map((end, index) => entries.slice(starts[index], end));
}

/** Parts a paste's entries into sheets. */
export function splitSheets(entries: Entry[], formats: SheetFormat[]): Entry[][] {
  const titled: Entry[][] = [];
  for (const entry of entries) {
    const current = titled.at(-1);
    // A name above the title of its own sheet stays with it.
    const onlyName = current?.length === 1 && current.every(isName) && !current[0]?.title && !isName(entry);
    if (current && (!entry.title || onlyName)) current.push(entry);
    else titled.push([entry]);
  }
  return titled.flatMap((group) => byNames(group, formats));
}

import { must } from "../core/json";
import type { Entry } from "./entries";
import type { Field, SheetFormat } from "./format";
import { isName } from "./labels";
import { keyOf } from "./words";

/** What speaks against a way of parting a paste, where a line that is out of place counts 1. */
const COSTS = { sameLine: 0.1, nameless: 1.6, noGap: 0.5, aboveName: 0.001 } as const;
/** With this many lines out of place it is more than one sheet, whatever follows. */
const HOPELESS = 8;

/**
 * Keeps count of a sheet's fields. It answers with the earlier entry that one repeats, if it may not.
 * Prose may go on under another of its labels, as a Background does under "History".
 */
export function repeatFinder(): (field: Field, entry: Entry) => Entry | undefined {
  const seen = new Map<Field | string, Entry>();
  const inSection = new Map<Field | string, Entry>();
  let opened = false;
  return (field, entry) => {
    if (field.section === "opens" && opened) inSection.clear();
    opened ||= field.section === "opens";
    if (field.repeats) return undefined;
    const given = field.section === "within" ? inSection : seen;
    const key = field.shape === "prose" ? keyOf(entry.label) : field;
    const earlier = given.get(key);
    if (!earlier) given.set(key, entry);
    return earlier;
  };
}

/** Takes a sheet's entries one by one, and answers with how badly they fit this kind so far. */
function misfitCounter(kind: string): (entry: Entry) => number {
  const repeated = repeatFinder();
  let [total, lastLine] = [0, -1];
  return (entry) => {
    const field = entry.fields.get(kind);
    if (field && !repeated(field, entry)) return total;
    total += entry.head.index === lastLine ? COSTS.sameLine : 1;
    lastLine = entry.head.index;
    return total;
  };
}

/** About how many of these lines can't be part of one sheet of this kind. */
export function misfits(entries: Entry[], { kind }: SheetFormat): number {
  return entries.map(misfitCounter(kind)).at(-1) ?? 0;
}

/** The best way to part the entries before some place: its cost, and where its last sheet starts. */
interface Parting {
  cost: number;
  start: number;
}

/**
 * A sheet has one name, not always first, or has lost it. The best parting leaves the fewest lines out of place,
 * then cuts at gaps, then keeps close to the names. A title says what kind the first sheet is.
 */
function parted(entries: Entry[], formats: SheetFormat[]): Entry[][] {
  const kinds = [...new Map(formats.map(({ fields, kind }) => [fields, kind])).values()];
  const title = entries.find((entry) => entry.title)?.title;
  const names = entries.map(isName);
  const best: Parting[] = [{ cost: 0, start: 0 }];
  for (const [start, { head }] of entries.entries()) {
    const counters = (start === 0 && title ? [title] : kinds).map(misfitCounter);
    // The gap may be above a heading.
    const touches = head.gap === "none" && entries[start - 1]?.below.every(({ gap }) => gap === "none");
    const cut = touches ? COSTS.noGap : 0;
    let name: number | undefined;
    for (let end = start; end < entries.length; end++) {
      if (names[end] && name !== undefined) break;
      if (names[end]) name = end;
      const odd = Math.min(...counters.map((count) => count(must(entries[end]))));
      if (odd > HOPELESS) break;
      const naming = name === undefined ? COSTS.nameless + cut : (name - start) * COSTS.aboveName;
      const cost = must(best[start]).cost + cut + naming + odd;
      if (cost <= (best[end + 1]?.cost ?? Infinity)) best[end + 1] = { cost, start };
    }
  }
  const sheets: Entry[][] = [];
  for (let end = entries.length; end > 0; end = must(best[end]).start)
    sheets.push(entries.slice(must(best[end]).start, end));
  return sheets.reverse();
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
  return titled.flatMap((group) => parted(group, formats));
}

import type { Field } from "./format";
import { anyField, isAlias, isName, type Labelled, type Vocabulary } from "./labels";
import type { PastedLine } from "./lines";
import { wholeNumber } from "./words";

/** A label in a paste, with all the lines up to the next one. */
export interface Entry extends Pick<Labelled, "fields" | "label"> {
  /** Its own line, with the text after the label. */
  head: PastedLine;
  below: PastedLine[];
  /** The kind of sheet that a title just above it announces. */
  title?: string;
}

/** A line, with what it would be if it stood alone. */
interface Scanned {
  line: PastedLine;
  title?: string;
  found?: (Labelled | string)[];
  /** The fields given beyond doubt between the name above this line and the one below. */
  settled: Set<Field>;
}

const isNumber = (text: string): boolean => /^[-−]?\d[\d,. /]*$/.test(text);

function beyondDoubt(labelled: Labelled): boolean {
  return anyField(labelled).shape === "number" ? isNumber(labelled.value) : !isAlias(labelled);
}

function scan(lines: PastedLine[], words: Vocabulary): Scanned[] {
  let settled = new Set<Field>();
  return lines.map((line) => {
    const title = line.verbatim || line.bullet ? undefined : words.titleIn(line.text);
    const found = line.verbatim || title ? undefined : words.fieldsIn(line.text);
    for (const each of found?.filter((part) => typeof part !== "string") ?? []) {
      if (isName(each)) settled = new Set();
      else if (beyondDoubt(each)) settled.add(anyField(each));
    }
    return { line, title, found, settled };
  });
}

/**
 * Whether a line only looks like a field, and is more of the one above: "Speed: 12 knots was her record" in a
 * Background, a Mode called Gear under Techniques, or a bullet under a label that has none.
 */
function belongsAbove(above: Entry, { line, found = [], settled }: Scanned, next?: Scanned): boolean {
  const [{ shape, fits }, [first]] = [anyField(above), found];
  if (line.gap === "rule" || typeof first !== "object") return false;
  if (shape !== "block" && shape !== "list" && shape !== "prose") return false;
  if (shape !== "prose" && line.bullet && !above.head.bullet) return true;
  if (shape === "list") return false;
  const field = anyField(first);
  const givenElsewhere = !beyondDoubt(first) && settled.has(field);
  if (field.shape === "number") return givenElsewhere || !/^[-−]?\d/.test(first.value);
  if (shape === "prose" || !first.value || isName(first)) return false;
  const blockGoesOn = next && !next.found && next.line.bullet === line.bullet && fits?.(next.line.text);
  const sentence = field.shape !== "prose" && isAlias(first) && /[.!?]$/.test(first.value);
  return givenElsewhere || (!field.repeats && !!blockGoesOn) || (sentence && line.gap === "none");
}

/** Sorts lines under their labels. `strays` are those under none. */
export function entriesOf(
  lines: PastedLine[],
  words: Vocabulary,
): { entries: Entry[]; strays: PastedLine[] } {
  const entries: Entry[] = [];
  const strays: PastedLine[] = [];
  const scanned = scan(lines, words);
  let title: string | undefined;
  let open: Entry | undefined;
  for (const [place, here] of scanned.entries()) {
    const { line, found } = here;
    if (here.title) [title, open] = [here.title, undefined];
    else if (!found || (open && belongsAbove(open, here, scanned[place + 1])))
      (open?.below ?? strays).push(line);
    else {
      open = undefined;
      for (const [index, each] of found.entries()) {
        if (typeof each === "string") {
          strays.push({ ...line, text: each });
          continue;
        }
        const head = { ...line, text: each.value, gap: index === 0 ? line.gap : "none", labelled: true };
        open = { fields: each.fields, label: each.label, head, below: [], title };
        entries.push(open);
        title = undefined;
      }
    }
  }
  return { entries, strays };
}

export function looksLabelled(text: string): boolean {
  return /^[\p{L} .'’]{1,24}:(?:\s|$)/u.test(text);
}

function carriesOn(
  { shape, fits }: Field,
  taken: PastedLine[],
  line: PastedLine,
  last: boolean,
  underLabel: boolean,
): boolean {
  if (line.gap === "rule") return false;
  const before = taken.at(-1);
  const near = line.gap === "none" || !last;
  if (line.verbatim) return true;
  if (shape === "block") return near || !before || line.bullet || (fits?.(line.text) ?? false);
  if (shape === "prose") return near || !before;
  if (shape === "list" && line.bullet) return true;
  // "Lantern: brass" is an item where each has a line of its own.
  if (looksLabelled(line.text))
    return shape === "list" && underLabel && near && !before?.bullet && !!(before || line.gap === "none");
  if (shape === "number") return !before && wholeNumber(line.text) !== undefined;
  if (!before) return near || shape === "list";
  const wrapped = line.gap === "none" && /^\p{Ll}/u.test(line.text) && !last;
  if (shape !== "list") return wrapped;
  return near && !before.bullet && (wrapped || before.text.endsWith(",") || underLabel);
}

/**
 * The lines that make up a field's value, and those below it that don't. Chat follows a sheet more often
 * than it interrupts one, so the `last` field takes less.
 */
export function piecesOf(
  entry: Entry,
  field: Field,
  last: boolean,
): { pieces: PastedLine[]; strays: PastedLine[] } {
  const pieces = entry.head.text ? [{ ...entry.head, bullet: false }] : [];
  const underLabel = pieces.length === 0;
  for (const [index, line] of entry.below.entries()) {
    if (!carriesOn(field, pieces, line, last, underLabel))
      return { pieces, strays: entry.below.slice(index) };
    pieces.push(line);
  }
  return { pieces, strays: [] };
}

import type { Field } from "./format";
import { anyField, type Labelled, type Vocabulary } from "./labels";
import type { PastedLine } from "./lines";
import { wholeNumber } from "./words";

/** A label in a paste, with all the lines up to the next one. */
export interface Entry {
  fields: Labelled["fields"];
  /** Its own line, with the text after the label. */
  head: PastedLine;
  below: PastedLine[];
  /** The kind of sheet that a title just above it announces. */
  title?: string;
}

/** "Speed: she runs" under Techniques is a Mode, and so is a bullet under a label that has none. */
function belongsAbove(line: PastedLine, found: (Labelled | string)[], entries: Entry[]): boolean {
  const [above, first] = [entries.at(-1), found[0]];
  const shape = above && line.gap !== "rule" ? anyField(above).shape : undefined;
  if (!above || typeof first !== "object" || (shape !== "block" && shape !== "list" && shape !== "prose"))
    return false;
  if (shape !== "prose" && line.bullet && !above.head.bullet) return true;
  return shape !== "list" && anyField(first).shape === "number" && !/^[-−]?\d/.test(first.value);
}

/** Sorts lines under their labels. `strays` are those under none. */
export function entriesOf(
  lines: PastedLine[],
  words: Vocabulary,
): { entries: Entry[]; strays: PastedLine[] } {
  const entries: Entry[] = [];
  const strays: PastedLine[] = [];
  let title: string | undefined;
  let open: Entry | undefined;
  for (const line of lines) {
    const announced = line.verbatim || line.bullet ? undefined : words.titleIn(line.text);
    const found = line.verbatim || announced ? undefined : words.fieldsIn(line.text);
    if (announced) [title, open] = [announced, undefined];
    else if (!found || (open && belongsAbove(line, found, entries))) (open?.below ?? strays).push(line);
    else {
      open = undefined;
      for (const [index, each] of found.entries()) {
        if (typeof each === "string") {
          strays.push({ ...line, text: each });
          continue;
        }
        const head = { ...line, text: each.value, gap: index === 0 ? line.gap : "none" };
        open = { fields: each.fields, head, below: [], title };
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
  if (looksLabelled(line.text)) return false;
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

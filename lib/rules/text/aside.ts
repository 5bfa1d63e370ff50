import { copy, must } from "../core/json";
import type { SheetData, SheetKind } from "../core/sheet";
import { limitIn } from "./draft";
import type { Draft, LineProblem, Notes } from "./format";
import type { PastedLine } from "./lines";
import { reveal } from "./shield";
import { quoted } from "./words";

/** What a paste holds beside a sheet's fields. */
export interface Aside {
  /** The lines as they were pasted, less their markup. */
  unread: string[];
  /** The sheet's data with those lines in its notes, or null if they don't fit there. */
  dataToSave: SheetData | null;
  problems: LineProblem[];
}

/** Shares lines out among the drafts: each goes to the sheet that it stands in, or that it heads. */
export function byDraft(loose: PastedLine[], drafts: Draft[], lines: PastedLine[]): PastedLine[][] {
  const shares = drafts.map((): PastedLine[] => []);
  for (const each of loose) {
    const next = lines[each.index + 1];
    const heads = each.gap !== "none" && next?.gap === "none";
    const at = heads ? next.line : each.line;
    must(
      shares[
        Math.max(
          0,
          drafts.findLastIndex(({ line }) => line <= at),
        )
      ],
    ).push(each);
  }
  return shares;
}

/** A run of lines that no field took is mentioned once. */
function strayHints(strays: PastedLine[], { label }: Notes): LineProblem[] {
  const runs: { first: PastedLine; last: PastedLine }[] = [];
  for (const stray of strays.filter(({ text }) => text).toSorted((a, b) => a.index - b.index)) {
    const run = runs.at(-1);
    if (run && stray.index <= run.last.index + 1) run.last = stray;
    else runs.push({ first: stray, last: stray });
  }
  return runs.map(({ first: { line, text }, last }) => {
    const more = last.line > line ? `, and on to line ${last.line}` : "";
    const message = `Kept in the ${label}, as it fits no field: ${quoted(text)}${more}.`;
    return { severity: "hint", rule: null, line, message };
  });
}

function unreadLines(aside: PastedLine[], struck: PastedLine[], lines: PastedLine[]): string[] {
  const whole = [...new Set(aside.map(({ index }) => index))].map((index) => {
    const { text, bullet } = must(lines[index]);
    return { index, text: text && bullet ? `- ${text}` : text };
  });
  return [...whole, ...struck.map((each) => ({ index: each.index, text: `Struck through: ${each.struck}` }))]
    .filter(({ text }) => text)
    .toSorted((a, b) => a.index - b.index)
    .map(({ text }) => reveal(text));
}

export function asideOf(
  draft: Draft,
  { schema }: SheetKind,
  notes: Notes,
  { lines, strays, struck }: Record<"lines" | "strays" | "struck", PastedLine[]>,
): Aside {
  const unread = unreadLines([...draft.aside, ...strays], struck, lines);
  if (unread.length === 0) return { unread, dataToSave: draft.data, problems: [] };
  const problems = strayHints(strays, notes);
  for (const { line } of struck) {
    const message = `What is struck through wasn't read, and is kept in the ${notes.label}.`;
    problems.push({ severity: "hint", rule: null, line, message });
  }
  const data = copy(draft.data);
  notes.append(data, unread.join("\n"));
  const parsed = schema.safeParse(data);
  if (!parsed.success) {
    const message = `With the lines that fit no field, the text of the ${notes.label} ${limitIn(parsed.error)}. Take some of them out of the paste.`;
    problems.push({ severity: "error", rule: null, line: draft.line, message });
  }
  return { unread, dataToSave: parsed.data ?? null, problems };
}

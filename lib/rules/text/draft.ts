import type { ZodError } from "zod";
import { copy, must } from "../core/json";
import type { SheetContext, SheetKind } from "../core/sheet";
import { listOf } from "../core/words";
import { looksLabelled, piecesOf, type Entry } from "./entries";
import type { Draft, Field, Given, LineProblem, SheetFormat } from "./format";
import { anyField } from "./labels";
import type { PastedLine } from "./lines";
import { repeatFinder } from "./split";
import { quoted } from "./words";

export function limitIn({ issues: [issue] }: ZodError): string {
  if (issue?.code === "too_small") return `is too small: the least is ${issue.minimum}`;
  if (issue?.code !== "too_big") return "holds something that a sheet can't";
  const most = issue.maximum.toLocaleString("en");
  if (issue.origin === "string") return `is too long: a text here has at most ${most} characters`;
  return issue.origin === "array"
    ? `has too many entries: the most is ${most}`
    : `is too high: the most is ${most}`;
}

/** A line that joined a field on no better evidence than standing under it. */
function doubtful(
  { shape }: Field,
  { head }: Entry,
  pieces: PastedLine[],
  last: boolean,
): PastedLine | undefined {
  return pieces.find(({ line, text, verbatim, bullet }, index) => {
    if (verbatim || line === head.line) return false;
    if (shape === "prose") return looksLabelled(text) || (last && index > 0);
    if (shape === "list") return !bullet && looksLabelled(text) && last && index === pieces.length - 1;
    return shape === "line" && index > 0;
  });
}

/** Reads one sheet's entries. Its data always fits the schema: a field that wouldn't is left out, with an error. */
export function draftOf(
  entries: Entry[],
  kind: SheetKind,
  format: SheetFormat,
  context: SheetContext,
): Draft & { strays: PastedLine[] } {
  const first = must(entries[0]).head.line;
  const places = new Map<string, number>();
  const problems: LineProblem[] = [];
  const strays: PastedLine[] = [];
  const aside: PastedLine[] = [];
  const say = (severity: LineProblem["severity"], line: number, message: string): void => {
    problems.push({ severity, rule: severity === "error" ? format.rule : null, line, message });
  };
  const repeated = repeatFinder();
  const kept = entries.flatMap((entry) => {
    const { line } = entry.head;
    const field = entry.fields.get(kind.id);
    const earlier = field && repeated(field, entry);
    if (field && !earlier) return { entry, field };
    const { label } = anyField(entry);
    if (!earlier)
      say("hint", line, `Kept in the ${format.notes.label}: a ${kind.label} sheet has no ${label}.`);
    else if (earlier.head.text === entry.head.text)
      say("hint", line, `${label} repeats line ${earlier.head.line}.`);
    else
      say(
        "error",
        line,
        `${label} was already given on line ${earlier.head.line}. Remove one of the two, or give the next sheet a Name line.`,
      );
    if (earlier?.head.text !== entry.head.text) aside.push(entry.head);
    strays.push(...entry.below);
    return [];
  });
  const labels = new Set(kept.map(({ field }) => field.label));
  const counts = new Map<Field, number>();
  let data = kind.blank(context.options);
  format.clear?.(data);
  for (const { entry, field } of kept.toSorted((a, b) => Number(!!a.field.late) - Number(!!b.field.late))) {
    const here = entry.head.line;
    const last = entry === entries.at(-1);
    const { pieces, strays: rest } = piecesOf(entry, field, last);
    let whole = true;
    const given: Given = {
      pieces,
      label: entry.label,
      text: pieces.map(({ text }) => text).join(" "),
      nth: counts.get(field) ?? 0,
      context,
      labels,
      error(message, line = here) {
        whole = false;
        say("error", line, message);
      },
      setAside(message, line = here) {
        whole = false;
        say("hint", line, message);
      },
      hint: (message, line = here) => say("hint", line, message),
      place: (name, line = here) => void (places.has(name) || places.set(name, line)),
    };
    counts.set(field, given.nth + 1);
    strays.push(...rest);
    const joined = doubtful(field, entry, pieces, last);
    if (joined) given.hint(`${quoted(joined.text)} was read as more of ${field.label}.`, joined.line);
    if (field.at && !field.section) given.place(field.at);
    const next = copy(data);
    field.read(next, given);
    const parsed = kind.schema.safeParse(next);
    if (parsed.success) data = parsed.data;
    else given.error(`${field.label} ${limitIn(parsed.error)}. It was left out.`);
    if (!whole) aside.push(entry.head, ...pieces);
  }
  const missing = format.fields.filter(({ expected, label }) => expected && !labels.has(label));
  if (missing.length > 0) {
    const names = listOf(
      missing.map(({ label }) => label),
      "or",
    );
    say("hint", first, `No line gives ${names}, so that stays as on a blank sheet.`);
  }
  return { kind: kind.id, data, line: first, places, problems, aside, strays };
}

import type { Game } from "../core/game";
import { must } from "../core/json";
import type { Problem, Sheet, SheetContext, SheetKind } from "../core/sheet";
import { listOf } from "../core/words";
import type { Facts } from "../core/world";
import { asideOf, byDraft, type Aside } from "./aside";
import { draftOf } from "./draft";
import { entriesOf, type Entry } from "./entries";
import type { Draft, GameText, LineProblem, SheetFormat } from "./format";
import { isName, vocabularyOf } from "./labels";
import { linesOf, type PastedLine } from "./lines";
import { misfits, splitSheets } from "./split";
import { quoted } from "./words";

export const PASTE_LIMITS = { characters: 300_000, lines: 6000, sheets: 40, fields: 1500 } as const;

/** Who the sheets are for, and the campaign that judges them. */
export interface Intake {
  facts: Facts;
  /** Null for NPCs. */
  ownerId: string | null;
  veteran: boolean;
  /** The character that a sheet of this kind belongs to when the paste has none. */
  parentFor?(kind: SheetKind): string | null;
}

export interface PastedSheet extends Pick<Aside, "unread" | "dataToSave"> {
  /** Its id holds only within this reading. */
  sheet: Sheet;
  context: SheetContext;
  line: number;
}

export interface Reading {
  sheets: PastedSheet[];
  /** In the order of their lines. `sheet` is the place in `sheets` of the one that a problem is about. */
  problems: (LineProblem & { sheet: number | null })[];
}

function refused(message: string): Reading {
  return { sheets: [], problems: [{ severity: "error", rule: null, line: 1, message, sheet: null }] };
}

function tooMany(what: keyof typeof PASTE_LIMITS): Reading {
  return refused(
    `A paste holds at most ${PASTE_LIMITS[what].toLocaleString("en")} ${what}. Bring it in a part at a time.`,
  );
}

function kindOf(game: Game, id: string): SheetKind {
  return must(game.sheetKinds.find((kind) => kind.id === id));
}

function contextOf(kind: SheetKind, sheet: Sheet, facts: Facts): SheetContext {
  const npc = sheet.ownerId === null;
  return {
    options: facts.options,
    starting: !npc && !sheet.veteran,
    npc,
    extra: kind.extra?.(facts, sheet) ?? null,
  };
}

function sheetOf(
  { kind, data }: Pick<Draft, "kind" | "data">,
  id: string,
  { ownerId, veteran }: Intake,
): Sheet {
  return { id, kind, data, ownerId, veteran, parentId: null, status: "draft", hidden: ownerId === null };
}

/** The kinds that these fields fit best. Among equals, the one with the least left unsaid. */
function likelyFormats(entries: Entry[], formats: SheetFormat[]): SheetFormat[] {
  const title = entries.find((entry) => entry.title)?.title;
  if (title) return formats.filter(({ kind }) => kind === title);
  const scores = formats.map((format) => misfits(entries, format) * 10_000 + format.fields.length);
  return formats.filter((_, index) => scores[index] === Math.min(...scores));
}

/**
 * A Partner has only a name and notes, as a Digimon has too. So nothing is out of place when a Digimon with a bare
 * heading for its name follows one, and only the heading tells of two sheets.
 */
function headingOfAnother(entries: Entry[], others: SheetFormat[]): PastedLine | undefined {
  const small = others.filter(({ fields }) => !fields.some(({ expected }) => expected));
  return small
    .map(({ kind }) => {
      const first = entries.findIndex(({ fields }) => !fields.has(kind));
      const before = entries.slice(0, Math.max(0, first));
      const above = before.at(-1)?.below.at(-1);
      const bare = above && above.gap !== "none" && above.text.length <= 40 && !/[.:!?]/.test(above.text);
      return bare && before.some(isName) && !entries.some(({ title }) => title) ? above : undefined;
    })
    .find(Boolean);
}

function readGroup(entries: Entry[], game: Game, text: GameText, intake: Intake): ReturnType<typeof draftOf> {
  const likely = likelyFormats(entries, text.sheets);
  const format = must(likely[0]);
  const kind = kindOf(game, format.kind);
  const blank = sheetOf({ kind: kind.id, data: kind.blank(intake.facts.options) }, "", intake);
  const draft = draftOf(entries, kind, format, contextOf(kind, blank, intake.facts));
  const heading = headingOfAnother(
    entries,
    text.sheets.filter((each) => each !== format),
  );
  if (heading) {
    const message = `${quoted(heading.text)} may start another sheet. If it does, put “Name:” before it. If not, take it out.`;
    draft.problems.push({ severity: "error", rule: format.rule, line: heading.line, message });
  }
  if (likely.length > 1) {
    const others = listOf(
      likely.slice(1).map((each) => `“${kindOf(game, each.kind).label}”`),
      "or",
    );
    const message = `This was read as a ${kind.label}. For another kind of sheet, put ${others} on a line above it.`;
    draft.problems.push({ severity: "hint", rule: null, line: draft.line, message });
  }
  return draft;
}

/** "moves.1" falls back on "moves". A problem at a line of a typed text has a place of its own. */
function located({ severity, rule, field, message }: Problem, { places, line: first }: Draft): LineProblem {
  const [prefix = "", inner] = /^Line (\d+): /.exec(message) ?? [];
  const exact = inner && places.get(`${field}.${inner}`);
  if (exact) return { severity, rule, line: exact, message: message.slice(prefix.length) };
  const path = field.split(".");
  const line = path.map((_, cut) => places.get(path.slice(0, path.length - cut).join("."))).find(Boolean);
  return { severity, rule, line: line ?? first, message };
}

/** A monster belongs to the nearest character above it in the paste, or else the first below. */
function adopt(sheets: Sheet[], game: Game, intake: Intake): void {
  for (const [index, sheet] of sheets.entries()) {
    const kind = kindOf(game, sheet.kind);
    const isParent = (other: Sheet): boolean => kind.parentKinds?.includes(other.kind) ?? false;
    const parent = sheets.slice(0, index).findLast(isParent) ?? sheets.find(isParent);
    sheet.parentId = parent?.id ?? intake.parentFor?.(kind) ?? null;
  }
}

function judged(drafts: (Draft & Aside)[], game: Game, intake: Intake): Reading {
  const sheets = drafts.map((draft, index) => sheetOf(draft, `pasted-${index}`, intake));
  adopt(sheets, game, intake);
  const facts: Facts = {
    ...intake.facts,
    sheet: (id) => sheets.find((each) => each.id === id) ?? intake.facts.sheet(id),
  };
  const reading: Reading = { sheets: [], problems: [] };
  for (const [index, draft] of drafts.entries()) {
    const [sheet, kind] = [must(sheets[index]), kindOf(game, draft.kind)];
    const context = contextOf(kind, sheet, facts);
    const problems = [
      ...draft.problems,
      ...kind.check(sheet.data, context).map((each) => located(each, draft)),
    ];
    reading.sheets.push({
      sheet,
      context,
      line: draft.line,
      unread: draft.unread,
      dataToSave: draft.dataToSave,
    });
    reading.problems.push(...problems.map((problem) => ({ ...problem, sheet: index })));
  }
  return reading;
}

/** Reads every sheet in a text, and judges each by the game's rules. No text makes it throw. */
export function readPaste(paste: string, game: Game, text: GameText, intake: Intake): Reading {
  if (paste.length > PASTE_LIMITS.characters) return tooMany("characters");
  const lines = linesOf(paste, PASTE_LIMITS.lines);
  if (lines.length > PASTE_LIMITS.lines) return tooMany("lines");
  const words = vocabularyOf(game, text);
  const isField = (line: string): boolean => words.fieldsIn(line) !== undefined;
  const { drafts: foreign = [], rest = lines } = text.foreign?.read(lines, isField, intake.facts) ?? {};
  const { entries, strays } = entriesOf(rest, words);
  if (entries.length > PASTE_LIMITS.fields) return tooMany("fields");
  if (foreign.length + entries.filter(isName).length > PASTE_LIMITS.sheets) return tooMany("sheets");
  const groups = splitSheets(entries, text.sheets);
  if (foreign.length + groups.length > PASTE_LIMITS.sheets) return tooMany("sheets");
  if (foreign.length + groups.length === 0)
    return refused("No sheet was found. Each field goes on a line of its own, as in “Name: Wren”.");
  const own = groups.map((group) => readGroup(group, game, text, intake));
  const drafts = [...foreign, ...own].toSorted((a, b) => a.line - b.line);
  const loose = byDraft([...strays, ...own.flatMap((draft) => draft.strays)], drafts, lines);
  const struck = byDraft(
    lines.filter((line) => line.struck),
    drafts,
    lines,
  );
  const whole = drafts.map((draft, index) => {
    const { notes } = must(text.sheets.find(({ kind }) => kind === draft.kind));
    const found = { lines, strays: must(loose[index]), struck: must(struck[index]) };
    const aside = asideOf(draft, kindOf(game, draft.kind), notes, found);
    return { ...draft, ...aside, problems: [...draft.problems, ...aside.problems] };
  });
  const { sheets, problems } = judged(whole, game, intake);
  return { sheets, problems: problems.toSorted((a, b) => a.line - b.line) };
}

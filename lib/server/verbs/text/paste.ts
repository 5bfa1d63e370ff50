import * as z from "zod";
import { sameJson } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { errorsIn, type Sheet } from "@/lib/rules/core/sheet";
import { listOf } from "@/lib/rules/core/words";
import { gameText } from "@/lib/rules/registry";
import { readPaste, type Reading } from "@/lib/rules/text/read";
import { render } from "@/lib/rules/text/rows";
import { sheetRows as textRows } from "@/lib/rules/text/write";
import { id, newId } from "../../core/ids";
import { stop } from "../../core/refused";
import { addSheet, changeSheet } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { demand, enter, type MemberScope } from "../../store/scope";
import { asSheet, contextOf, kindOf, sheetRow, sheetRows, type SheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { possibleParents } from "../sheets/create";
import { query, verb } from "../verb";

const paste = z.object({
  campaignId: id,
  text: z.string(),
  /** Oneself if absent. Null makes NPCs. */
  ownerId: id.nullable().optional(),
  veteran: z.boolean().default(false),
});

function read(
  user: User,
  { campaignId, text, ownerId = user.id, veteran }: z.output<typeof paste>,
): { scope: MemberScope; reading: Reading } {
  const scope = enter(user, campaignId, "player");
  if (ownerId !== user.id || veteran) demand(scope.person, "gm");
  if (ownerId !== null && !scope.people.some((each) => each.id === ownerId && each.role !== "spectator"))
    stop("invalid", "A sheet belongs to a player or a GM of this campaign.");
  const reading = readPaste(text, scope.game, gameText(scope.game.id), {
    facts: factsOf(scope),
    ownerId,
    veteran: veteran && ownerId !== null,
    parentFor: (kind) =>
      ownerId === null ? null : (possibleParents(scope, kind, ownerId).at(-1)?.id ?? null),
  });
  return { scope, reading };
}

/** Why this sheet can't be kept even as a draft. */
function obstacle(scope: MemberScope, sheet: Sheet): string | null {
  const { label, madeBy, parentKinds } = kindOf(scope, sheet.kind);
  if (madeBy === "rules") return `A ${label} comes about in play, and can't be brought in.`;
  if (madeBy === "gm" && !isGm(scope.person)) return `Only a GM can bring in a ${label}.`;
  if (!parentKinds || sheet.parentId || sheet.ownerId === null) return null;
  const parents = listOf(
    parentKinds.map((each) => kindOf(scope, each).label),
    "or",
  );
  return `A player's ${label} belongs to their ${parents}. Add that sheet to the paste, or make it first.`;
}

export const previewPaste = query(paste, (user, input) => {
  const { scope, reading } = read(user, input);
  const nameOf = (sheetId: string): string | undefined =>
    reading.sheets.find(({ sheet }) => sheet.id === sheetId)?.sheet.data.name ?? sheetRow(sheetId)?.name;
  const sheets = reading.sheets.map(({ sheet, context, line, unread }) => {
    const kind = kindOf(scope, sheet.kind);
    return {
      sheet,
      context,
      line,
      unread,
      kindLabel: kind.label,
      summary: kind.summary(sheet.data, scope.options).line,
      parent: sheet.parentId && (nameOf(sheet.parentId) || "an unnamed draft"),
      obstacle: obstacle(scope, sheet),
    };
  });
  return { sheets, problems: reading.problems };
});

/** Joining a campaign opens a blank draft. A paste fills it, rather than leaving it behind. */
function untouchedDraft(
  scope: MemberScope,
  { kind, ownerId, parentId }: Sheet,
  taken: string[],
): ReturnType<typeof sheetRow> {
  const blank = kindOf(scope, kind).blank(scope.options);
  if (ownerId === null || parentId !== null) return undefined;
  return sheetRows(scope.campaign.id, kind).find(
    (row) =>
      row.ownerId === ownerId &&
      row.status === "draft" &&
      !taken.includes(row.id) &&
      sameJson(asSheet(scope, row).data, blank),
  );
}

/** table.npcs: the GM's own need no approval. One with errors stays a draft, to be mended, and so does its team. */
function isReadyNpc(scope: MemberScope, row: SheetRow): boolean {
  if (row.ownerId !== null || !row.name) return false;
  if (row.parentId && sheetRow(row.parentId)?.status !== "approved") return false;
  const [kind, sheet] = [kindOf(scope, row.kind), asSheet(scope, row)];
  return errorsIn(kind.check(sheet.data, contextOf(kind, sheet, factsOf(scope)))).length === 0;
}

const overfull = (line: number): string =>
  `The sheet at line ${line} has more text that fits no field than its notes can hold. Take some of it out of the paste.`;

/** The text is read again here: a browser's preview is never trusted. Problems don't stop a draft. */
export const savePaste = verb(paste, (user, input) => {
  const { scope, reading } = read(user, input);
  if (reading.sheets.length === 0) stop("invalid", reading.problems[0]?.message ?? "No sheet was found.");
  const saved = new Map<string, string>();
  const drafts: string[] = [];
  const parentsFirst = reading.sheets
    .map(({ sheet, line, dataToSave }) => ({ ...sheet, data: dataToSave ?? stop("invalid", overfull(line)) }))
    .toSorted((a, b) => Number(!!a.parentId) - Number(!!b.parentId));
  for (const sheet of parentsFirst) {
    const why = obstacle(scope, sheet);
    if (why) stop("invalid", why);
    const blank = untouchedDraft(scope, sheet, [...saved.values()]);
    const parentId = sheet.parentId && (saved.get(sheet.parentId) ?? sheet.parentId);
    const row = blank
      ? changeSheet(scope, blank, { data: sheet.data, veteran: sheet.veteran || blank.veteran }, "Pasted in")
      : addSheet(scope, { ...sheet, id: newId(), parentId }, "Pasted in");
    saved.set(sheet.id, row.id);
    if (!isReadyNpc(scope, row)) drafts.push(row.id);
    else changeSheet(scope, row, { status: "approved" }, "Put in play");
  }
  return { sheetIds: [...saved.values()], drafts };
});

/** Each kind of sheet that the viewer may bring in, blank, as a form to fill in. */
export const readPasteForms = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "player");
  const { game, options, person } = scope;
  const text = gameText(game.id);
  const kinds = game.sheetKinds.filter(({ madeBy }) => !madeBy || (madeBy === "gm" && isGm(person)));
  const forms = kinds.map((kind) => {
    const data = kind.blank(options);
    text.sheets.find((format) => format.kind === kind.id)?.clear?.(data);
    const sheet: Sheet = {
      id: "",
      kind: kind.id,
      data,
      ownerId: person.id,
      parentId: null,
      status: "draft",
      hidden: false,
      veteran: false,
    };
    const rows = textRows(game, text, { sheet, context: contextOf(kind, sheet, factsOf(scope)) });
    return { label: kind.label, text: render(rows, "plain").join("") };
  });
  return { forms, foreign: text.foreign?.name ?? null };
});

import { eq } from "drizzle-orm";
import { publications } from "@/db/schema";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { shownData } from "@/lib/rules/core/notes";
import type { Options } from "@/lib/rules/core/options";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Sheet, SheetContext } from "@/lib/rules/core/sheet";
import { answering } from "../../core/answering";
import { db } from "../../core/hall";
import type { Picture } from "../../core/pictures/draw";
import { found } from "../../core/refused";
import { formOnBoard, nobodysFace, sheetFace } from "../../engine/faces";
import { factsOf } from "../../engine/facts";
import { logEntries, type LogEntry } from "../../engine/snapshot";
import { backdropsOf, storedBackdrop, type BackdropEntry } from "../../store/pictures";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../../store/procedures";
import { scopeOf, type MemberScope } from "../../store/scope";
import { asSheet, contextOf, kindOf, sheetRow, sheetRowEvenBinned, type SheetRow } from "../../store/sheets";
import { logRows } from "../../store/steps";
import { tileOf, type SheetTile } from "../sheets/list";
import { battleBar, sheetBar } from "./links";

const LOG_PAGE = 100;
export const ONLOOKER = {
  id: "",
  name: "",
  role: "spectator",
  away: false,
  standInId: null,
  computerStandsIn: false,
  unclaimed: false,
} as const;
const NO_SEAT = { seats: [], gm: false };

export interface SharedBattle {
  title: string;
  step: number;
  closed: boolean;
  view: BattleView;
  /** The log's first step. There is more before it if this is above 1. */
  from: number;
  log: LogEntry[];
}

export interface SharedSheet {
  tile: SheetTile;
  sheet: Sheet;
  context: SheetContext;
  concealed: boolean;
}

export type Shared = { game: string; gameName: string; options: Options } & (
  { battle: SharedBattle } | { card: SharedSheet }
);

/** Whoever has the token stands in the campaign as a spectator who can see this one thing. */
function openLink(token: string): { scope: MemberScope } & ({ battle: ProcedureRow } | { sheet: SheetRow }) {
  const { campaignId, kind, subjectId } = found(
    db().select().from(publications).where(eq(publications.token, token)).get(),
  );
  const scope = { ...scopeOf(campaignId), person: ONLOOKER };
  const sheet = kind === "sheet" && sheetRow(subjectId);
  if (sheet && !sheetBar(sheet)) return { scope, sheet };
  const battle = kind === "battle" && procedureRow(subjectId);
  return { scope, battle: found(battle && !battleBar(scope, battle) && battle) };
}

export function viewOf(scope: MemberScope, row: ProcedureRow): BattleView {
  return rulesOf(scope, row.kind).view(stateOf(scope, row), NO_SEAT, factsOf(scope)) as BattleView;
}

export function battleOf(scope: MemberScope, row: ProcedureRow, wanted?: number): SharedBattle {
  const from = Math.max(1, wanted ?? row.lastStep - LOG_PAGE + 1);
  const steps = logRows(row.id, from).filter(({ kind }) => kind !== "chat");
  // The rules reference is behind the sign-in, so a line has no rule to open to.
  const log = logEntries(scope, row.kind, NO_SEAT, steps).map((entry) => ({
    ...entry,
    by: null,
    lines: entry.lines.map((line) => ({ ...line, rules: [] })),
  }));
  return {
    title: row.title,
    step: row.lastStep,
    closed: row.outcome !== null,
    view: viewOf(scope, row),
    from,
    log,
  };
}

export function cardOf(scope: MemberScope, row: SheetRow): SharedSheet {
  const [sheet, kind] = [asSheet(scope, row), kindOf(scope, row.kind)];
  const context = contextOf(kind, sheet, factsOf(scope));
  const concealed = kind.publicData !== undefined;
  return {
    tile: tileOf(scope, row),
    sheet: { ...sheet, parentId: null, data: shownData(kind, sheet) },
    context: concealed ? { ...context, extra: null } : context,
    concealed,
  };
}

export function readShared(token: string): Shared | Refusal {
  return answering(() => {
    const opened = openLink(token);
    const { scope } = opened;
    const frame = { game: scope.game.id, gameName: scope.game.name, options: scope.options };
    return "sheet" in opened
      ? { ...frame, card: cardOf(scope, opened.sheet) }
      : { ...frame, battle: battleOf(scope, opened.battle) };
  });
}

/** The battle with its log from step `from` on, or null if it is still at `step`. */
export function readSharedBattle(
  token: string,
  { step, from }: { step?: number; from?: number } = {},
): SharedBattle | null | Refusal {
  return answering(() => {
    const opened = openLink(token);
    const row = found("battle" in opened && opened.battle);
    return row.lastStep === step ? null : battleOf(opened.scope, row, from);
  });
}

/** Only the pictures that the published page shows. */
export function readSharedPortrait(token: string, sheetId: string, form?: string): Picture | Refusal {
  return answering(() => {
    const opened = openLink(token);
    const { scope } = opened;
    const tokens = "sheet" in opened ? [] : viewOf(scope, opened.battle).tokens;
    const shown = "sheet" in opened ? [opened.sheet.id] : tokens.map((each) => each.sheetId);
    found(shown.includes(sheetId));
    const row = sheetRowEvenBinned(sheetId);
    return row ? sheetFace(scope, row, true, formOnBoard(tokens, sheetId, form)) : nobodysFace(sheetId);
  });
}

function sharedBattleId(token: string): string {
  const opened = openLink(token);
  return found("battle" in opened && opened.battle).id;
}

export function listSharedBackdrops(token: string): BackdropEntry[] | Refusal {
  return answering(() => backdropsOf(sharedBattleId(token)));
}

export function readSharedBackdrop(token: string, field: string): Picture | Refusal {
  return answering(() => found(storedBackdrop(sharedBattleId(token), field)));
}

/** Whether the link still shows anything. */
export function checkLink(token: string): true | Refusal {
  return answering(() => {
    openLink(token);
    return true as const;
  });
}

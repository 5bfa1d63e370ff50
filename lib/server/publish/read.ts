import { eq } from "drizzle-orm";
import { publications } from "@/db/schema";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { Options } from "@/lib/rules/core/options";
import { isGm } from "@/lib/rules/core/people";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Sheet, SheetContext } from "@/lib/rules/core/sheet";
import { scopeOf, type Access } from "../campaigns/access";
import { db } from "../core/hall";
import { accepted, found } from "../core/refused";
import { answering } from "../core/verb";
import { logEntries, logRows, type LogEntry } from "../procedures/snapshot";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../procedures/store";
import { tileOf, type SheetTile } from "../sheets/list";
import { readPortrait } from "../sheets/portraits";
import { asSheet, contextOf, kindOf, sheetRow, type SheetRow } from "../sheets/store";
import { factsOf } from "../world/facts";
import { battleBar, sheetBar } from "./links";

const LOG_PAGE = 100;
const ONLOOKER = {
  id: "",
  name: "",
  role: "spectator",
  away: false,
  standInId: null,
  computerStandsIn: false,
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
function open(token: string): { access: Access } & ({ battle: ProcedureRow } | { sheet: SheetRow }) {
  const { campaignId, kind, subjectId } = found(
    db().select().from(publications).where(eq(publications.token, token)).get(),
  );
  const access = { ...scopeOf(campaignId), person: ONLOOKER };
  const sheet = kind === "sheet" && sheetRow(subjectId);
  if (sheet && !sheetBar(sheet)) return { access, sheet };
  const battle = kind === "battle" && procedureRow(subjectId);
  return { access, battle: found(battle && !battleBar(battle) && battle) };
}

function viewOf(access: Access, row: ProcedureRow): BattleView {
  return rulesOf(access, row.kind).view(stateOf(access, row), NO_SEAT, factsOf(access)) as BattleView;
}

function battleOf(access: Access, row: ProcedureRow, wanted?: number): SharedBattle {
  const from = Math.max(1, wanted ?? row.lastStep - LOG_PAGE + 1);
  const steps = logRows(row.id, from).filter(({ kind }) => kind !== "chat");
  // The rules reference is behind the sign-in, so a line has no rule to open to.
  const log = logEntries(access, row.kind, NO_SEAT, steps).map((entry) => ({
    ...entry,
    by: null,
    lines: entry.lines.map((line) => ({ ...line, rules: [] })),
  }));
  return {
    title: row.title,
    step: row.lastStep,
    closed: row.outcome !== null,
    view: viewOf(access, row),
    from,
    log,
  };
}

function cardOf(access: Access, row: SheetRow): SharedSheet {
  const [sheet, kind] = [asSheet(access, row), kindOf(access, row.kind)];
  const context = contextOf(kind, sheet, factsOf(access));
  const concealed = kind.publicData !== undefined;
  return {
    tile: tileOf(access, row),
    sheet: { ...sheet, parentId: null, data: kind.publicData?.(sheet.data) ?? sheet.data },
    context: concealed ? { ...context, extra: null } : context,
    concealed,
  };
}

export function readShared(token: string): Shared | Refusal {
  return answering(() => {
    const opened = open(token);
    const { access } = opened;
    const frame = { game: access.game.id, gameName: access.game.name, options: access.options };
    return "sheet" in opened
      ? { ...frame, card: cardOf(access, opened.sheet) }
      : { ...frame, battle: battleOf(access, opened.battle) };
  });
}

/** The battle with its log from step `from` on, or null if it is still at `step`. */
export function readSharedBattle(
  token: string,
  { step, from }: { step?: number; from?: number } = {},
): SharedBattle | null | Refusal {
  return answering(() => {
    const opened = open(token);
    const row = found("battle" in opened && opened.battle);
    return row.lastStep === step ? null : battleOf(opened.access, row, from);
  });
}

/** Only the pictures that the published page shows. */
export function readSharedPortrait(token: string, sheetId: string): ReturnType<typeof readPortrait> {
  return answering(() => {
    const opened = open(token);
    const { access } = opened;
    const shown =
      "sheet" in opened
        ? [opened.sheet.id]
        : viewOf(access, opened.battle).tokens.map((each) => each.sheetId);
    found(shown.includes(sheetId));
    // The link is the GM's grant, and every member is shown the same picture.
    const { id, name } = found(access.people.find(isGm));
    return accepted(readPortrait({ id, name, admin: false }, { sheetId }));
  });
}

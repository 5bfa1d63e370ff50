import type { Readable } from "node:stream";
import type Database from "better-sqlite3";
import { count, getTableColumns, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { openFrozenView } from "@/db/open";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { HOUR, LIMITS, MINUTE, throttle } from "../../core/limits";
import { log } from "../../core/log";
import { giveWay } from "../../core/pace";
import { progressTo } from "../../relay/streams/progress";
import { partIn } from "../../store/parts";
import type { ProcedureRow } from "../../store/procedures";
import { enter, namer, type MemberScope } from "../../store/scope";
import { EXPORTED, TABLES, type CampaignTable, type Row, type TableName } from "../../store/tables";
import { query } from "../../verbs/verb";
import { finishClaims, isBeingClaimed } from "../tidy";
import type { Piece } from "./format";
import { writeExport } from "./write";

/** While an export reads, the database's log can't be cut back, so a download that has stopped is given up. */
const STALLED_MS = 5 * MINUTE;
const MOST_WAITS = 10;

/** table.sealed: only the exporter's own sealed choices travel. The others are asked for again. */
function withOwnSealed(scope: MemberScope, row: ProcedureRow): ProcedureState {
  const { seats } = partIn(scope, row, row.state).viewer;
  const own = row.state.seats.filter(
    ({ id: seat, holder }) => seats.includes(seat) && (holder ?? scope.person.id) === scope.person.id,
  );
  const sealed = Object.entries(row.state.sealed).filter(([, entry]) =>
    own.some((seat) => seat.id === entry.seat),
  );
  return { ...row.state, sealed: Object.fromEntries(sealed) };
}

/** One at a time, as they go into the file. */
function* rowsOf(
  view: Database.Database,
  { table, of, omit = [] }: CampaignTable,
  campaignId: string,
): Generator<Row> {
  const columns = Object.entries(getTableColumns(table)).filter(([key]) => !omit.includes(key));
  // This way SQLite sorts the rows' numbers, not the rows.
  const rowid = sql`rowid`;
  const own = inArray(rowid, db().select({ rowid }).from(table).where(of(campaignId)));
  const { sql: text, params } = db()
    .select(Object.fromEntries(columns))
    .from(table)
    .where(own)
    .orderBy(rowid)
    .toSQL();
  for (const values of view
    .prepare<unknown[], unknown[]>(text)
    .raw()
    .iterate(...params)) {
    yield Object.fromEntries(
      columns.map(([key, column], index) => {
        const value = values[index] ?? null;
        if (Buffer.isBuffer(value)) return [key, value.toString("base64")];
        return [key, value === null ? null : column.mapFromDriverValue(value)];
      }),
    );
  }
}

async function countRows(campaignId: string): Promise<number> {
  let rows = 0;
  for (const [, { table, of }] of TABLES) {
    rows += db().select({ n: count() }).from(table).where(of(campaignId)).get()?.n ?? 0;
    await giveWay();
  }
  return rows;
}

function portable(scope: MemberScope, name: TableName, row: Row): Row {
  return name === "procedures" ? { ...row, state: withOwnSealed(scope, row as ProcedureRow) } : row;
}

/** The campaign as it stands at one moment, while play goes on. */
async function* piecesOf(scope: MemberScope, onPiece: () => void): AsyncGenerator<Piece> {
  const campaignId = scope.campaign.id;
  const progress = progressTo([scope.person.id], "export");
  progress(0);
  const total = await countRows(campaignId);
  // Another place may be claimed while one is being handed over.
  for (let tries = 0; isBeingClaimed(campaignId); tries++) {
    if (tries === MOST_WAITS) throw new Error("A claimed place couldn't be handed over.");
    await finishClaims();
  }
  const view = openFrozenView(db());
  try {
    const nameOf = namer(scope);
    const people = [...rowsOf(view, EXPORTED.members, campaignId)].map(({ userId }) => ({
      id: String(userId),
      name: nameOf(String(userId)) ?? "",
    }));
    yield { type: "head", exportedBy: scope.person.id, people };
    let done = 0;
    for (const [name, spec] of TABLES) {
      for (const row of rowsOf(view, spec, campaignId)) {
        yield { type: "row", table: name, row: portable(scope, name, row) };
        progress(Math.min(0.99, ++done / total));
        onPiece();
      }
      yield { type: "tableEnd", table: name };
    }
  } finally {
    view.close();
    progress(1);
  }
}

function exportFile(scope: MemberScope): Readable {
  const stalled = setTimeout(() => file.destroy(new Error("The download stood still.")), STALLED_MS).unref();
  const file = writeExport(piecesOf(scope, () => stalled.refresh()));
  return file
    .on("error", (err) => log.warn({ err, campaignId: scope.campaign.id }, "An export didn't finish"))
    .on("close", () => clearTimeout(stalled));
}

export const exportCampaign = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  throttle(`export:${user.id}`, LIMITS.exportsAnHour, HOUR, "That is a lot of exports.");
  return {
    name: `tamerhall-${scope.game.id}-${new Date(now()).toISOString().slice(0, 10)}.json.gz`,
    file: exportFile(scope),
  };
});

import { sql } from "drizzle-orm";
import * as z from "zod";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { partIn } from "../../store/parts";
import type { ProcedureRow } from "../../store/procedures";
import { enter, namer, type MemberScope } from "../../store/scope";
import { TABLES, type Row, type TableName } from "../../store/tables";
import { query } from "../../verbs/verb";
import { pack } from "./file";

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

function portable(scope: MemberScope, name: TableName, row: Row, omit: string[]): Row {
  const kept = Object.fromEntries(Object.entries(row).filter(([column]) => !omit.includes(column)));
  if (name === "portraits") return { ...kept, image: (row.image as Buffer).toString("base64") };
  return name === "procedures" ? { ...kept, state: withOwnSealed(scope, row as ProcedureRow) } : kept;
}

export const exportCampaign = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  const tables = Object.fromEntries(
    TABLES.map(([name, { table, of, omit = [] }]) => {
      const rows = db()
        .select()
        .from(table)
        .where(of(campaignId))
        .orderBy(sql`rowid`)
        .all();
      return [name, rows.map((row) => portable(scope, name, row, omit))];
    }),
  );
  const people = (tables.members ?? []).map(({ userId }) => ({
    id: String(userId),
    name: namer(scope)(String(userId)) ?? "",
  }));
  return {
    name: `tamerhall-${scope.game.id}-${new Date(now()).toISOString().slice(0, 10)}.json.gz`,
    bytes: pack({ exportedBy: user.id, people, tables }),
  };
});

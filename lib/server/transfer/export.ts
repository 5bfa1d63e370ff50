import { sql } from "drizzle-orm";
import * as z from "zod";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { enter, namer, type Access } from "../campaigns/access";
import { db, now } from "../core/hall";
import { id } from "../core/ids";
import { query } from "../core/verb";
import { standingOf } from "../procedures/standing";
import type { ProcedureRow } from "../procedures/store";
import { pack, type Row } from "./file";
import { TABLES, type TableName } from "./tables";

/** table.sealed: only the exporter's own sealed choices travel. The others are asked for again. */
function withOwnSealed(access: Access, row: ProcedureRow): ProcedureState {
  const { seats } = standingOf(access, row, row.state).viewer;
  const own = row.state.seats.filter(
    ({ id: seat, holder }) => seats.includes(seat) && (holder ?? access.person.id) === access.person.id,
  );
  const sealed = Object.entries(row.state.sealed).filter(([, entry]) =>
    own.some((seat) => seat.id === entry.seat),
  );
  return { ...row.state, sealed: Object.fromEntries(sealed) };
}

function portable(access: Access, name: TableName, row: Row, omit: string[]): Row {
  const kept = Object.fromEntries(Object.entries(row).filter(([column]) => !omit.includes(column)));
  if (name === "portraits") return { ...kept, image: (row.image as Buffer).toString("base64") };
  return name === "procedures" ? { ...kept, state: withOwnSealed(access, row as ProcedureRow) } : kept;
}

export const exportCampaign = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const access = enter(user, campaignId, "gm");
  const tables = Object.fromEntries(
    TABLES.map(([name, { table, of, omit = [] }]) => {
      const rows = db()
        .select()
        .from(table)
        .where(of(campaignId))
        .orderBy(sql`rowid`)
        .all();
      return [name, rows.map((row) => portable(access, name, row, omit))];
    }),
  );
  const people = (tables.members ?? []).map(({ userId }) => ({
    id: String(userId),
    name: namer(access)(String(userId)) ?? "",
  }));
  return {
    name: `tamerhall-${access.game.id}-${new Date(now()).toISOString().slice(0, 10)}.json.gz`,
    bytes: pack({ exportedBy: user.id, people, tables }),
  };
});

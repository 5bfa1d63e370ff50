import { and, eq, max } from "drizzle-orm";
import * as z from "zod";
import { engagements, sheetRevisions, sheets } from "@/db/schema";
import { refuse } from "@/lib/rules/core/refusal";
import { isUnfinished } from "@/lib/rules/core/sheet";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { found, stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import type { SheetChange } from "../../engine/write-sheet";
import { demand, type MemberScope } from "../../store/scope";
import { childRows, openSheet, sheetRow, type SheetRow } from "../../store/sheets";
import { DONE, verb } from "../verb";
import { parentFor } from "./create";

/** A character with its monsters and supports, none of them in a battle. */
function household(row: SheetRow): SheetRow[] {
  const rows = [row, ...childRows(row.id)];
  const busy = rows.find((each) =>
    db().select().from(engagements).where(eq(engagements.sheetId, each.id)).get(),
  );
  if (busy)
    stop(
      refuse(
        "table.sides",
        `${busy.name} is taking part in something that is still open. Finish that first.`,
      ),
    );
  return rows;
}

const RETIRED = "Retired";

/** When a GM last retired it, or 0 if only the rules have. */
function retiredAt({ id: sheetId }: SheetRow): number {
  const retirements = and(eq(sheetRevisions.sheetId, sheetId), eq(sheetRevisions.note, RETIRED));
  return (
    db()
      .select({ at: max(sheetRevisions.at) })
      .from(sheetRevisions)
      .where(retirements)
      .get()?.at ?? 0
  );
}

/** Read again, because what follows from one sheet's change may have changed the next. */
function changeEach(scope: MemberScope, rows: SheetRow[], change: SheetChange, note: string): void {
  for (const row of rows) changeSheet(scope, found(sheetRow(row.id)), change, note);
}

export const setSheetHidden = verb(
  z.object({ sheetId: id, hidden: z.boolean() }),
  (user, { sheetId, hidden }) => {
    const { scope, row } = openSheet(user, sheetId, "gm");
    changeSheet(scope, row, { hidden }, hidden ? "Hidden from players" : "Shown to players");
    return DONE;
  },
);

export const setSheetRetired = verb(
  z.object({ sheetId: id, retired: z.boolean() }),
  (user, { sheetId, retired }) => {
    const { scope, row } = openSheet(user, sheetId, "gm");
    if (row.status !== (retired ? "approved" : "retired")) {
      stop(
        "stale",
        retired ? "Only a sheet in play can be retired." : "Only a retired sheet can be brought back.",
      );
    }
    const alike = household(row).filter((each) => each.status === row.status);
    // One that had been retired before its character was stays so.
    const rows = retired ? alike : alike.filter((each) => retiredAt(each) >= retiredAt(row));
    changeEach(scope, rows, { status: retired ? "retired" : "approved" }, retired ? RETIRED : "Brought back");
    happen({ type: "sheetRetired", scope, row, retired });
    return DONE;
  },
);

/** Hands a sheet, and those that belong to it, to another member or to the GM's NPCs. */
export const reassignSheet = verb(
  z.object({ sheetId: id, ownerId: id.nullable() }),
  (user, { sheetId, ownerId }) => {
    const { scope, row, kind } = openSheet(user, sheetId, "gm");
    const owner = ownerId === null ? null : found(scope.people.find((each) => each.id === ownerId));
    if (owner?.role === "spectator")
      stop("invalid", "A spectator can't have sheets. Make them a player first.");
    const note = owner ? `Handed to ${owner.name}` : "Taken over by the GM";
    const [, ...others] = household(row);
    changeSheet(
      scope,
      row,
      { ownerId, parentId: parentFor(scope, kind, ownerId), hidden: row.hidden && !owner },
      note,
    );
    changeEach(scope, others, owner ? { ownerId, hidden: false } : { ownerId }, note);
    happen({ type: "sheetReassigned", scope, row, owner });
    return DONE;
  },
);

/** Into the bin. One in play is retired first, so that the game's books follow. */
export const deleteSheet = verb(z.object({ sheetId: id }), (user, { sheetId }) => {
  const { scope, row } = openSheet(user, sheetId, "control");
  if (!isUnfinished(row)) demand(scope.person, "gm");
  const [, dependant] = household(row);
  if (dependant)
    stop(
      "invalid",
      `${dependant.name || "Another sheet"} belongs to this one. Delete or reassign that first.`,
    );
  const deletedInPlay = row.status === "approved";
  if (deletedInPlay) changeSheet(scope, row, { status: "retired" }, RETIRED);
  db().update(sheets).set({ deletedAt: now(), deletedInPlay }).where(eq(sheets.id, sheetId)).run();
  happen({ type: "binChanged", scope, gmOnly: false });
  return DONE;
});

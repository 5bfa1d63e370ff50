import * as z from "zod";
import { id, line } from "../../core/ids";
import { stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { openSheet } from "../../store/sheets";
import { DONE, verb } from "../verb";

/** table.override: the GM overrules a death. The game's books follow, as they do any change to a sheet. */
export const reviveSheet = verb(
  z.object({ sheetId: id, reason: line("The reason", 300) }),
  (user, { sheetId, reason }) => {
    const { scope, row } = openSheet(user, sheetId, "gm");
    if (row.status !== "dead") stop("stale", `${row.name} isn't dead.`);
    changeSheet(scope, row, { status: "approved" }, `Brought back to life as an override. Reason: ${reason}`);
    happen({ type: "sheetRevived", scope, row, reason });
    return DONE;
  },
);

import { inArray, sum } from "drizzle-orm";
import * as z from "zod";
import { sheets } from "@/db/schema";
import type { BattleState, BattleTypes, StateOf } from "@/lib/rules/core/battle/types";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { backdropFrom } from "../../core/pictures/uploads";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { backdropsOf, putBackdrop, storedBackdrop } from "../../store/pictures";
import { openProcedure, stateOf, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import { DONE, query } from "../verb";
import { uploadVerb } from "./upload";

/** A Field's name, or "" for the whole board. */
const place = z.object({ procedureId: id, field: z.string().max(200).default("") });

function fieldsOf(scope: Scope, row: ProcedureRow): string[] {
  const { battle } = scope.game;
  if (row.kind !== battle.id) stop("invalid", "Only a battle has a backdrop.");
  return battle.rules.fieldNames?.(stateOf(scope, row) as StateOf<BattleTypes>) ?? [];
}

export const readBackdropFields = query(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { scope, row } = openProcedure(user, procedureId, "gm");
  return { fields: fieldsOf(scope, row) };
});

/** No file removes it. */
export const setBackdrop = uploadVerb(place.extend({ file: z.instanceof(Blob).nullable() }), {
  allow(user, { procedureId, field }) {
    const { scope, row } = openProcedure(user, procedureId, "gm");
    if (!["", ...fieldsOf(scope, row)].includes(field))
      stop("invalid", `This battle has no Field called “${field}”.`);
    return { scope, row };
  },
  convert: async ({ file }) => file && backdropFrom(file),
  store({ scope, row }, image, { field }) {
    putBackdrop(row, field, image);
    happen({ type: "pictureChanged", scope, row: undefined });
    return DONE;
  },
});

export const readBackdrop = query(place, (user, { procedureId, field }) =>
  found(storedBackdrop(openProcedure(user, procedureId).row.id, field)),
);

/** Changes whenever the picture of one of its combatants does. */
function portraitsVersion(row: ProcedureRow): number {
  const { combatants } = row.state as Partial<BattleState>;
  if (!Array.isArray(combatants)) return 0;
  const ids = combatants.map(({ sheetId }) => sheetId);
  return Number(
    db()
      .select({ n: sum(sheets.portraitVersion) })
      .from(sheets)
      .where(inArray(sheets.id, ids))
      .get()?.n,
  );
}

/** What a procedure's pages need to ask for its pictures. */
export const readBattleFaces = query(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { row } = openProcedure(user, procedureId);
  return { campaignId: row.campaignId, backdrops: backdropsOf(row.id), version: portraitsVersion(row) };
});

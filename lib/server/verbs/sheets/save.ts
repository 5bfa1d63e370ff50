import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { sheetRevisions } from "@/db/schema";
import { sameJson } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { refuse } from "@/lib/rules/core/refusal";
import { isUnfinished, type SheetData } from "@/lib/rules/core/sheet";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { dataOf, openSheet, type OpenSheet } from "../../store/sheets";
import { verb } from "../verb";

/** `theirs` is set if someone else saved first. Nothing was then written, and `revision` is theirs. */
export interface Saved {
  revision: number;
  theirs: SheetData | null;
}

export const saveSheet = verb(
  z.object({
    sheetId: id,
    revision: z.int(),
    data: z.unknown(),
    reason: z.string().trim().max(300).default(""),
  }),
  (user, input): Saved => {
    const open = openSheet(user, input.sheetId, "control");
    const { scope, row, sheet, kind } = open;
    const edited = parse(kind.schema, input.data);
    const proseOnly = !isUnfinished(sheet) && !isGm(scope.person);
    if (input.revision !== row.revision && !(proseOnly && sameProseSince(open, input.revision))) {
      if (!sameJson(edited, sheet.data)) return { revision: row.revision, theirs: sheet.data };
    }
    const data = proseOnly ? kind.withProse(sheet.data, edited) : edited;
    if (sameJson(data, sheet.data)) return { revision: row.revision, theirs: null };
    if (isUnfinished(sheet)) {
      const withdrawn = sheet.status === "submitted" && !isGm(scope.person);
      const change = withdrawn ? { data, status: "draft" as const } : { data };
      return {
        revision: changeSheet(scope, row, change, withdrawn ? "Taken back to edit" : null).revision,
        theirs: null,
      };
    }
    if (!data.name.trim()) stop("invalid", "A sheet in play needs a name.");
    const note = sameJson(kind.withProse(sheet.data, data), data)
      ? "Prose edited"
      : override(open, input.reason);
    return { revision: changeSheet(scope, row, { data }, note).revision, theirs: null };
  },
);

/** A battle's result changes numbers, which is no conflict for someone who is rewriting prose. */
function sameProseSince({ sheet, kind }: OpenSheet, revision: number): boolean {
  const key = and(eq(sheetRevisions.sheetId, sheet.id), eq(sheetRevisions.revision, revision));
  const base = db().select().from(sheetRevisions).where(key).get();
  return (
    base?.kind === kind.id &&
    sameJson(kind.withProse(sheet.data, dataOf(kind, base)), kind.withProse(sheet.data, sheet.data))
  );
}

function override({ scope, row }: OpenSheet, reason: string): string {
  // table.npcs
  if (!reason && row.ownerId === null) return "Edited by the GM";
  if (!reason)
    stop(
      refuse("table.override", "Give a reason: changing more than prose on a sheet in play is an override."),
    );
  happen({ type: "sheetOverridden", scope, row, reason });
  return `Override: ${reason}`;
}

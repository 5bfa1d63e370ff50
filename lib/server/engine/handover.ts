import { withNotes } from "@/lib/rules/core/notes";
import type { SheetData } from "@/lib/rules/core/sheet";
import { historyStart, type SheetRow } from "../store/sheets";

type Handed = { data: SheetData } & Partial<Pick<SheetRow, "notesAside" | "historyFrom">>;

/**
 * What changes besides when a sheet gets this owner, whichever verb or rule hands it over. Between the GM and a
 * player, each one's notes stay behind and come back with the sheet, and the NPC's history stays the GM's.
 */
export function handedOver(
  before: SheetRow,
  old: SheetData,
  ownerId: string | null,
  data: SheetData,
): Handed {
  if (ownerId === before.ownerId) return { data };
  const historyFrom = before.ownerId === null ? before.revision + 1 : historyStart(before);
  if (before.ownerId !== null && ownerId !== null) return { data, historyFrom };
  return { data: withNotes(data, before.notesAside), notesAside: old.notes ?? "", historyFrom };
}

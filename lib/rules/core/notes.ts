import type { Sheet, SheetData, SheetKind } from "./sheet";

// An NPC's notes are the GM's, in every game and on every kind of sheet.

export const MOST_NOTES = 5000;

/** Data that has no notes stays as it is, unless there are some to put in. */
export function withNotes<Data extends SheetData>(data: Data, notes: string): Data {
  return (data.notes ?? "") === notes ? data : { ...data, notes };
}

/** A sheet's data for anyone but its player and the GMs. */
export function shownData(kind: SheetKind, { data, ownerId }: Pick<Sheet, "data" | "ownerId">): SheetData {
  const shown = kind.publicData?.(data) ?? data;
  return ownerId === null ? withNotes(shown, "") : shown;
}

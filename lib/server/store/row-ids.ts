import type { Game } from "@/lib/rules/core/game";
import { swapIds, type Swap } from "@/lib/rules/core/ids";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { swapRecordIds, type StoredRecord } from "@/lib/rules/core/record";
import { upToDate } from "@/lib/rules/core/run";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { changePack } from "./history";
import { dataOf } from "./sheets";
import { EXPORTED, type Row, type TableName } from "./tables";

export interface Swapping {
  game: Game;
  swap: Swap;
  /** The kind of the procedure that a step is in, by the id that the step has for it. */
  kindOfProcedure(id: string): string | undefined;
}

/** The columns that hold a game's own JSON. Ids are declared for today's format, so older data is migrated. */
function swapGameIds(name: TableName, row: Row, { game, swap, kindOfProcedure }: Swapping): Row {
  if (name === "records") {
    const { kind, id, version = 1, data } = row;
    return { ...swapRecordIds(game.records, { kind, id, version, data } as StoredRecord, swap) };
  }
  if (name === "sheets" || name === "sheetRevisions") {
    const kind = game.sheetKinds.find(({ id }) => id === row.kind);
    const version = Number(row.version);
    if (!kind || version > kind.version) return {};
    return {
      data: swapIds(dataOf(kind, { data: row.data, version }), kind.ids ?? [], swap),
      version: kind.version,
    };
  }
  if (name !== "procedures" && name !== "steps" && name !== "history") return {};
  const kind = name === "procedures" ? row.kind : kindOfProcedure(String(row.procedureId));
  const rules = proceduresOf(game).find(({ id }) => id === kind);
  if (!rules) return {};
  const swapState = (state: ProcedureState): ProcedureState =>
    swapIds(upToDate(rules, state), ["seats.holder", ...(rules.ids?.state ?? [])], swap);
  if (name === "procedures") return { state: swapState(row.state as ProcedureState) };
  if (name === "history") return { pack: changePack(row.pack as Buffer, swapState) };
  return {
    events: swapIds(row.events, rules.ids?.event ?? [], swap),
    command: swapIds(row.command, rules.ids?.command ?? [], swap),
  };
}

/** A copy of one of a campaign's rows, with every declared id swapped. */
export function swapRowIds(name: TableName, row: Row, swapping: Swapping): Row {
  return { ...swapIds(row, EXPORTED[name].ids, swapping.swap), ...swapGameIds(name, row, swapping) };
}

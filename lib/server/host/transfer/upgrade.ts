import { loosePack } from "../../store/history";
import { TABLES } from "../../store/tables";
import type { Piece } from "./format";

/** A file isn't missing the tables that came after it. */
const tablesAfter = (version: number): Piece[] =>
  TABLES.flatMap(([table, { since = 1 }]) => (since > version ? { type: "tableEnd", table } : []));

/** A piece of an older file, as those of today's format. A column that came later takes its default. */
export function upToDatePieces(version: number, piece: Piece): Piece[] {
  if (piece.type === "head") return [piece, ...tablesAfter(version)];
  if (version > 1 || piece.table !== "steps") return [piece];
  // Version 1 kept each state in its step.
  if (piece.type === "tableEnd") return [piece];
  const { state, ...row } = piece.row;
  if (!state) return [piece];
  const pack = loosePack(Number(row.n), state).toString("base64");
  return [
    { ...piece, row },
    { type: "row", table: "history", row: { procedureId: row.procedureId, upTo: row.n, loose: true, pack } },
  ];
}

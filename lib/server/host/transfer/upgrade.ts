import { loosePack } from "../../store/history";
import type { Piece } from "./format";

/** A piece of an older file, as those of today's format. A column that came later takes its default. */
export function upToDatePieces(version: number, piece: Piece): Piece[] {
  // Version 2 had portraits, and no other pictures.
  if (version < 3 && piece.type === "tableEnd" && piece.table === "portraits")
    return [piece, { type: "tableEnd", table: "speciesPictures" }, { type: "tableEnd", table: "backdrops" }];
  if (version > 1 || piece.type === "head" || piece.table !== "steps") return [piece];
  // Version 1 kept each state in its step.
  if (piece.type === "tableEnd") return [piece, { type: "tableEnd", table: "history" }];
  const { state, ...row } = piece.row;
  if (!state) return [piece];
  const pack = loosePack(Number(row.n), state).toString("base64");
  return [
    { ...piece, row },
    { type: "row", table: "history", row: { procedureId: row.procedureId, upTo: row.n, loose: true, pack } },
  ];
}

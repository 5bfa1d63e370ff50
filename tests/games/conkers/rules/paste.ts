import { nameField, notesField, notesIn, numberField } from "@/lib/rules/text/fields";
import type { GameText, SheetFormat } from "@/lib/rules/text/format";
import type { Ring } from "./battle";
import { conkerKind, type Conker } from "./sheet";

const conker: SheetFormat<Conker> = {
  kind: conkerKind.id,
  rule: "conkers.conker",
  fields: [nameField(), numberField("Toughness", "toughness"), notesField()],
  notes: notesIn("notes"),
};

export const conkersText: GameText<Ring> = {
  game: "conkers",
  sheets: [conker],
  status: ({ board }, id) => [`toughness ${board[id]}`],
};

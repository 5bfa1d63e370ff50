import type { Game } from "../core/game";
import { must } from "../core/json";
import type { Sheet, SheetContext } from "../core/sheet";
import type { GameText } from "./format";
import { vocabularyOf } from "./labels";
import { linesOf } from "./lines";
import { RULE, type Row } from "./rows";

interface Shown {
  sheet: Pick<Sheet, "kind" | "data">;
  context: SheetContext;
  balances?: Record<string, number>;
  /** The viewer has only the public part of it. */
  concealed?: boolean;
}

/** A sheet in the form that `readPaste` reads back. */
export function sheetRows(
  game: Game,
  text: GameText,
  { sheet, context, balances = {}, concealed }: Shown,
): Row[] {
  const { label } = must(game.sheetKinds.find(({ id }) => id === sheet.kind));
  const { fields } = must(text.sheets.find(({ kind }) => kind === sheet.kind));
  const words = vocabularyOf(game, text);
  const isLabel = (line: string): boolean => (words.titleIn(line) ?? words.fieldsIn(line)) !== undefined;
  const rows: Row[] = [
    { style: "heading", text: label },
    ...fields.flatMap((field) => field.write(sheet.data, { context, balances, isLabel, linesOf })),
    RULE,
  ];
  return concealed ? [...rows, { style: "aside", text: "Its secrets are left out." }] : rows;
}

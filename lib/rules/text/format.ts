import type { BattleView } from "../core/battle/types";
import type { Problem, SheetContext, SheetData } from "../core/sheet";
import type { Facts } from "../core/world";
import type { PastedLine } from "./lines";
import type { Row } from "./rows";

export interface LineProblem {
  severity: Problem["severity"];
  /** Null where no rule is broken, as for a line of chat. */
  rule: string | null;
  line: number;
  message: string;
}

/** What a paste gives for one field. All of its text is still shielded. */
export interface Given<Extra = unknown> {
  /** What follows the label, then the lines under it. */
  pieces: PastedLine[];
  /** The same, as one text. */
  text: string;
  /** As it was typed. */
  label: string;
  /** How often this field has come before in the sheet. */
  nth: number;
  context: SheetContext<Extra>;
  /** The labels of the fields that the sheet has. */
  labels: Set<string>;
  /** With an error, the field's lines are also kept in the sheet's notes. */
  error(message: string, line?: number): void;
  hint(message: string, line?: number): void;
  /** A hint about something that has no place in the field. Its lines are kept in the sheet's notes. */
  setAside(message: string, line?: number): void;
  /** Says where the rules' problems with this `Problem.field` belong. */
  place(field: string, line?: number): void;
}

export interface Writing<Extra = unknown> {
  context: SheetContext<Extra>;
  /** The sheet's balances, by currency. */
  balances: Record<string, number>;
  /** Whether the reader would take this line for a field, or for the title of a sheet. */
  isLabel(text: string): boolean;
  /** The lines that the reader would make of this text. */
  linesOf(text: string): PastedLine[];
}

export interface Field<Data = SheetData, Extra = unknown> {
  label: string;
  aliases?: string[];
  /** The `Problem.field` that it fills. */
  at?: string;
  /**
   * A "number" may share its line with others, and a "heading" only introduces such numbers. A "line" may
   * be wrapped, "prose" has paragraphs, a "list" has items, and a "block" has lines with colons of their own.
   */
  shape: "line" | "prose" | "list" | "block" | "number" | "heading";
  /** Whether a line at the end of a sheet, after a gap, is more of this block and not chat. */
  fits?(text: string): boolean;
  repeats?: boolean;
  /** Without it, a default would pass for something that was read. */
  expected?: boolean;
  /** Read after the others, on which it depends. */
  late?: boolean;
  /** The fields "within" may come again after each that "opens", as for each form of a Digimon. */
  section?: "opens" | "within";
  write(data: Data, writing: Writing<Extra>): Row[];
  read(data: Data, given: Given<Extra>): void;
}

export interface Notes<Data = SheetData> {
  /** As a sentence names it: "notes", "Background". */
  label: string;
  append(data: Data, text: string): void;
}

export interface SheetFormat<Data = SheetData, Extra = unknown> {
  kind: string;
  /** The rule that a field which can't be read is reported under. */
  rule: string;
  /** In the order of the export. The first is the name. */
  fields: Field<Data, Extra>[];
  /** The text that takes what fits no field. */
  notes: Notes<Data>;
  /** Empties what a blank sheet has only as an invitation, such as unnamed rows. */
  clear?(data: Data): void;
}

/** A sheet as it was read, before the rules have judged it. */
export interface Draft {
  kind: string;
  data: SheetData;
  line: number;
  /** By `Problem.field`. */
  places: Map<string, number>;
  problems: LineProblem[];
  /** The lines that its data doesn't hold in full. */
  aside: PastedLine[];
}

/** How one game reads and writes text. */
export interface GameText<Board = unknown> {
  game: string;
  sheets: SheetFormat[];
  /** Another program's format. `read` picks out its sheets, and leaves the other lines. */
  foreign?: {
    name: string;
    read(
      lines: PastedLine[],
      isField: (text: string) => boolean,
      facts: Facts,
    ): { drafts: Draft[]; rest: PastedLine[] };
  };
  /** A few words each on how a combatant stands, by its id. */
  status(view: BattleView<Board>, id: string): (string | false | null | undefined)[];
  /** For a still picture of the board: a combatant's bar, and the words under it. */
  token?(
    view: BattleView<Board>,
    id: string,
  ): { health?: { left: number; max: number }; marks: ReturnType<GameText["status"]> } | undefined;
  /** For the same: the parts of the board, each with those who are in it. Without it they stand by side. */
  places?(view: BattleView<Board>): { area?: string; name: string; ids: string[] }[];
}

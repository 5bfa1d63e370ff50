import type { ZodType } from "zod";
import type { AnyBattle } from "./battle/define";
import type { Effect } from "./effect";
import type { Currency } from "./ledger";
import type { OptionSpec } from "./options";
import type { Person } from "./people";
import type { Procedure } from "./procedure";
import type { RecordKind } from "./record";
import type { Refusal } from "./refusal";
import type { Chapter } from "./rulebook";
import type { Sheet, SheetKind } from "./sheet";
import type { Facts, World } from "./world";

export interface DeedResult {
  effects: Effect[];
  /** Said to the one who did it: "Attack is now 5." */
  message: string;
}

/** Something done between battles in one step: a purchase, a capture, a rest, starting a wager. */
export interface Deed<Input = unknown> {
  id: string;
  /** "player" includes the GMs. `run` checks whose sheet it is. */
  by: "gm" | "player";
  input: ZodType<Input>;
  run(input: Input, person: Person, world: World): DeedResult | Refusal;
}

export function defineDeed<Input>(deed: Deed<Input>): Deed<Input> {
  return deed;
}

/** A screen or panel of the game's own. */
export interface GamePage<Data = unknown> {
  id: string;
  title: string;
  /**
   * A tab of the campaign, a panel of its front page, or a tool under each scene or beside each battle.
   * A "setup" page has no screen of its own: its data goes to the layout editor of the battle set-up. Nor has
   * a "dialog" page, which a form fetches when it opens.
   */
  place: "tab" | "overview" | "scene" | "battle" | "setup" | "dialog";
  gmOnly?: boolean;
  /** Only what this person may know. `query` holds the page's address parameters. */
  load(person: Person, facts: Facts, query: Record<string, string>): Data;
}

/** A table that members can download as CSV. */
export interface Report {
  id: string;
  rows(person: Person, facts: Facts): (string | number)[][];
}

/** Work on the game's own calendar, such as a weekly reset. */
export interface Job {
  id: string;
  /** When it is next due, which may be in the past; null for never. `run` must move this on. */
  due(facts: Facts): number | null;
  run(world: World): Effect[];
}

export interface CalendarEntry {
  id: string;
  at: number;
  title: string;
}

export interface Game {
  id: string;
  name: string;
  /** One sentence on what it is like to play. */
  blurb: string;
  /** Who wrote the game, where that is known. */
  credit: string;
  chapters: Chapter[];
  options: OptionSpec[];
  /** A new player starts with the first. */
  sheetKinds: SheetKind[];
  currencies: Currency[];
  battle: AnyBattle;
  /** Those besides the battle. */
  procedures: Procedure[];
  deeds: Deed[];
  pages: GamePage[];
  /** Every kind of record that it keeps. */
  records: RecordKind[];
  reports?: Report[];
  jobs?: Job[];
  /** What is coming, for the dashboard and the calendar feed. Everyone may read it. */
  calendar?(facts: Facts): CalendarEntry[];
  /**
   * Follows every change to a sheet, whoever made it, once it is written: opening balances, totals that
   * hang on the sheets. A refusal undoes the change. `before` is null for a new sheet.
   */
  onSheet?(before: Sheet | null, after: Sheet, world: World): Effect[] | Refusal;
  /** Whether this person may upload a picture for the record with this id, which came from `newId`. */
  mayPicture?(id: string, person: Person, facts: Facts): boolean;
  /** Follows a change of house rules, once it is written. */
  onOptions?(world: World): Effect[];
  /** Approved sheets, the characters among them `gm`'s own, and a battle between them. */
  sample(gm: Person, world: World): Effect[];
}

import type { Adventure } from "./adventure";
import type { AnyBattle } from "./battle/define";
import type { Cargo } from "./cargo";
import type { Deed } from "./deed";
import type { Effect, Link } from "./effect";
import type { Currency, LedgerEntry } from "./ledger";
import type { KnownSpecies } from "./likeness";
import type { Opponents } from "./opponents";
import type { OptionSpec } from "./options";
import type { Person } from "./people";
import type { Procedure } from "./procedure";
import type { PaidFor } from "./purchase";
import type { Placements, Query } from "./query";
import type { RecordKind } from "./record";
import type { Refusal } from "./refusal";
import type { Chapter } from "./rulebook";
import type { Sheet, SheetKind } from "./sheet";
import type { Wildlife } from "./wildlife";
import type { Facts, World } from "./world";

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

/** Something outside any procedure that can't go on until a member acts. */
export interface GameTask {
  key: string;
  title: string;
  /** What to do: "Start your match". */
  text: string;
  link: Link;
  /** A time, or the sheet whose last change began it. */
  since: number | { sheet: string };
}

/** The exact types of one game's parts, each a union. Its screens take theirs from these. */
export interface GameTypes {
  id: string;
  kind: SheetKind;
  battle: AnyBattle;
  procedure: Procedure;
  deed: Deed;
  query: Query;
  /** The ids of the queries that have a screen, and of the one that feeds the battle set-up. */
  shown: string;
  setup: string;
}

export interface Game<T extends GameTypes = GameTypes> {
  /** Also the name of its folders, and of the export of its `index.ts`. */
  id: T["id"];
  name: string;
  /** One sentence on what it is like to play. */
  blurb: string;
  /** Who wrote the game, where that is known. */
  credit: string;
  /** The colour of its campaigns, on a light and on a dark page. */
  accent?: { light: string; dark: string };
  chapters: Chapter[];
  options: OptionSpec[];
  /** A new player starts with the first. */
  sheetKinds: T["kind"][];
  currencies: Currency[];
  battle: T["battle"];
  /** Those besides the battle. */
  procedures: T["procedure"][];
  deeds: T["deed"][];
  queries: T["query"][];
  placements: Placements<T["shown"], T["setup"]>;
  /** Every kind of record that it keeps. */
  records: RecordKind[];
  /** Without it, an NPC is a random build or is built by hand. */
  opponents?: Opponents;
  /** What its encounter tables are stocked from, if it has any. */
  wildlife?: Wildlife;
  cargo?: Cargo;
  reports?: Report[];
  jobs?: Job[];
  /** What waits for this member besides procedures and sheets. It is asked often, so keep it cheap. */
  tasks?(person: Person, facts: Facts): GameTask[];
  /** What is coming besides procedures' deadlines, for the calendar feed and the API. Everyone may read it. */
  calendar?(facts: Facts): CalendarEntry[];
  /**
   * Follows every change to a sheet, whoever made it, once it is written: opening balances, totals that
   * hang on the sheets. A refusal undoes the change. `before` is null for a new sheet.
   */
  onSheet?(before: Sheet | null, after: Sheet, world: World): Effect[] | Refusal;
  /** The purchase that this entry paid for, if any. Reversing the entry then undoes that whole. */
  paidFor?(entry: LedgerEntry, facts: Facts): PaidFor | undefined;
  /** Any member may see the picture of one that is a record. */
  species?(facts: Facts): KnownSpecies[];
  /** Whether this person may upload a picture for the record with this id, which came from `newId`. */
  mayPicture?(id: string, person: Person, facts: Facts): boolean;
  /** Follows a change of house rules, once it is written. */
  onOptions?(world: World): Effect[];
  /** Approved sheets, the characters among them `gm`'s own, and a battle between them. Random ones by default. */
  sample?(gm: Person, world: World): Effect[];
  /** The story that a newcomer plays with the sample's sheets. */
  adventure?: Adventure;
}

type Typed = "id" | "sheetKinds" | "battle" | "procedures" | "deeds" | "queries" | "placements";
type Defaulted = "credit" | "chapters" | "options" | "currencies" | "records";

/** Fills in what a game leaves out, and keeps the ids and types of its parts. */
export function defineGame<
  Id extends string,
  Kind extends SheetKind,
  Battle extends AnyBattle,
  Other extends Procedure = never,
  OwnDeed extends Deed = never,
  OwnQuery extends Query = never,
  Shown extends OwnQuery["id"] = never,
  Setup extends OwnQuery["id"] = never,
>(
  game: Omit<Game, Typed | Defaulted> &
    Partial<Pick<Game, Defaulted>> & {
      id: Id;
      sheetKinds: Kind[];
      battle: Battle;
      procedures?: Other[];
      deeds?: OwnDeed[];
      queries?: OwnQuery[];
      placements?: Placements<Shown, Setup>;
    },
): Game<{
  id: Id;
  kind: Kind;
  battle: Battle;
  procedure: Other;
  deed: OwnDeed;
  query: OwnQuery;
  shown: Shown;
  setup: Setup;
}> {
  return {
    credit: "",
    chapters: [],
    options: [],
    currencies: [],
    procedures: [],
    deeds: [],
    queries: [],
    placements: {},
    records: [],
    ...game,
  };
}

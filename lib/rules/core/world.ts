import type { Dice } from "./dice";
import type { LedgerEntry } from "./ledger";
import type { Options } from "./options";
import { isGm, type Person } from "./people";
import type { Sheet } from "./sheet";

export interface ProcedureFact {
  id: string;
  kind: string;
  title: string;
  open: boolean;
  /** Known only to the GMs and those seated. */
  private?: boolean;
  startedAt: number;
  /** Its whole state, less sealed choices. */
  state: unknown;
}

/** The campaign as it stood before the step's effects. Read-only, and never sent to a browser as it is. */
export interface Facts {
  /** Milliseconds since 1970. */
  now: number;
  createdAt: number;
  options: Options;
  people(): Person[];
  /** The name of one who was a member, and is no longer. */
  formerName(personId: string): string | undefined;
  sheet(id: string): Sheet | undefined;
  /** Of every status, oldest first. */
  sheets(kind?: string): Sheet[];
  /** The last few of `sheets`, for a page that needn't read them all. */
  latestSheets(kind: string, count: number): Sheet[];
  /** Those that belong to this sheet. Far cheaper than sifting through `sheets`. */
  children(sheetId: string): Sheet[];
  /** The open procedure that has this sheet engaged, if any. */
  engagedIn(sheetId: string): string | undefined;
  balance(currency: string, account: string): number;
  /** Every account that has ever had an entry. */
  balances(currency: string): { account: string; amount: number }[];
  /** What open holds have spoken for, secret ones aside. */
  held(currency: string, account: string): number;
  /** Oldest first. */
  entries(currency: string, account?: string): LedgerEntry[];
  /** The last few of `entries`. */
  latestEntries(currency: string, count: number): LedgerEntry[];
  entry(id: string): (LedgerEntry & { reversed: boolean }) | undefined;
  /** In today's format. The rules read these two through a record's `get` and `all`. */
  record(kind: string, id: string): unknown;
  records(kind: string): { id: string; data: unknown }[];
  /** When the picture of one of the game's records was uploaded, or 0. It serves as a `Portrait`'s version. */
  picturedAt(id: string): number;
  procedure(id: string): ProcedureFact | undefined;
  openProcedures(kind: string): ProcedureFact[];
  /** Newest first. `procedure` gives the rest of one. */
  closedProcedures(kind: string): { id: string; outcome: string }[];
  /** `procedures` are the latest that were begun in it, newest first. */
  scene(id: string): { gmOnly: boolean; procedures: string[] } | undefined;
  /** A page of the world. An area is the encounter table of the page with its id. */
  page(id: string): { title: string; binned: boolean } | undefined;
  /** A journal post that everyone may read. */
  post(id: string): { authorId: string; sceneId: string; body: string } | undefined;
}

export interface World extends Facts {
  dice: Dice;
  newId(): string;
  /** The stored procedure that is being run, if any. Its rules read this as `Step.procedureId`. */
  procedureId?: string;
}

/** A campaign with nothing in it but these sheets: for simulations, sparring and tests of the rules. */
export function bareWorld(dice: Dice, options: Options, sheets: Sheet[] = []): World {
  let ids = 0;
  return {
    dice,
    options,
    now: 0,
    createdAt: 0,
    newId: () => `id${++ids}`,
    people: () => [],
    formerName: () => undefined,
    sheet: (id) => sheets.find((sheet) => sheet.id === id),
    sheets: (kind) => sheets.filter((sheet) => kind === undefined || sheet.kind === kind),
    latestSheets: (kind, count) => sheets.filter((sheet) => sheet.kind === kind).slice(-count),
    children: (sheetId) => sheets.filter((sheet) => sheet.parentId === sheetId),
    engagedIn: () => undefined,
    balance: () => 0,
    balances: () => [],
    held: () => 0,
    entries: () => [],
    latestEntries: () => [],
    entry: () => undefined,
    record: () => undefined,
    records: () => [],
    picturedAt: () => 0,
    procedure: () => undefined,
    openProcedures: () => [],
    closedProcedures: () => [],
    scene: () => undefined,
    page: () => undefined,
    post: () => undefined,
  };
}

export function mayWatch(person: Person, procedure: ProcedureFact | undefined): boolean {
  if (!procedure) return false;
  const { seats } = procedure.state as { seats: { holder: string | null }[] };
  return !procedure.private || isGm(person) || seats.some(({ holder }) => holder === person.id);
}

export function nameOf(facts: Facts, personId: string | null): string {
  if (personId === null) return "GM";
  const member = facts.people().find((person) => person.id === personId);
  if (member) return member.name;
  const former = facts.formerName(personId);
  return former ? `${former} (left)` : "A former member";
}

/** Whether a sheet's owner has left the campaign, or only watches it now. */
export function isAbandoned(facts: Facts, { ownerId }: Pick<Sheet, "ownerId">): boolean {
  return ownerId !== null && !facts.people().some(({ id, role }) => id === ownerId && role !== "spectator");
}

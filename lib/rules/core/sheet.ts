import type { ZodType } from "zod";
import type { Dice } from "./dice";
import type { Likeness, Looks } from "./likeness";
import type { Options } from "./options";
import { isGm, type Person } from "./people";
import type { Facts } from "./world";

export const SHEET_STATUSES = ["draft", "submitted", "returned", "approved", "retired", "dead"] as const;
export type SheetStatus = (typeof SHEET_STATUSES)[number];

export interface SheetData {
  name: string;
  /** On an NPC they are the GM's alone, with no more said: see `notes.ts`. */
  notes?: string;
}

export interface Sheet<Data extends SheetData = SheetData> {
  id: string;
  kind: string;
  /** Null for the GM's NPCs and wild monsters. */
  ownerId: string | null;
  /** The character that a monster or support belongs to. */
  parentId: string | null;
  status: SheetStatus;
  /** Known to the GMs and its owner alone. */
  hidden: boolean;
  /** Free of the limits on starting characters. */
  veteran: boolean;
  data: Data;
}

export interface Problem {
  severity: "error" | "hint";
  rule: string;
  /** The builder's field that it is shown beside. */
  field: string;
  message: string;
}

export interface SheetContext<Extra = unknown> {
  options: Options;
  /** False for veterans, NPCs and sheets in play, which the limits on starting characters don't bind. */
  starting: boolean;
  npc: boolean;
  /** What `SheetKind.extra` gave. */
  extra: Extra;
}

export interface SheetSummary {
  /** One line under the name. Anyone who may see the sheet reads it. */
  line: string;
  bars?: { label: string; value: number; max: number }[];
}

export interface SheetKind<Data extends SheetData = SheetData, Extra = unknown> {
  id: string;
  label: string;
  /** The style of its generated portrait. */
  looks: Looks | { of(data: Data): Looks };
  /** `form` is the one that it has taken in a battle. */
  likeness?(data: Data, form?: string): Likeness;
  /** The record whose picture it shows while it has none of its own, such as its species. */
  pictureFrom?(data: Data): string | undefined;
  fights: boolean;
  /** A player's sheet of this kind belongs to one of their sheets of these kinds. */
  parentKinds?: string[];
  /** Whether this one can have a sheet of that kind in its team. By default, any that `parentKinds` allow. */
  leads?(data: Data, kind: string): boolean;
  /** A name is all that it needs. A seat at the table comes with one, which wears the seat's picture. */
  onlyAName?: true;
  /** Who starts one in the builder. By default players and GMs do. */
  madeBy?: "gm" | "rules";
  /** Its owner may give it to another player's character, with the GM's approval. */
  giftable?: boolean;
  /** Under these house rules, one that is submitted with no error is approved at once. */
  approvesItself?(options: Options): boolean;
  /** The shape and size limits only: an unfinished or illegal draft must pass, so that it can be saved. */
  schema: ZodType<Data>;
  /** The format of `Data`. Older data goes through `migrate` on reading. */
  version: number;
  migrate?(data: unknown, from: number): Data;
  /** Where the data holds ids: see `idsIn`. */
  ids?: readonly string[];
  /** Facts that the builder needs, such as a catalogue. They are sent to the owner's browser. */
  extra?(facts: Facts, sheet: Sheet<Data>): Extra;
  /** `wild` is for an NPC that belongs to nobody. */
  blank(options: Options, wild?: boolean): Data;
  /** A legal starting build. */
  random(dice: Dice, context: SheetContext<Extra>): Data;
  check(data: Data, context: SheetContext<Extra>): Problem[];
  /** After approval, the owner's edit changes prose alone: `current`, with the prose of `edited`. */
  withProse(current: Data, edited: Data): Data;
  /** What other players may see, built from an allow-list. Without it they see all but an NPC's notes. */
  publicData?(data: Data): Data;
  summary(data: Data, options: Options): SheetSummary;
  /** What a character carries and may give to another. */
  items?: {
    list(data: Data): string[];
    /** The giver's and the taker's data once the item at this place in the list has changed hands. */
    give(from: Data, to: Data, index: number): [Data, Data];
  };
  /** Data for the game's panel beside an approved sheet (a shop, a rest), or null for no panel. */
  panel?(sheet: Sheet<Data>, person: Person, facts: Facts): unknown;
}

/** Beside `SheetKind`, for a kind whose panel has a screen: that takes the type of its data from here. */
export interface WithPanel<Data extends SheetData, Panel> {
  panel(sheet: Sheet<Data>, person: Person, facts: Facts): Panel | null;
}

export function looksOf({ looks }: SheetKind, data: SheetData): Looks {
  return typeof looks === "string" ? looks : looks.of(data);
}

export function error(rule: string, field: string, message: string): Problem {
  return { severity: "error", rule, field, message };
}

export function hint(rule: string, field: string, message: string): Problem {
  return { severity: "hint", rule, field, message };
}

export function errorsIn(problems: Problem[]): Problem[] {
  return problems.filter((problem) => problem.severity === "error");
}

export function controls(person: Person, sheet: Pick<Sheet, "ownerId">): boolean {
  return isGm(person) || (person.role === "player" && sheet.ownerId === person.id);
}

/** Others see a sheet once it is approved, unless it is hidden. */
export function maySee(person: Person, sheet: Pick<Sheet, "ownerId" | "hidden" | "status">): boolean {
  if (isGm(person) || sheet.ownerId === person.id) return true;
  return !sheet.hidden && !isUnfinished(sheet);
}

export function isUnfinished(sheet: Pick<Sheet, "status">): boolean {
  return sheet.status === "draft" || sheet.status === "submitted" || sheet.status === "returned";
}

/** The sheet, typed, if it is of this kind. */
export function asKind<Data extends SheetData>(
  kind: Pick<SheetKind<Data>, "id" | "schema">,
  sheet: Sheet | undefined,
): Sheet<Data> | undefined {
  return sheet?.kind === kind.id ? (sheet as Sheet<Data>) : undefined;
}

export function sheetsOf<Data extends SheetData>(
  kind: Pick<SheetKind<Data>, "id" | "schema">,
  facts: Facts,
): Sheet<Data>[] {
  return facts.sheets(kind.id) as Sheet<Data>[];
}

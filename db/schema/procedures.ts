import { sql, type NotNull } from "drizzle-orm";
import {
  blob,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  type SQLiteTextBuilderInitial,
} from "drizzle-orm/sqlite-core";
import type { RawCommand } from "@/lib/rules/core/choice";
import type { Roll } from "@/lib/rules/core/dice";
import type { GameEvent, ProcedureState } from "@/lib/rules/core/procedure";
import type { Narration } from "@/lib/rules/core/story";
import { inCampaign } from "./people";

export const procedures = sqliteTable(
  "procedures",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    kind: text().notNull(),
    title: text().notNull(),
    private: integer({ mode: "boolean" }).notNull(),
    /** Null while it is open. */
    outcome: text(),
    parentId: text(),
    sceneId: text(),
    /** The number of the last row of its log. */
    lastStep: integer().notNull(),
    /** Counts undos: a command from before one is stale. */
    epoch: integer().notNull().default(0),
    /** The last step that can't be undone. */
    undoFloor: integer().notNull().default(1),
    /** A request to undo from this step on. */
    takeBack: text({ mode: "json" }).$type<{ by: string; step: number }>(),
    /** The seats that the computer plays. An undo pauses it. */
    computerSeats: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    computerPaused: integer({ mode: "boolean" }).notNull().default(false),
    /** The player who spars here against the computer, and referees it. */
    sparrerId: text(),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    state: text({ mode: "json" }).$type<ProcedureState>().notNull(),
  },
  (table) => [
    index("procedures_open").on(table.campaignId, table.outcome),
    index("procedures_kind").on(table.campaignId, table.kind, table.createdAt),
    index("procedures_parent").on(table.parentId),
    index("procedures_scene").on(table.sceneId),
  ],
);

const inProcedure = (): NotNull<SQLiteTextBuilderInitial<"", [string, ...string[]], undefined>> =>
  text()
    .notNull()
    .references(() => procedures.id, { onDelete: "cascade" });

/** A procedure's log: its steps, its undos, chat, and notes from procedures inside it. */
export const steps = sqliteTable(
  "steps",
  {
    procedureId: inProcedure(),
    n: integer().notNull(),
    kind: text({ enum: ["step", "undo", "chat", "note"] }).notNull(),
    /** Null for the clock and the computer player. */
    byId: text(),
    at: integer().notNull(),
    struck: integer({ mode: "boolean" }).notNull().default(false),
    text: text().notNull().default(""),
    /** Null where it would give a sealed choice away. */
    command: text({ mode: "json" }).$type<RawCommand>(),
    events: text({ mode: "json" }).$type<GameEvent[]>().notNull().default([]),
    rolls: text({ mode: "json" }).$type<Roll[]>().notNull().default([]),
    narration: text({ mode: "json" }).$type<Narration[]>(),
  },
  (table) => [primaryKey({ columns: [table.procedureId, table.n] })],
);

/** The state after each step or undo, less sealed choices, in the packs of `db/packs.ts`. */
export const history = sqliteTable(
  "history",
  {
    procedureId: inProcedure(),
    /** The last step in the pack. It holds all since the pack before. */
    upTo: integer().notNull(),
    /** One step's state, which waits to be packed with its neighbours. */
    loose: integer({ mode: "boolean" }).notNull(),
    pack: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.procedureId, table.upTo] }),
    index("history_loose")
      .on(table.procedureId, table.upTo)
      .where(sql`loose`),
  ],
);

// The tables below follow from a procedure's state, and are written again after each step.

export const seatHolders = sqliteTable(
  "seat_holders",
  { procedureId: inProcedure(), userId: text().notNull() },
  (table) => [primaryKey({ columns: [table.procedureId, table.userId] })],
);

export const waits = sqliteTable(
  "waits",
  {
    procedureId: inProcedure(),
    decision: text().notNull(),
    campaignId: inCampaign(),
    seat: text(),
    /** Null for whoever referees. */
    userId: text(),
    prompt: text().notNull(),
    since: integer().notNull(),
    computer: integer({ mode: "boolean" }).notNull(),
    /** The length of its clock, or 0 for none. `dueAt` is null once it has run out or while it is paused. */
    seconds: integer().notNull(),
    dueAt: integer(),
    warnAt: integer(),
    pausedWithLeft: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.procedureId, table.decision] }),
    index("waits_campaign").on(table.campaignId),
  ],
);

export const holds = sqliteTable(
  "holds",
  {
    procedureId: inProcedure(),
    campaignId: inCampaign(),
    currency: text().notNull(),
    account: text().notNull(),
    amount: integer().notNull(),
    secret: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [
    index("holds_account").on(table.campaignId, table.account),
    index("holds_procedure").on(table.procedureId),
  ],
);

export const engagements = sqliteTable(
  "engagements",
  { sheetId: text().primaryKey(), procedureId: inProcedure() },
  (table) => [index("engagements_procedure").on(table.procedureId)],
);

/** A seat's next action, chosen in secret ahead of its turn. An undo drops it, and no export holds it. */
export const queuedCommands = sqliteTable(
  "queued_commands",
  {
    procedureId: inProcedure(),
    seat: text().notNull(),
    userId: text().notNull(),
    label: text().notNull(),
    command: text({ mode: "json" }).$type<RawCommand>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.procedureId, table.seat] })],
);

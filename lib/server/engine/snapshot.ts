import { and, eq } from "drizzle-orm";
import { queuedCommands } from "@/db/schema";
import { spellOut, spellOutSome, type Offer } from "@/lib/rules/core/choice";
import type { Roll } from "@/lib/rules/core/dice";
import { hears, pending, type Line, type Viewer } from "@/lib/rules/core/procedure";
import type { Narration } from "@/lib/rules/core/story";
import { placeholder, prepared } from "../core/prepared";
import { ordersIn } from "../store/orders";
import { partIn, seatsOf } from "../store/parts";
import { rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import { namer, type MemberScope } from "../store/scope";
import { logRows, type LogRow, type StepRow } from "../store/steps";
import { isOverdue, waitsOf, type Wait } from "../store/waits";
import { factsOf } from "./facts";

export const LOG_PAGE = 50;

export interface LogEntry {
  n: number;
  kind: StepRow["kind"];
  at: number;
  by: string | null;
  struck: boolean;
  text: string;
  lines: (Line & { rules: string[] })[];
  rolls: Roll[];
  narration?: Narration[];
}

/** A procedure as one viewer may know it. */
export interface Snapshot {
  id: string;
  kind: string;
  label: string;
  title: string;
  /** Whether it has turns, a computer player and a board. */
  can: { turns: boolean; computer: boolean; board: boolean };
  outcome: string | null;
  step: number;
  /** Sent back with each command. */
  epoch: number;
  view: unknown;
  brief: string[];
  offers: Offer[];
  waiting: {
    seat: string | null;
    who: string;
    prompt: string;
    mine: boolean;
    dueAt: number | null;
    paused: boolean;
    /** Its deadline has passed. */
    overdue: boolean;
  }[];
  seats: {
    id: string;
    name: string;
    holder: string | null;
    mine: boolean;
    npc: boolean;
    computer: boolean;
  }[];
  /** The viewer's own seats, each with the action that they have queued for it. */
  queues: { seat: string; label: string | null }[];
  /** The viewer's own standing orders. They were left after step `since`, and `stopped` says why they no longer run. */
  orders: { seat: string; summary: string; since: number; stopped: string | null }[];
  referee: boolean;
  host: boolean;
  /** The seat whose view the referee has taken. */
  as: string | null;
  undoFloor: number;
  takeBack: { by: string; step: number } | null;
  computerPaused: boolean;
  realDice: boolean;
  /** In sparring, how the computer settles what a GM would judge. */
  judgement: string | null;
  /** These entries replace all from step `logFrom` on. */
  logFrom: number;
  log: LogEntry[];
}

const queuedBy = prepared((database) =>
  database
    .select()
    .from(queuedCommands)
    .where(
      and(
        eq(queuedCommands.procedureId, placeholder("procedureId")),
        eq(queuedCommands.userId, placeholder("userId")),
      ),
    ),
);

export function logEntries(scope: MemberScope, kind: string, viewer: Viewer, rows: LogRow[]): LogEntry[] {
  const rules = rulesOf(scope, kind);
  const nameOf = namer(scope);
  return rows.map((step) => ({
    n: step.n,
    kind: step.kind,
    at: step.at,
    by: nameOf(step.byId),
    struck: step.struck,
    text: step.text,
    ...(step.narration && { narration: step.narration }),
    lines: step.events
      .filter((event) => hears(viewer, event))
      .map((event) => ({ ...rules.describe(event), rules: event.rules })),
    rolls: step.rolls.filter(
      (roll) => viewer.gm || !roll.secret || (step.kind === "chat" && step.byId === scope.person.id),
    ),
  }));
}

export function realDiceAllowed(scope: MemberScope, row: ProcedureRow): boolean {
  // A battle keeps the options that it started with.
  const options = "options" in row.state ? (row.state.options as MemberScope["options"]) : scope.options;
  return options.physicalDice === "on";
}

function queuesOf(scope: MemberScope, row: ProcedureRow): Snapshot["queues"] {
  const seats = row.outcome === null && row.sparrerId === null ? seatsOf(scope, row.state) : [];
  if (seats.length === 0) return [];
  const queued = queuedBy().all({ procedureId: row.id, userId: scope.person.id });
  return seats.map((seat) => ({ seat, label: queued.find((each) => each.seat === seat)?.label ?? null }));
}

/** A program gets every offer's fields. A page gets those that it is likely to need, and asks for the others. */
export type Reader = "program" | "page";

interface Reading {
  reader: Reader;
  /** The seat whose view the referee has taken. */
  as?: string | null;
}

export function snapshotOf(
  scope: MemberScope,
  { row, from, steps: rows, waits }: { row: ProcedureRow; from: number; steps: LogRow[]; waits: Wait[] },
  { reader, as = null }: Reading,
): Snapshot {
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  const { viewer, referee, host } = partIn(scope, row, state, as);
  const view = rules.view(state, viewer, factsOf(scope));
  const choices = row.outcome === null && scope.person.role !== "spectator" ? rules.choices(view) : [];
  const seats = state.seats.map(({ id, name, holder }) => ({
    id,
    name,
    holder,
    mine: viewer.seats.includes(id),
    npc: holder === null,
    computer: row.computerSeats.includes(id),
  }));
  const waiting = pending(rules.status(state)).map(({ id, seat, prompt }) => {
    const wait = waits.find((each) => each.decision === id);
    const who = wait?.computer ? "the computer" : (seats.find((each) => each.id === seat)?.name ?? "the GM");
    const mine = !wait?.computer && (seat === null ? viewer.gm : viewer.seats.includes(seat));
    return {
      seat,
      who,
      prompt,
      mine,
      dueAt: wait?.dueAt ?? null,
      paused: (wait?.pausedWithLeft ?? null) !== null,
      overdue: wait !== undefined && isOverdue(wait),
    };
  });
  return {
    id: row.id,
    kind: row.kind,
    label: rules.label,
    title: row.title,
    can: { turns: Boolean(rules.turns), computer: Boolean(rules.computer), board: Boolean(rules.board) },
    outcome: row.outcome,
    step: row.lastStep,
    epoch: row.epoch,
    view,
    brief: rules.brief?.(view) ?? [],
    offers: reader === "page" ? spellOutSome(choices) : choices.map(spellOut),
    waiting,
    seats,
    queues: queuesOf(scope, row),
    orders: ordersIn(row.id).flatMap(({ userId, seat, summary, since, stopped }) =>
      userId === scope.person.id ? { seat, summary, since, stopped } : [],
    ),
    referee,
    host,
    as,
    undoFloor: row.undoFloor,
    takeBack: row.takeBack && { by: namer(scope)(row.takeBack.by) ?? "A player", step: row.takeBack.step },
    computerPaused: row.computerPaused,
    realDice: realDiceAllowed(scope, row),
    judgement: row.sparrerId ? (rules.computer?.judgement ?? null) : null,
    logFrom: from,
    log: logEntries(scope, row.kind, viewer, rows),
  };
}

export function latestSnapshot(
  scope: MemberScope,
  row: ProcedureRow,
  { from, ...reading }: Reading & { from?: number } = { reader: "page" },
): Snapshot {
  const first = Math.max(1, from ?? row.lastStep - LOG_PAGE + 1);
  return snapshotOf(
    scope,
    { row, from: first, steps: logRows(row.id, first), waits: waitsOf(row.id) },
    reading,
  );
}

import { and, count, eq, gte, inArray, isNotNull, or, sql } from "drizzle-orm";
import { packLines, unpackLines } from "@/db/packs";
import { history, procedures } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { db } from "../core/hall";
import { insertRow } from "../core/prepared";

/** Replay and undo unpack this many states to read one. */
const STATES_IN_A_PACK = 50;

const isLoose = sql`${history.loose}`;

const lineOf = (step: number, state: unknown): string => `${step} ${JSON.stringify(state)}`;

export function loosePack(step: number, state: unknown): Buffer {
  return packLines(lineOf(step, state), true);
}

export function keepState(procedureId: string, step: number, state: ProcedureState): void {
  insertRow(history, { procedureId, upTo: step, loose: true, pack: loosePack(step, state) });
}

/** The state after a step or an undo, exactly as it was stored. */
export function stateAfter(procedureId: string, step: number): ProcedureState {
  const row = db()
    .select()
    .from(history)
    .where(and(eq(history.procedureId, procedureId), gte(history.upTo, step)))
    .orderBy(history.upTo)
    .limit(1)
    .get();
  const start = `${step} `;
  const line =
    row &&
    unpackLines(row.pack)
      .split("\n")
      .find((each) => each.startsWith(start));
  return JSON.parse(must(line, `The state after step ${step}`).slice(start.length)) as ProcedureState;
}

/** A pack with each of its states changed. */
export function changePack(pack: Buffer, change: (state: ProcedureState) => ProcedureState): Buffer {
  const before = unpackLines(pack);
  const lines = before.split("\n").map((line) => {
    const space = line.indexOf(" ");
    return lineOf(Number(line.slice(0, space)), change(JSON.parse(line.slice(space)) as ProcedureState));
  });
  const after = lines.join("\n");
  return after === before ? pack : packLines(after, lines.length === 1);
}

/** Those with a whole pack of loose states, or with any once they are over. */
export function proceduresToPack(): { id: string; campaignId: string; packs: number }[] {
  return db()
    .select({
      id: history.procedureId,
      campaignId: procedures.campaignId,
      loose: count(),
      outcome: procedures.outcome,
    })
    .from(history)
    .innerJoin(procedures, eq(procedures.id, history.procedureId))
    .where(isLoose)
    .groupBy(history.procedureId)
    .having(or(gte(count(), STATES_IN_A_PACK), isNotNull(procedures.outcome)))
    .all()
    .map(({ id, campaignId, loose, outcome }) => ({
      id,
      campaignId,
      packs: (outcome === null ? Math.floor : Math.ceil)(loose / STATES_IN_A_PACK),
    }));
}

/** Makes one pack of a procedure's oldest loose states. */
export function packOldest(procedureId: string): void {
  const own = eq(history.procedureId, procedureId);
  const rows = db()
    .select()
    .from(history)
    .where(and(own, isLoose))
    .orderBy(history.upTo)
    .limit(STATES_IN_A_PACK)
    .all();
  const last = rows.at(-1);
  if (!last) return;
  const pack = packLines(rows.map((row) => unpackLines(row.pack)).join("\n"));
  db()
    .delete(history)
    .where(
      and(
        own,
        inArray(
          history.upTo,
          rows.map(({ upTo }) => upTo),
        ),
      ),
    )
    .run();
  insertRow(history, { procedureId, upTo: last.upTo, loose: false, pack });
}

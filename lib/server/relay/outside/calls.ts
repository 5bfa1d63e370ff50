import { answerersOf } from "../../store/parts";
import type { ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import type { Wait } from "../../store/waits";
import type { About } from "./enqueue";

export interface Call {
  wait: Wait;
  people: string[];
  path: string;
  about: About;
}

/** Whoever really has to act now, once for each seat. Sparring calls nobody. */
export function callsToAct(scope: Scope, row: ProcedureRow, begun: Wait[]): Call[] {
  if (row.sparrerId) return [];
  const bySeat = new Map(begun.filter(({ computer }) => !computer).map((wait) => [wait.seat, wait]));
  return [...bySeat.values()].map((wait) => ({
    wait,
    people: answerersOf(scope, row.state, wait.userId),
    path: `p/${row.id}`,
    about: { procedureId: row.id, decision: wait.decision },
  }));
}

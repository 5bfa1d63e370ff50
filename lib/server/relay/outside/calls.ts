import type { Happening } from "../../engine/happenings";
import { answerersOf } from "../../store/parts";
import type { ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import { settlesItself, waitsOf, type Wait } from "../../store/waits";
import type { About } from "./enqueue";

export interface Call {
  scope: Scope;
  row: ProcedureRow;
  wait: Wait;
  people: string[];
  path: string;
  about: About;
}

export function callTo(scope: Scope, row: ProcedureRow, wait: Wait): Call {
  const about = { procedureId: row.id, decision: wait.decision };
  return { scope, row, wait, about, people: answerersOf(scope, row.state, wait.userId), path: `p/${row.id}` };
}

/** Once for each seat. Sparring calls nobody. */
function callsFor(scope: Scope, row: ProcedureRow, waits: Wait[]): Call[] {
  if (row.sparrerId) return [];
  const forPeople = waits.filter((wait) => !wait.computer && !settlesItself(scope, wait));
  const bySeat = new Map(forPeople.map((wait) => [wait.seat, wait]));
  return [...bySeat.values()].map((wait) => callTo(scope, row, wait));
}

/** Whoever has to act now and didn't before: a decision has come up, or has passed to them. */
export function callsToAct(happening: Happening): Call[] {
  if (happening.type === "waitsChanged") return callsFor(happening.scope, happening.row, happening.begun);
  if (happening.type !== "partsChanged") return [];
  const { scope, row, before } = happening;
  return callsFor(scope, row, waitsOf(row.id)).flatMap((call) => {
    const called = answerersOf(before, row.state, call.wait.userId);
    const people = call.people.filter((id) => !called.includes(id));
    return people.length > 0 ? { ...call, people } : [];
  });
}

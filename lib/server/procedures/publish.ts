import { must } from "@/lib/rules/core/json";
import type { Scope } from "../campaigns/access";
import { afterCommit } from "../core/transact";
import { isListening, sendTo } from "../live/hub";
import { logRows, snapshotOf } from "./snapshot";
import { mayWatch, procedureRow, type ProcedureRow } from "./store";
import { waitsOf } from "./waits";

/** Once committed, sends each listening member their own view, with the log from step `from` on. */
export function publish(scope: Scope, { id, campaignId }: ProcedureRow, from: number, only?: string[]): void {
  afterCommit(`procedure:${id}:${only ?? "all"}`, () => {
    const people = scope.people.filter(
      (person) => isListening(person.id) && (!only || only.includes(person.id)),
    );
    if (people.length === 0) return;
    const row = must(procedureRow(id));
    const stored = { row, from, steps: logRows(id, from), waits: waitsOf(id) };
    for (const person of people) {
      const access = { ...scope, person };
      if (mayWatch(access, row))
        sendTo(person.id, { type: "procedure", campaignId, snapshot: snapshotOf(access, stored) });
    }
  });
}

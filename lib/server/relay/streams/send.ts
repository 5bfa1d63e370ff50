import { must } from "@/lib/rules/core/json";
import type { Person } from "@/lib/rules/core/people";
import { afterCommit } from "../../core/transact";
import { snapshotOf } from "../../engine/snapshot";
import { mayWatch, procedureRow, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import { logRows } from "../../store/steps";
import { waitsOf } from "../../store/waits";
import { hangUp, isListening, sendMadeFor, sendTo } from "./hub";

/** Tells these members' open pages to read the campaign again. */
export function sendCampaign(campaignId: string, people: Person[]): void {
  for (const { id } of people)
    afterCommit(`campaign:${campaignId}:${id}`, () => sendTo(id, { type: "campaign", campaignId }));
}

export function sendInbox(userIds: string[]): void {
  for (const userId of userIds) afterCommit(`inbox:${userId}`, () => sendTo(userId, { type: "inbox" }));
}

/** Open pages fetch everything afresh when their stream reopens. */
export function endStreams(userId: string): void {
  afterCommit(`hang-up:${userId}`, () => hangUp(userId));
}

/** Sends each listening member their own view, with the log from step `from` on. */
export function sendProcedure(
  scope: Scope,
  { id, campaignId }: ProcedureRow,
  from: number,
  only?: string[],
): void {
  afterCommit(`procedure:${id}:${only ?? "all"}`, () => {
    const people = scope.people.filter(
      (person) => isListening(person.id) && (!only || only.includes(person.id)),
    );
    if (people.length === 0) return;
    const row = must(procedureRow(id));
    const stored = { row, from, steps: logRows(id, from), waits: waitsOf(id) };
    for (const person of people) {
      const own = { ...scope, person };
      if (mayWatch(own, row))
        sendMadeFor(person.id, (reader) => ({
          type: "procedure",
          campaignId,
          snapshot: snapshotOf(own, stored, { reader }),
        }));
    }
  });
}

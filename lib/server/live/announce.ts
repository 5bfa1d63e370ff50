import { isGm, type Person } from "@/lib/rules/core/people";
import { peopleOf } from "../campaigns/access";
import { afterCommit } from "../core/transact";
import { sendTo } from "./hub";

/** Tells members' open pages to read the campaign again. A change that only some may know of names them. */
export function campaignChanged(campaignId: string, only?: (person: Person) => boolean): void {
  for (const person of peopleOf(campaignId)) {
    if (only && !only(person)) continue;
    afterCommit(`campaign:${campaignId}:${person.id}`, () =>
      sendTo(person.id, { type: "campaign", campaignId }),
    );
  }
}

export function inboxChanged(userIds: string[]): void {
  for (const userId of userIds) afterCommit(`inbox:${userId}`, () => sendTo(userId, { type: "inbox" }));
}

export function gmInboxChanged(campaignId: string): void {
  inboxChanged(peopleOf(campaignId).flatMap((person) => (isGm(person) ? person.id : [])));
}

import { and, eq, inArray, sql } from "drizzle-orm";
import { seatCodes, users } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db } from "../core/hall";
import { peopleOf } from "./scope";
import { guestUser, type User } from "./users";

export function endCodes(userId: string, ...states: ("fresh" | "joined")[]): void {
  db()
    .update(seatCodes)
    .set({ state: "ended" })
    .where(and(eq(seatCodes.userId, userId), inArray(seatCodes.state, states)))
    .run();
}

/** Neither the guest's phone nor a code that is still about lets anyone in afterwards. */
export function shutOutPhones(userId: string): void {
  endCodes(userId, "fresh", "joined");
  db()
    .update(users)
    .set({ signInEpoch: sql`${users.signInEpoch} + 1` })
    .where(eq(users.id, userId))
    .run();
}

/** The guest on this account's device. Only a GM lends theirs, and never to one who has a phone. */
export function borrower(lender: User, guestId: string): User | null {
  const user = guestUser(guestId);
  const people = user ? peopleOf(user.guest.campaignId) : [];
  const lends = people.some((person) => person.id === lender.id && isGm(person));
  const borrows = people.some((person) => person.id === guestId && person.guest === "table");
  return user && lends && borrows ? { ...user, guest: { ...user.guest, lender } } : null;
}

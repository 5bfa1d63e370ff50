import * as z from "zod";
import { members, users } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { db, now } from "../../core/hall";
import { id, line, newId } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { addSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { reseat } from "../../engine/waits";
import { borrower } from "../../store/guests";
import { addMember, memberRow } from "../../store/members";
import { enter, type Member, type MemberScope } from "../../store/scope";
import { nameKey, type User } from "../../store/users";
import { query, verb } from "../verb";

export function guestIn(scope: MemberScope, userId: string): Member {
  return found(scope.people.find((person) => person.id === userId && person.guest));
}

/** Where a character needs only a name, the seat can play at once. */
function giveCharacter(scope: MemberScope, { id: ownerId, name }: Member): void {
  const kind = must(scope.game.sheetKinds[0]);
  if (!kind.onlyAName) return;
  const data = { ...kind.blank(scope.options), name };
  const sheet = { id: newId(), kind: kind.id, ownerId, parentId: null, veteran: false, hidden: false, data };
  addSheet(scope, { ...sheet, status: "approved" }, "Made with the seat");
}

export const addSeat = verb(z.object({ campaignId: id, name: line("The name", 40) }), (user, input) => {
  const { campaignId, name } = input;
  const before = enter(user, campaignId, "gm");
  if (!nameKey(name)) stop("invalid", "The name needs at least one visible character.");
  if (before.people.some((person) => nameKey(person.name) === nameKey(name)))
    stop("invalid", `${name} is in this campaign already. Add an initial to tell the two apart.`);
  if (before.people.length >= LIMITS.members)
    stop("invalid", `A campaign holds at most ${LIMITS.members} members.`);
  const userId = newId();
  db().insert(users).values({ id: userId, name, createdAt: now() }).run();
  addMember(campaignId, userId, "player");
  db().update(members).set({ guest: true }).where(memberRow(campaignId, userId)).run();
  const scope = enter(user, campaignId);
  const member = guestIn(scope, userId);
  happen({ type: "memberJoined", scope, member });
  reseat(before);
  giveCharacter(scope, member);
  return { userId };
});

/** Checks that this device may go to a member: a guest at the table, or back to the GM whose it is. */
export const mayPassDevice = query(z.object({ campaignId: id, to: id }), (user, { campaignId, to }) => {
  const scope = enter(user, campaignId);
  const owner: User = user.guest?.lender ?? user;
  if (!scope.people.some((person) => person.id === owner.id && isGm(person)))
    stop("forbidden", "Only a GM's device can be passed round.");
  if (to === owner.id) return { guestId: null };
  const { name } = guestIn(scope, to);
  if (!borrower(owner, to))
    stop("stale", `${name} plays on a phone now. The GM can end that under More, At the table.`);
  return { guestId: to };
});

import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { members, users } from "@/db/schema";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { placeholder, prepared } from "../core/prepared";
import { stop } from "../core/refused";

export type UserRow = typeof users.$inferSelect;

/** Names that differ only in case, spacing or invisible characters are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}\s]+/gu, "");
}

export function userNamed(name: string): UserRow | undefined {
  return db()
    .select()
    .from(users)
    .where(eq(users.nameKey, nameKey(name)))
    .get();
}

const byId = prepared((database) =>
  database
    .select()
    .from(users)
    .where(eq(users.id, placeholder("id"))),
);

export function userById(id: string): UserRow | undefined {
  return byId().get({ id });
}

export function hasAccounts(): boolean {
  return (
    db().select({ id: users.id }).from(users).where(isNotNull(users.nameKey)).limit(1).get() !== undefined
  );
}

export function asUser({ id, name, admin }: UserRow): User {
  return { id, name, admin };
}

/** The first account is the site's admin. One with no password signs in with Discord. */
export function addUser(name: string, passwordHash: string | null): User {
  if (!nameKey(name)) stop("invalid", "Your name needs at least one visible character.");
  if (userNamed(name))
    stop("invalid", `The name “${name}” is taken. Pick another, or sign in if it is yours.`);
  const row = {
    id: newId(),
    name,
    nameKey: nameKey(name),
    passwordHash,
    admin: !hasAccounts(),
    createdAt: now(),
  };
  return asUser(db().insert(users).values(row).returning().get());
}

const seatOf = prepared((database) =>
  database
    .select({ campaignId: members.campaignId })
    .from(members)
    .where(and(eq(members.userId, placeholder("id")), eq(members.guest, true), isNull(members.removedAt))),
);

/** A guest as a user, for as long as they have their seat. */
export function guestUser(id: string): Required<User> | null {
  const [row, guest] = [userById(id), seatOf().get({ id })];
  return row && guest ? { ...asUser(row), guest } : null;
}

/** The user behind a sign-in, unless their password has changed since, or a guest's phone was ended. */
export function signedInUser(id: string, epoch: number): User | null {
  const row = userById(id);
  if (row?.signInEpoch !== epoch) return null;
  return row.nameKey ? asUser(row) : guestUser(id);
}

/** Someone who is signed in. */
export interface User {
  id: string;
  name: string;
  admin: boolean;
  /** Set for one who has a seat and no account. */
  guest?: {
    campaignId: string;
    /** The GM whose device they are holding. Without one, they are on a phone of their own. */
    lender?: User;
    /** `enter` sets it, for `confined` to read. */
    entered?: boolean;
  };
}

import { and, eq, gt, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { apiTokens, discordCodes, discordLinks, pushSubscriptions, resetLinks, users } from "@/db/schema";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../../core/answering";
import { db, now } from "../../core/hall";
import { hashToken, id, newToken } from "../../core/ids";
import { DAY } from "../../core/limits";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { makeChange } from "../../relay/relay";
import { demandAccount } from "../../store/confine";
import { userById, type User, type UserRow } from "../../store/users";
import { hashPassword, newPassword } from "./passwords";
import { checkPassword, forgetFailures } from "./sign-in";

/** Ends the user's other sign-ins, open streams, reset links, API tokens, push subscriptions and Discord link. */
function setPassword(user: Pick<User, "id" | "name">, passwordHash: string): { name: string } {
  db()
    .update(users)
    .set({ passwordHash, signInEpoch: sql`${users.signInEpoch} + 1` })
    .where(eq(users.id, user.id))
    .run();
  for (const table of [resetLinks, apiTokens, pushSubscriptions, discordCodes, discordLinks])
    db().delete(table).where(eq(table.userId, user.id)).run();
  forgetFailures(user.name);
  happen({ type: "signInsEnded", userId: user.id });
  return { name: user.name };
}

/** For an account that was made with Discord. It replaces nothing, so it ends nothing. */
async function setFirstPassword(user: User, password: string): Promise<{ name: string }> {
  const passwordHash = await hashPassword(password);
  makeChange(() =>
    db()
      .update(users)
      .set({ passwordHash })
      .where(and(eq(users.id, user.id), isNull(users.passwordHash)))
      .run(),
  );
  return { name: user.name };
}

const changeSchema = z.object({ current: z.string(), password: newPassword });

export async function changePassword(
  user: User,
  raw: z.input<typeof changeSchema>,
): Promise<{ name: string } | Refusal> {
  try {
    demandAccount(user);
    const { current, password } = parse(changeSchema, raw);
    if (userById(user.id)?.passwordHash === null) return await setFirstPassword(user, password);
    const checked = await checkPassword({ name: user.name, password: current });
    if (isRefusal(checked)) return checked;
    const hash = await hashPassword(password);
    return makeChange(() => setPassword(user, hash));
  } catch (error) {
    return refusalFor(error);
  }
}

/** The address, under the site's own, at which this user can set a password once within a day. */
export function issueResetLink(userId: string): string {
  const token = newToken();
  db().delete(resetLinks).where(eq(resetLinks.userId, userId)).run();
  db()
    .insert(resetLinks)
    .values({ tokenHash: hashToken(token), userId, expiresAt: now() + DAY })
    .run();
  return `/reset/${token}`;
}

export function resetLinkOwner(token: string): UserRow | undefined {
  const live = and(eq(resetLinks.tokenHash, hashToken(token)), gt(resetLinks.expiresAt, now()));
  const link = db().select().from(resetLinks).where(live).get();
  return link && userById(link.userId);
}

const resetSchema = z.object({ token: id, password: newPassword });

export async function resetPassword(raw: z.input<typeof resetSchema>): Promise<{ name: string } | Refusal> {
  try {
    const { token, password } = parse(resetSchema, raw);
    const owner = (): UserRow =>
      resetLinkOwner(token) ?? stop("stale", "This link has been used or has run out. Ask for a new one.");
    owner();
    const hash = await hashPassword(password);
    return makeChange(() => setPassword(owner(), hash));
  } catch (error) {
    return refusalFor(error);
  }
}

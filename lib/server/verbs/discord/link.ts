import { randomInt } from "node:crypto";
import { and, eq, gt } from "drizzle-orm";
import * as z from "zod";
import { discordCodes, discordLinks } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { db, now } from "../../core/hall";
import { hashToken } from "../../core/ids";
import { MINUTE, throttle } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { makeChange } from "../../relay/relay";
import { hasBot, linkedUser, linkOf, removeLink } from "../../store/discord";
import { asUser, userById, type User } from "../../store/users";
import { DONE, verb } from "../verb";

/** None of these looks like another. */
const LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH = 8;
const CODE_MINUTES = 10;
const MOST_GUESSES = 10;

/** An account as Discord itself has named it. */
export interface DiscordAccount {
  discordId: string;
  name: string;
}

const makeCode = verb(z.object({}), (user) => {
  if (!hasBot()) stop("invalid", "This site has no Discord bot. Its admin can set one up.");
  if (linkOf(user.id)) stop("stale", "Your account is linked already.");
  const code = Array.from({ length: CODE_LENGTH }, () => LETTERS.charAt(randomInt(LETTERS.length))).join("");
  const expiresAt = now() + CODE_MINUTES * MINUTE;
  db().delete(discordCodes).where(eq(discordCodes.userId, user.id)).run();
  db()
    .insert(discordCodes)
    .values({ userId: user.id, codeHash: hashToken(code), expiresAt })
    .run();
  return { code: `${code.slice(0, 4)}-${code.slice(4)}`, minutes: CODE_MINUTES };
});

/** Only its hash is kept, so it takes no request key: that would store the answer. */
export function makeLinkCode(user: User): ReturnType<typeof makeCode> {
  return makeCode(user, {});
}

export function addLink(userId: string, account: DiscordAccount): void {
  db()
    .insert(discordLinks)
    .values({ userId, ...account })
    .run();
}

/** The code may come in any case, and with the whole command pasted before it. */
export function redeemLinkCode(account: DiscordAccount, typed: string): User | Refusal {
  return answering(() => {
    throttle(
      `link:${account.discordId}`,
      MOST_GUESSES,
      CODE_MINUTES * MINUTE,
      "That is too many wrong codes.",
    );
    const code = typed
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^A-Z\d]/g, "")
      .slice(-CODE_LENGTH);
    return makeChange(() => {
      const owner = linkedUser(account.discordId);
      if (owner)
        stop(
          "stale",
          `Your Discord account is linked to ${owner.name} already. Use /unlink first to change that.`,
        );
      const live = and(eq(discordCodes.codeHash, hashToken(code)), gt(discordCodes.expiresAt, now()));
      const { userId } =
        db().delete(discordCodes).where(live).returning().get() ??
        stop("stale", "That code is wrong, used or out of time. Make a new one on your account page.");
      addLink(userId, account);
      return asUser(found(userById(userId)));
    });
  });
}

export const unlinkDiscord = verb(z.object({}), (user) => {
  if (!userById(user.id)?.passwordHash)
    stop("invalid", "Discord is your only way to sign in. Set a password on your account page first.");
  removeLink(user.id);
  return DONE;
});

/** For one who has let the bot's direct messages in again. */
export const retryDirectMessages = verb(z.object({}), (user) => {
  db().update(discordLinks).set({ dmClosed: false }).where(eq(discordLinks.userId, user.id)).run();
  return DONE;
});

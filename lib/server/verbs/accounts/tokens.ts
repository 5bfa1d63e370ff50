import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { apiTokens, pushSubscriptions } from "@/db/schema";
import { db, now } from "../../core/hall";
import { hashToken, id, line, newId, newToken } from "../../core/ids";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { pushKeys } from "../../relay/outside/push-keys";
import { demandAccount } from "../../store/confine";
import { hasBot, linkOf } from "../../store/discord";
import { noticeSettingsOf } from "../../store/notice-settings";
import { asUser, userById, type User } from "../../store/users";
import { DONE, query, verb } from "../verb";

const MOST_TOKENS = 20;

function tokensOf(user: User): { id: string; name: string; createdAt: number }[] {
  return db()
    .select({ id: apiTokens.id, name: apiTokens.name, createdAt: apiTokens.createdAt })
    .from(apiTokens)
    .where(eq(apiTokens.userId, user.id))
    .all();
}

const create = verb(z.object({ name: line("The token's name", 60) }), (user, { name }) => {
  if (tokensOf(user).length >= MOST_TOKENS)
    stop("invalid", `You can have ${MOST_TOKENS} tokens. Revoke one first.`);
  const token = `th_${newToken()}`;
  db()
    .insert(apiTokens)
    .values({ id: newId(), userId: user.id, name, tokenHash: hashToken(token), createdAt: now() })
    .run();
  return { token };
});

/** Only its hash is kept, so it takes no request key: that would store the answer. */
export function createToken(user: User, input: { name: string }): ReturnType<typeof create> {
  return create(user, { name: input?.name });
}

export const revokeToken = verb(z.object({ tokenId: id }), (user, { tokenId }) => {
  found(
    db()
      .delete(apiTokens)
      .where(and(eq(apiTokens.id, tokenId), eq(apiTokens.userId, user.id)))
      .run().changes > 0,
  );
  happen({ type: "signInsEnded", userId: user.id });
  return DONE;
});

export function tokenUser(authorization: string | null): User | null {
  const token = /^Bearer (\S+)$/i.exec(authorization ?? "")?.[1];
  const row = token
    ? db()
        .select()
        .from(apiTokens)
        .where(eq(apiTokens.tokenHash, hashToken(token)))
        .get()
    : undefined;
  return row ? asUser(found(userById(row.userId))) : null;
}

function linkShown(user: User): { name: string; dmClosed: boolean } | null {
  const link = linkOf(user.id);
  return link ? { name: link.name, dmClosed: link.dmClosed } : null;
}

export const readAccount = query(z.object({}), (user) => {
  // The site's push keys are made on first being read, which a refusal afterwards wouldn't undo.
  demandAccount(user);
  return {
    tokens: tokensOf(user),
    discordId: userById(user.id)?.discordId ?? "",
    hasPassword: Boolean(userById(user.id)?.passwordHash),
    hasBot: hasBot(),
    discordLink: linkShown(user),
    noticeSettings: noticeSettingsOf(user.id),
    pushKey: pushKeys().publicKey,
    pushEndpoints: db()
      .select()
      .from(pushSubscriptions)
      .where(eq(pushSubscriptions.userId, user.id))
      .all()
      .map(({ endpoint }) => endpoint),
  };
});

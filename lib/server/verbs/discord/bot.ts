import * as z from "zod";
import { hall } from "../../core/hall";
import { publicOrigin } from "../../core/origin";
import { DISCORD, discordOrigin, type Bot } from "../../core/outside";
import { found, stop } from "../../core/refused";
import { putSetting, setting } from "../../core/settings";
import { forgetBot } from "../../store/discord";
import { DONE, query, verb } from "../verb";

/** What the bot needs in a channel, by Discord's names and bits. */
export const PERMISSIONS = {
  "View Channel": 10,
  "Send Messages": 11,
  "Embed Links": 14,
  "Attach Files": 15,
  "Read Message History": 16,
  "Create Public Threads": 35,
  "Send Messages in Threads": 38,
};

export const bitOf = (place: number): bigint => BigInt(1) << BigInt(place);

export const SIGN_IN_RETURN = "/api/auth/callback/discord";

const pasted = z
  .string()
  .max(300, "That is too long to be from Discord.")
  .transform((text) => text.replace(/^\s*["'`]?(?:Bot\s+)?/i, "").replace(/[\s\p{Cf}"'`]/gu, ""));

/** A token starts with its bot's id, in base 64. */
function idInToken(token: string): string {
  const first = /^([\w-]+)\.[\w-]{4,}\.[\w-]{20,}$/.exec(token)?.[1];
  const id = Buffer.from(first ?? "", "base64url").toString();
  if (/^\d{15,22}$/.test(id)) return id;
  return stop(
    "invalid",
    "That isn't a bot token, which has three parts with dots between. Take it from the application's Bot page, with Reset Token. The application ID, public key and client secret won't do.",
  );
}

/** An empty token removes the bot. A new token of the same bot keeps its channels. */
export const setBotToken = verb(z.object({ token: pasted }), (user, { token }) => {
  found(user.admin);
  const before = setting("discordBot");
  const same = token && before && idInToken(before.token) === idInToken(token) ? before : undefined;
  if (!same) forgetBot();
  putSetting("discordBot", token ? { secret: null, applicationId: idInToken(token), ...same, token } : null);
  return DONE;
});

/** An empty secret turns signing in with Discord off. */
export const setClientSecret = verb(z.object({ secret: pasted }), (user, { secret }) => {
  found(user.admin);
  const bot = setting("discordBot") ?? stop("invalid", "Set the bot's token first.");
  if (secret && (!/^[\w-]{24,48}$/.test(secret) || /^\d+$/.test(secret)))
    stop(
      "invalid",
      "That isn't a client secret, which has about 32 letters and digits. Take it from the application's OAuth2 page.",
    );
  putSetting("discordBot", { ...bot, secret: secret || null });
  return DONE;
});

export interface BotStatus {
  /** "off" is the host's doing. */
  state: "none" | "off" | Bot["state"];
  problem: string | null;
  name: string | null;
  /** Adds the bot to a Discord server. */
  invite: string | null;
  hasSecret: boolean;
  /** Where Discord sends people back to. Null without `PUBLIC_URL`. */
  returnUrl: string | null;
}

function inviteTo(applicationId: string): string {
  const permissions = Object.values(PERMISSIONS).reduce((all, place) => all | bitOf(place), BigInt(0));
  const asked = {
    client_id: applicationId,
    scope: "bot applications.commands",
    permissions: String(permissions),
  };
  return `${discordOrigin() ?? DISCORD}/oauth2/authorize?${new URLSearchParams(asked)}`;
}

/** Neither the token nor the secret is ever sent back. */
export const readBot = query(z.object({}), (user): BotStatus => {
  found(user.admin);
  const [stored, origin] = [setting("discordBot"), publicOrigin()];
  const running = hall().bot?.token === stored?.token ? hall().bot : undefined;
  const state = discordOrigin() ? (running?.state ?? "connecting") : "off";
  return {
    state: stored ? state : "none",
    problem: running?.problem ?? null,
    name: running?.name ?? null,
    invite: stored ? inviteTo(stored.applicationId) : null,
    hasSecret: Boolean(stored?.secret),
    returnUrl: origin && `${origin}${SIGN_IN_RETURN}`,
  };
});

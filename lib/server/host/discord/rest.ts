import { DiscordAPIError, HTTPError, RateLimitError, REST, type RequestMethod } from "@discordjs/rest";
import type { Answer, BotRequest } from "../../core/outside";
import { failureOf, UNREACHED, waitFor } from "../../relay/outside/answers";

export interface Connection {
  token: string;
  origin: string;
  timeoutMs: number;
}

/** What can wait is queued in the database, so the library neither tries that again nor sleeps on it. */
export function makeRest({ token, origin, timeoutMs }: Connection): REST {
  return new REST({
    api: `${origin}/api`,
    timeout: timeoutMs,
    retries: 0,
    rejectOnRateLimit: ({ route }) => !/^\/(interactions|webhooks)\//.test(route),
  }).setToken(token);
}

export const isBadToken = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.status === 401;

/** The library's errors hold the request, with its tokens and secrets, so nothing else is kept of them. */
export function answerTo(error: unknown): Answer {
  if (error instanceof RateLimitError)
    return waitFor(Math.max(error.retryAfter, error.timeToReset, 1) / 1000);
  if (isBadToken(error)) return { kind: "retry", failure: "Discord doesn't know the bot's token." };
  if (error instanceof DiscordAPIError) return failureOf(error.status, Number(error.code) || 0);
  return error instanceof HTTPError ? failureOf(error.status) : UNREACHED;
}

export async function send(rest: REST, { method, path, body, file }: BotRequest): Promise<Answer> {
  const made = await rest.request({
    method: method as RequestMethod,
    fullRoute: path,
    body,
    files: file && [file],
  });
  return { kind: "sent", id: (made as { id?: string }).id };
}

import type { Answer } from "../../core/outside";

export const UNREACHED: Answer = { kind: "retry", failure: "The service couldn't be reached." };

export const DISCORD_CODES = {
  unknownChannel: 10003,
  unknownMessage: 10008,
  threadArchived: 50083,
  threadExists: 160004,
} as const;

type Meaning = ["retry" | "refused" | "gone", string];

const DEAD_TOKEN: Meaning = ["gone", "Discord no longer takes this webhook's token. Make a new webhook."];
const NO_DMS: Meaning = ["gone", "They take no direct messages from the bot."];
const AUTOMOD: Meaning = ["refused", "The server's AutoMod blocked a message."];

/** Discord's own error codes say more than its statuses do. */
const MEANINGS: Record<number, Meaning> = {
  10003: ["gone", "The channel or thread no longer exists."],
  10008: ["refused", "The message has been deleted."],
  10013: ["gone", "That Discord account no longer exists."],
  10015: ["gone", "The webhook has been deleted. Make a new one."],
  50001: ["retry", "The bot can't see the channel. Let it in, in the channel's permissions."],
  50007: NO_DMS,
  50013: ["retry", "The bot lacks a permission in the channel. Use /tie there again to see which."],
  50027: DEAD_TOKEN,
  50278: NO_DMS,
  160005: ["retry", "The thread is locked."],
  200000: AUTOMOD,
  200001: AUTOMOD,
  220001: [
    "gone",
    "This is a forum channel, so the webhook needs a thread. Make a post there, copy its ID, and connect the address again with ?thread_id= and that ID at its end.",
  ],
  240000: ["refused", "Discord took a link in a message to be harmful."],
};

export function waitFor(seconds: number): Answer {
  return { kind: "wait", milliseconds: Math.ceil(Math.min(seconds > 0 ? seconds : 60, 3600) * 1000) };
}

/** For a request that failed. `code` is Discord's, and 0 if there is none. */
export function failureOf(status: number, code = 0): Answer {
  const [kind, failure] = MEANINGS[code] ?? [];
  if (kind && failure) return { kind, failure, code };
  if (status === 404 || status === 410)
    return { kind: "gone", failure: "The address no longer exists.", code };
  const sentence = `The service answered with status ${status}${code ? `, code ${code}` : ""}.`;
  return { kind: status >= 500 ? "retry" : "refused", failure: sentence, code };
}

function fieldsOf(text: string): { code?: unknown; retry_after?: unknown } {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export async function answerOf(response: Response, from: "webhook" | "push"): Promise<Answer> {
  const { ok, status, headers } = response;
  const { code, retry_after: seconds } = fieldsOf(await response.text());
  if (ok) return { kind: "sent" };
  if (status === 429) return waitFor(Number(seconds ?? headers.get("Retry-After")));
  if (from === "push") return failureOf(status);
  return status === 401 ? { kind: "gone", failure: DEAD_TOKEN[1] } : failureOf(status, Number(code) || 0);
}

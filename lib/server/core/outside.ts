export const DISCORD = "https://discord.com";

/** Where Discord is. `DISCORD_URL` names a stand-in, and "off" keeps the site from speaking to Discord at all. */
export function discordOrigin(): string | null {
  const origin = process.env.DISCORD_URL?.replace(/\/+$/, "") || DISCORD;
  return origin === "off" ? null : origin;
}

/** What came of one request to an outside service. */
export type Answer =
  | { kind: "sent"; id?: string }
  | { kind: "wait"; milliseconds: number }
  /** "refused" is about this message, and "gone" about the place that it was sent to. */
  | { kind: "retry" | "refused" | "gone"; failure: string; code?: number };

export interface BotRequest {
  method: "POST" | "PATCH" | "DELETE";
  path: `/${string}`;
  body?: object;
  file?: { name: string; data: Buffer };
}

/** The running Discord bot. */
export interface Bot {
  token: string;
  /** "refused" is for good: Discord doesn't know the token. */
  state: "connecting" | "connected" | "retrying" | "refused";
  problem: string | null;
  name: string | null;
  /** It never throws. */
  request(request: BotRequest): Promise<Answer>;
  /** Connects again if that is due. */
  tend(): Promise<void>;
  /** Brings its messages up to date, with one request to each place. */
  catchUp(): Promise<void>;
  stop(): void;
}

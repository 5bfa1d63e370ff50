import { clip, DISCORD_LIMIT, escapeDiscord } from "@/lib/rules/text/discord";
import { render, type Row } from "@/lib/rules/text/rows";
import { publicOrigin } from "../../core/origin";

/** Any text that isn't our own, as one line that Discord shows letter for letter. */
export const say = (text: string, limit = 300): string => escapeDiscord(clip(text, limit));

export const bold = (text: string, limit = 120): string => `**${say(text, limit)}**`;

export const warning = (sentence: string): string => `⚠️ ${say(sentence, 400)}`;

export const linesOf = (rows: Row[]): string[] =>
  rows.flatMap((row) => render([{ ...row, text: clip(row.text, 400) }], "discord"));

/** Nothing without `PUBLIC_URL`. */
export function siteLink(label: string, path: string): string[] {
  const origin = publicOrigin();
  return origin ? [`[${label}](<${origin}${path}>)`] : [];
}

/** Each reader sees it in their own words and time. */
export const fromNow = (at: number): string => `<t:${Math.round(at / 1000)}:R>`;

const ROOM_FOR_COUNT = 24;

const lengthOf = (lines: string[]): number => lines.reduce((total, line) => total + line.length + 1, 0);

/** The lines that there is room for, and how many were left out. */
export function fit(lines: string[], room: number): string[] {
  if (lengthOf(lines) <= room) return lines;
  let left = room - ROOM_FOR_COUNT;
  if (left < 0) return [];
  const count = lines.findIndex((line) => (left -= line.length + 1) < 0);
  return [...lines.slice(0, count), `-# and ${lines.length - count} more`];
}

/** One message. What is `between` gets the room that the start and the end leave. */
export function compose(start: string[], between: string[], end: string[] = []): string {
  const first = fit(start, DISCORD_LIMIT);
  const last = fit(end, DISCORD_LIMIT - lengthOf(first));
  return [...first, ...fit(between, DISCORD_LIMIT - lengthOf(first) - lengthOf(last)), ...last].join("\n");
}

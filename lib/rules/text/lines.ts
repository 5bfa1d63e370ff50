import { bbcodeParts, markdownParts, within, type Part } from "./markup";
import { JOIN, MORE } from "./rows";
import { hide } from "./shield";

/** A line of a paste, less its markup. Its text is shielded where the paste had an escape. */
export interface PastedLine {
  /** Counts from 1. Lines that a tag such as `<br>` parts have the same. */
  line: number;
  /** Its place among the lines that say something. */
  index: number;
  text: string;
  bullet: boolean;
  verbatim: boolean;
  /** What stood between it and the line before. */
  gap: "none" | "blank" | "rule";
  /** What was struck through, and is no part of `text`. */
  struck: string;
  /** `text` is only what follows a label. */
  labelled?: boolean;
}

const STRIKES = ["s", "strike", "del"];
const LAYOUT: Record<string, string> = { br: "\n", hr: "\n---\n", li: "\n• " };
/** Discord colours a code block with these. */
const ANSI_COLOUR = /\x1b\[[\d;]{0,30}m/g;
const BULLET = /^(?:[•·●○◦▪■‣►▸]|[-–—](?!\d)|[*+](?=\s)|\d{1,2}[.)](?=\s))/;
const RULE = /^[-=_*~#+|:—–─━═•· ]+$/;

/** Reads the escapes that `rows.ts` writes, and evens out what can't be seen. */
function withEscapesRead(raw: string): string {
  return raw
    .normalize()
    .replace(ANSI_COLOUR, "")
    .replace(/[\ufdd0-\ufddf]/g, hide)
    .replace(/\\([!-/:-@[-`{-~])|\[\u200b/g, (_, escaped?: string) => hide(escaped ?? "["))
    .replace(/&#(\d{1,6});/g, (_, code: string) => hide(String.fromCodePoint(Number(code))))
    .replace(/(?<=[\p{L}\p{N}])\*(?=[\p{L}\p{N}])/gu, hide);
}

function visible(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, "")
    .replace(/[^\S\t\n]|[^\P{Cc}\t\n]/gu, " ");
}

/** The text of some parts, with a line for each that a tag starts, and apart from it what is struck through. */
function flattened(parts: Part[]): { text: string; struck: string } {
  const { inside, outside, open } = within(parts, STRIKES);
  const spell = ({ text, tag, closes }: Part): string => {
    if (tag === undefined || (open && STRIKES.includes(tag))) return text;
    return closes ? "" : (LAYOUT[tag] ?? "");
  };
  const text = visible((open ? parts : outside).map(spell).join(""));
  return { text: text.replace(/^ *\n/, ""), struck: open ? "" : inside.map(spell).join("") };
}

/** Takes off what no Markdown parser does: Discord's own marks, a mark whose partner is on another line, a banner. */
function undecorated(text: string): string {
  return text
    .replace(/^```\w{0,20}$|\*\*|__|\|\||`/g, "")
    .trim()
    .replace(/^-# /, "")
    .replace(/^[-=~]{2,40} ?([^-=~]{1,100}?) ?[-=~]{2,40}$/, "$1")
    .trim();
}

/** The lines that one line of a paste shows as. */
function withoutMarkup(raw: string): { text: string; struck: string }[] {
  const outer = flattened(bbcodeParts(visible(withEscapesRead(raw))));
  return outer.text.split("\n").flatMap((line, nth) => {
    if (RULE.test(line.trim())) return { text: line.trim(), struck: "" };
    const inner = flattened(markdownParts(line, "keepLists"));
    const struck = [nth === 0 ? outer.struck : "", inner.struck].join(" ").trim();
    return inner.text
      .split("\n")
      .map((text, part) => ({ text: undecorated(text), struck: part === 0 ? struck : "" }));
  });
}

/** Mends the lines that were cut to fit Discord. */
function numbered(text: string): { line: number; parts: string[] }[] {
  const whole: { line: number; parts: string[] }[] = [];
  text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).forEach((raw, index) => {
    const parts = whole.at(-1)?.parts;
    const last = parts?.at(-1)?.trimEnd();
    if (!parts || !last?.endsWith(JOIN)) whole.push({ line: index + 1, parts: [raw] });
    else if (raw.startsWith(JOIN)) parts.splice(-1, 1, last.slice(0, -1), raw.slice(1));
    else if (raw.trim()) whole.push({ line: index + 1, parts: [raw] });
  });
  return whole;
}

/** The lines that say something. It stops once it has more than `most`. */
export function linesOf(paste: string, most = Infinity): PastedLine[] {
  const lines: PastedLine[] = [];
  let gap: PastedLine["gap"] = "rule";
  for (const { line, parts } of numbered(paste)) {
    if (lines.length > most) break;
    const raw = parts.join("");
    for (const { text, struck } of raw ? withoutMarkup(raw) : [{ text: "", struck: "" }]) {
      // A bullet with nothing after it is an empty place in a list, not a rule.
      if (!struck && /^[-*•]?$/.test(text)) gap = gap === "none" ? "blank" : gap;
      else if (!struck && RULE.test(text)) gap = "rule";
      else {
        const verbatim = text.startsWith(MORE);
        const mark = verbatim ? MORE : (BULLET.exec(text)?.[0] ?? "");
        const bullet = !verbatim && !!mark;
        lines.push({
          line,
          index: lines.length,
          text: text.slice(mark.length).trim(),
          bullet,
          verbatim,
          gap,
          struck,
        });
        gap = "none";
      }
    }
  }
  return lines;
}

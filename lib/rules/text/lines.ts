import { JOIN } from "./rows";
import { hide } from "./shield";

/** Starts a line that carries on the field above, and is taken as it stands. */
export const MORE = "│";

/** A line of a paste, less its markup. Its text is shielded where the paste had an escape. */
export interface PastedLine {
  /** Counts from 1. */
  line: number;
  text: string;
  bullet: boolean;
  verbatim: boolean;
  /** What stood between it and the line before. */
  gap: "none" | "blank" | "rule";
  /** Some of it was struck through, and has been left out. */
  struck: boolean;
}

const TAGS =
  "b|i|u|em|strong|color|colour|size|font|center|centre|left|right|justify|align|indent|quote|blockquote|spoiler|" +
  "code|pre|list|ul|ol|li|url|img|table|tr|td|th|div|span|p|sub|sup|h[1-6]|heading|highlight";
const TAG = new RegExp(
  `\\[/?(?:${TAGS}|\\*)(?:[= ][^[\\]]{0,300})?\\]|</?(?:${TAGS})(?: [^<>]{0,300})?>`,
  "gi",
);
const STRUCK = /~~[^~]{1,200}~~|\[(s|strike|del)\][^[]{0,200}\[\/\1\]/gi;
/** Discord colours a code block with these. */
const ANSI_COLOUR = /\x1b\[[\d;]{0,30}m/g;
const BULLET = /^(?:[•·●○◦▪■‣►▸]|[-–—](?!\d)|[*+](?=\s)|\d{1,2}[.)](?=\s))/;
const RULE = /^[-=_*~#+|:—–─━═•· ]+$/;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

function entity(whole: string, name: string): string {
  if (name === "nbsp") return " ";
  const code = /^#\d+$/.test(name) ? Number(name.slice(1)) : -1;
  return code >= 0 && code <= 0x10ffff ? hide(String.fromCodePoint(code)) : (ENTITIES.get(name) ?? whole);
}

function withEscapesRead(raw: string): string {
  return raw
    .normalize()
    .replace(ANSI_COLOUR, "")
    .replace(/[\ufdd0-\ufddf]/g, hide)
    .replace(/\\([!-/:-@[-`{-~])|\[\u200b/g, (_, escaped?: string) => hide(escaped ?? "["))
    .replace(/&(#?\w{1,8});/g, entity)
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, "")
    .replace(/[^\S\t]|[^\P{Cc}\t]/gu, " ");
}

function withoutMarkup(text: string): string {
  return text
    .replace(/^\s{0,20}(?:\[\*\]|\[li\]|<li>)/i, "• ")
    .replace(/^\s{0,20}```\w{0,20}$/, "")
    .replace(TAG, "")
    .replace(/\[([^[\]]{1,200})\]\(https?:[^()\s]{1,500}\)/g, "$1")
    .replace(/\*\*|__|\|\||`/g, "")
    .replace(/(?<![\p{L}\p{N}])([*_])([^\s*_][^*_]{0,200})\1(?![\p{L}\p{N}])/gu, "$2")
    .trim()
    .replace(/^(?:> {0,4}){1,8}/, "")
    .replace(/^(?:#{1,6}|-#) /, "")
    .replace(/^[-=~]{2,40} ?([^-=~]{1,100}?) ?[-=~]{2,40}$/, "$1")
    .trim();
}

/** Mends the lines that were cut to fit Discord, and parts those that a tag breaks. */
function numbered(text: string): { line: number; raw: string }[] {
  const whole: { line: number; parts: string[] }[] = [];
  text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).forEach((raw, index) => {
    const parts = whole.at(-1)?.parts;
    const last = parts?.at(-1)?.trimEnd();
    if (!parts || !last?.endsWith(JOIN)) whole.push({ line: index + 1, parts: [raw] });
    else if (raw.startsWith(JOIN)) parts.splice(-1, 1, last.slice(0, -1), raw.slice(1));
    else if (raw.trim()) whole.push({ line: index + 1, parts: [raw] });
  });
  return whole.flatMap(({ line, parts }) =>
    withEscapesRead(parts.join(""))
      .replace(/\[\/?hr\/?\]|<hr ?\/?>/gi, "\n---\n")
      .split(/\n|\[br\]|<br ?\/?>|(?=\[\*\]|\[li\])/i)
      .map((raw) => ({ line, raw })),
  );
}

/** The lines that say something. */
export function linesOf(paste: string): PastedLine[] {
  const lines: PastedLine[] = [];
  let gap: PastedLine["gap"] = "rule";
  for (const { line, raw } of numbered(paste)) {
    const kept = RULE.test(raw) ? raw : raw.replace(STRUCK, "");
    const struck = kept !== raw;
    const text = withoutMarkup(kept);
    if (RULE.test(raw.trim()) || RULE.test(text)) gap = "rule";
    else if (!text && !struck) gap = gap === "none" ? "blank" : gap;
    else {
      const verbatim = text.startsWith(MORE);
      const mark = verbatim ? MORE : (BULLET.exec(text)?.[0] ?? "");
      lines.push({
        line,
        text: text.slice(mark.length).trim(),
        bullet: !verbatim && !!mark,
        verbatim,
        gap,
        struck,
      });
      gap = "none";
    }
  }
  return lines;
}

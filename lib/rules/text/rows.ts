import { cut, DISCORD_LIMIT, discordParts, escapeDiscord } from "./discord";
import { reveal, SHIELDED } from "./shield";

export const FORMATS = ["bbcode", "markdown", "discord", "plain"] as const;
export type Format = (typeof FORMATS)[number];

/** One line of something to copy out, before it has a format. */
export interface Row {
  style?: "heading" | "bullet" | "aside" | "rule";
  /** In bold, before a colon. */
  label?: string;
  text: string;
}

export const RULE: Row = { style: "rule", text: "" };
/** Ends a line that was too long for one Discord message, and starts the rest of it. */
export const JOIN = "⋯";
/** Starts a line that carries on the field above, and is taken as it stands. */
export const MORE = "│";
const BAR = "=============";

interface Syntax {
  escape(text: string): string;
  bold(text: string): string;
  heading(text: string): string;
  aside(text: string): string;
  bullet: string;
  rule: string;
}

/** Forums agree on no escape for BBCode, but on none is a bracket a tag once a zero-width space follows it. */
const escapeBbcode = (text: string): string => text.replaceAll("[", "[\u200b");

function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_~`|<[\]#&@]|:(?=\/\/)|(?<=\bwww)\./gi, "\\$&")
    .replace(/^[-+=>]/, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}

const starred = (text: string): string => `**${text}**`;
const tagged = (tag: string) => (text: string) => `[${tag}]${text}[/${tag}]`;
const same = (text: string): string => text;

const SYNTAXES: Record<Format, Syntax> = {
  bbcode: {
    escape: escapeBbcode,
    bold: tagged("b"),
    heading: (text) => tagged("b")(tagged("u")(text)),
    aside: tagged("i"),
    bullet: "• ",
    rule: BAR,
  },
  markdown: {
    escape: escapeMarkdown,
    bold: starred,
    heading: (text) => `\n### ${text}\n`,
    aside: (text) => `*${text}*`,
    bullet: "- ",
    rule: "\n---\n",
  },
  discord: {
    escape: escapeDiscord,
    bold: starred,
    heading: (text) => `### ${text}`,
    aside: (text) => `-# ${text}`,
    bullet: "- ",
    rule: BAR,
  },
  plain: {
    escape: same,
    bold: same,
    heading: (text) => `== ${text} ==`,
    aside: (text) => `    ${text}`,
    bullet: "- ",
    rule: BAR,
  },
};

function spellShielded(character: string, format: Format): string {
  if (character === "[" && format === "bbcode") return escapeBbcode(character);
  return /[!-/:-@[-`{-~]/.test(character) ? `\\${character}` : `&#${character.charCodeAt(0)};`;
}

function lineOf({ style, label, text }: Row, format: Format): string {
  const syntax = SYNTAXES[format];
  // Some marks mean something only at the start of a line.
  const escape = (part: string, first: boolean): string =>
    first ? syntax.escape(part) : syntax.escape(`x${part}`).slice(1);
  const spell = (raw: string): string =>
    raw
      .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
      .trim()
      .split(SHIELDED)
      .map((part, index) => (index % 2 ? spellShielded(reveal(part), format) : escape(part, index === 0)))
      .join("");
  const line = [label && syntax.bold(`${spell(label)}:`), spell(text)].filter(Boolean).join(" ");
  if (style === "rule") return syntax.rule;
  if (style === "bullet") return syntax.bullet + line;
  return style ? syntax[style](line) : line;
}

function markdown(rows: Row[]): string {
  const lines = rows.map((row, index) => {
    const afterList = rows[index - 1]?.style === "bullet" && row.style !== "bullet";
    return (afterList ? "\n" : "") + lineOf(row, "markdown");
  });
  // Two spaces keep a line break that Markdown would otherwise flow away.
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/(?<=.)\n(?=.)/g, "  \n")
    .trim();
}

/** The text to copy: one part, or for Discord one a message. */
export function render(rows: Row[], format: Format): string[] {
  if (format === "markdown") return [markdown(rows)];
  const lines = rows.map((row) => lineOf(row, format));
  if (format !== "discord") return [lines.join("\n")];
  const short = (line: string): string[] =>
    cut(line, DISCORD_LIMIT - 2)
      .join(`${JOIN}\n${JOIN}`)
      .split("\n");
  return discordParts(lines.flatMap(short));
}

import { clip, cut, escapeDiscord } from "./discord";

const MARKS: Record<string, string> = { strong: "**", em: "*", u: "__", s: "~~", th: "**" };
const LONGEST_ADDRESS = 500;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
/** Keeps the marks of two runs from reading as one. */
const APART = "\u200b";

const unescape = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ENTITIES[name] ?? "");

const PIECES =
  /<span class="roll"[^>]*>((?:<span[^>]*>[^<]*<\/span> ?)*)<\/span>|<(\/?)([a-z]\w*)([^>]*)>|[^<]+/g;

/** No user's text comes out as code, so a roll can't be forged. */
const rollCode = (html: string): string =>
  `\`🎲 ${clip(unescape(html.replace(/<[^>]*>/g, "")), 700).replace(/[`|]/g, "'")}\``;

function marked(text: string, marks: string[]): string {
  const words = text.trim();
  if (!words || marks.length === 0) return text;
  const start = text.indexOf(words);
  const [open, close] = [marks.join(""), marks.toReversed().join("")];
  return `${text.slice(0, start)}${open}${words}${close}${text.slice(start + words.length) || APART}`;
}

/**
 * The HTML of a post, as lines of Discord's markup. Going through it shows what a page shows and no more.
 * Every mark closes in the line that it opens in, so a spoiler stays one wherever the lines are parted.
 */
export function htmlToDiscord(html: string, longestLine = 1800): string[] {
  const lines: string[] = [];
  const open: { tag: string; mark?: string; address?: string; count?: number }[] = [];
  let [line, bullet, linkText] = ["", "", ""];

  const endLine = (): void => {
    const quoted = open.some(({ tag }) => tag === "blockquote") ? "> " : "";
    const written = line.replaceAll(`${APART} `, " ").trim();
    line = "";
    if (!written) return;
    lines.push(quoted + bullet + (written.endsWith(APART) ? written.slice(0, -1) : written));
    bullet = "";
  };
  const add = (written: string): void => {
    if (line.length + written.length > longestLine) endLine();
    line += marked(written, [...new Set(open.flatMap(({ mark }) => mark ?? []))]);
  };
  const addText = (text: string): void =>
    text.split("\n").forEach((part, index) => {
      if (index > 0) endLine();
      cut(escapeDiscord(part), longestLine / 2).forEach(add);
    });

  const enter = (tag: string, attributes: string): void => {
    if (tag === "br") return endLine();
    if (tag === "img")
      return addText(`(${unescape(/ alt="([^"]*)"/.exec(attributes)?.[1] ?? "")}: a picture on the site)`);
    if (tag === "hr") return void lines.push("⸻", "");
    const list = open.at(-1);
    if (tag === "li") bullet = list?.count === undefined ? "- " : `${list.count++}. `;
    if ((tag === "td" || tag === "th") && line) line += " · ";
    const address = unescape(/ href="(https?:[^"<>\s|]+)"/.exec(attributes)?.[1] ?? "");
    const mark = /class="spoiler"/.test(attributes) ? "||" : /^h\d$/.test(tag) ? "**" : MARKS[tag];
    const count = tag === "ol" ? Number(/ start="(\d+)"/.exec(attributes)?.[1] ?? 1) : undefined;
    open.push({ tag, mark, count, address: address.length <= LONGEST_ADDRESS ? address : "" });
    linkText = "";
  };
  const leave = (tag: string): void => {
    const address = open.at(-1)?.address;
    if (address) add(`${linkText ? " " : ""}<${address}>`);
    if (/^(p|h\d|li|tr|pre)$/.test(tag)) endLine();
    open.pop();
    if (open.length === 0 && !line && lines.at(-1)) lines.push("");
  };

  for (const [text, roll, slash, tag, attributes = ""] of html.matchAll(PIECES)) {
    if (roll) add(rollCode(roll));
    else if (tag && slash) leave(tag);
    else if (tag) enter(tag, attributes);
    // The cells of a row stay on one line, and a bare address is written once.
    else if (open.at(-1)?.tag !== "tr" && unescape(text) !== open.at(-1)?.address) {
      linkText = unescape(text);
      addText(linkText);
    }
  }
  endLine();
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}

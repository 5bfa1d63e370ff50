import { bbcodeParts, markdownParts, within, type Part } from "./markup";

const QUOTES = ["quote", "blockquote"];
const BREAKS = [...QUOTES, "br", "li", "p", "td"];

function unquoted(parts: Part[]): string {
  return within(parts, QUOTES)
    .outside.map(({ text, tag }) => (tag === undefined ? text : BREAKS.includes(tag) ? " " : ""))
    .join("");
}

/** Counts the words that the writer wrote: quotations, markup, addresses and dice don't count. */
export function countWords(text: string): number {
  return unquoted(bbcodeParts(text.replace(/\[\[[^[\]]{0,100}\]\]/g, " ")))
    .split(/[\n\r]+/)
    .map((line) => unquoted(markdownParts(line, "readLists")))
    .join(" ")
    .replace(/https?:\/\/\S+/g, " ")
    .split(/[\s—]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

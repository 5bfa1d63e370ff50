import { bbcodeParts, markdownParts, within, type Part } from "./markup";

const QUOTES = ["quote", "blockquote"];
const BREAKS = [...QUOTES, "br", "li", "p", "td"];

function unquoted(parts: Part[]): string {
  return within(parts, QUOTES)
    .outside.map(({ text, tag }) => (tag === undefined ? text : BREAKS.includes(tag) ? " " : ""))
    .join("");
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

let segmenter: Intl.Segmenter | undefined;

/** A run between spaces is one word, but in a script that is written without them. */
function wordsIn(run: string): number {
  if (!UNSPACED.test(run)) return /[\p{L}\p{N}]/u.test(run) ? 1 : 0;
  const words = (segmenter ??= new Intl.Segmenter("und", { granularity: "word" }));
  // A clause at a time, since the segmenter's cost grows with the square of what it is given.
  const clauses = run.match(/[^\p{P}]{1,200}/gu) ?? [];
  return clauses.flatMap((clause) => [...words.segment(clause)]).filter(({ isWordLike }) => isWordLike)
    .length;
}

/** Counts the words that the writer wrote: quotations, markup, addresses and dice don't count. */
export function countWords(text: string): number {
  return unquoted(bbcodeParts(text.replace(/\[\[[^[\]]{0,100}\]\]/g, " ")))
    .split(/[\n\r]+/)
    .map((line) => unquoted(markdownParts(line, "readLists")))
    .join(" ")
    .replace(/https?:\/\/\S+/g, " ")
    .split(/(?:[\s—…]|--|\.\.\.)+/)
    .reduce((count, run) => count + wordsIn(run), 0);
}

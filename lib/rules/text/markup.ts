import { createLexer } from "@bbob/parser/lexer";
import type { Token as BbcodeToken } from "@bbob/parser/Token";
import MarkdownIt, { type Token } from "markdown-it";

/** Some text, or a mark around text, whether that was written in BBCode, Markdown or HTML. */
export interface Part {
  /** A mark has its own spelling here if it may turn out to be text, as the `[s]` of "Potion[s]" does. */
  text: string;
  tag?: string;
  closes?: boolean;
}

/** Any other word in brackets is the writer's own. */
const TAGS = new Set(
  `a align b blockquote br center centre code color colour del div em font h1 h2 h3 h4 h5 h6 heading highlight hr i
   img indent justify left li list ol p pre quote right s size span spoiler strike strong sub sup table td th tr u
   ul url`.split(/\s+/),
);

function markOf(text: string, name: string): Part {
  const tag = name.toLowerCase().replaceAll("/", "").replace("*", "li");
  return TAGS.has(tag) ? { text, tag, closes: name.startsWith("/") } : { text };
}

export function bbcodeParts(text: string): Part[] {
  // The lexer searches all of its input at each bracket, so it gets short runs that end before one.
  return (text.match(/[^]{1,500}[^[]*/g) ?? []).flatMap((run) => {
    const parts: Part[] = [];
    let done = 0;
    for (const token of run.includes("]") ? (createLexer(run).tokenize() as BbcodeToken[]) : []) {
      if (!token.isTag()) continue;
      const [start, end] = [token.getStart(), run.indexOf("]", token.getStart()) + 1];
      parts.push({ text: run.slice(done, start) }, markOf(run.slice(start, end), token.getValue()));
      done = end;
    }
    return [...parts, { text: run.slice(done) }];
  });
}

function lineParser(...blocks: string[]): MarkdownIt {
  const inline = ["backticks", "emphasis", "entity", "html_inline", "image", "link", "strikethrough"];
  const parser = new MarkdownIt("zero", { html: true }).enable([
    ...inline,
    "blockquote",
    "heading",
    ...blocks,
  ]);
  // "[Ember](Special)" is no link.
  parser.validateLink = (address) => /^(?:https?:|\/)/i.test(address);
  return parser;
}

const PARSERS = { keepLists: lineParser(), readLists: lineParser("list", "escape") };
/** The parser gives up on what is nested deeper than this, and would lose its text. */
const TOO_DEEP = /^(?:\s*(?:>|[-*+]\s|\d{1,9}[.)]\s)){9}/;

function partsOf({ type, tag, nesting, content, children }: Token): Part[] {
  if (children) return children.flatMap(partsOf);
  if (type === "html_inline") return [markOf(content, /^<(\/?\w*)/.exec(content)?.[1] ?? "")];
  return [nesting === 0 ? { text: content } : { text: "", tag, closes: nesting < 0 }];
}

/**
 * One line of Markdown, with any HTML in it. A line stands alone, as on a forum or Discord: a quotation
 * doesn't run on into the next.
 */
export function markdownParts(line: string, lists: keyof typeof PARSERS): Part[] {
  const parser = PARSERS[lists];
  return (TOO_DEEP.test(line) ? parser.parseInline(line, {}) : parser.parse(line.trim(), {})).flatMap(
    partsOf,
  );
}

/** Parts what stands within these tags from the rest. `open` says that one of them was never closed. */
export function within(parts: Part[], tags: string[]): { inside: Part[]; outside: Part[]; open: boolean } {
  const inside: Part[] = [];
  const outside: Part[] = [];
  let depth = 0;
  for (const part of parts) {
    const counts = part.tag !== undefined && tags.includes(part.tag);
    if (counts) depth = Math.max(0, depth + (part.closes ? -1 : 1));
    (depth > 0 && !counts ? inside : outside).push(part);
  }
  return { inside, outside, open: depth > 0 };
}

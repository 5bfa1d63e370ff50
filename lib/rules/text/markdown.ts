import { tasklist } from "@mdit/plugin-tasklist";
import { LRUCache } from "lru-cache";
import MarkdownIt, { type Token } from "markdown-it";
import footnote from "markdown-it-footnote";
import { forumMarks } from "./forum-marks";

/** Set well above real use. Within them, the cost of a text on the server and in a browser follows its length. */
export const MARKDOWN_LIMITS = { characters: 100_000, depth: 20, pieces: 20_000 } as const;

/** Safe HTML, or why the text can only be shown as it was typed. */
export type Rendered = { html: string; excess?: undefined } | { html?: undefined; excess: string };

class Excess extends Error {}

const figure = (limit: keyof typeof MARKDOWN_LIMITS): string => MARKDOWN_LIMITS[limit].toLocaleString("en");

function checkPieces(count: number): void {
  if (count > MARKDOWN_LIMITS.pieces)
    throw new Excess(
      `A text holds at most ${figure("pieces")} paragraphs, list items, table cells, links and other marks. Split it in two.`,
    );
}

// A list takes two levels. The parser looks just deep enough to find that a text is past the limit.
const options = { linkify: true, maxNesting: 2 * MARKDOWN_LIMITS.depth + 4 };
const parser = new MarkdownIt(options)
  .use(footnote)
  .use(tasklist, { label: false })
  .use(forumMarks)
  // An indented line is a paragraph of a story, not code.
  .disable(["footnote_inline", "code"]);

// A table's short rows are filled out, so a few lines can ask for 100,000 cells. They are counted as they come.
parser.block.State = class extends parser.block.State {
  private opened = 0;

  override push(type: string, tag: string, nesting: Token["nesting"]): Token {
    if (nesting === 1) checkPieces(++this.opened);
    return super.push(type, tag, nesting);
  }
};

parser.validateLink = (address) => /^(?:(?:https?|mailto|ircs?|xmpp):|[^:]*(?:[/?#]|$))/i.test(address);
// Guessing at bare domains would make a link of "she said.It".
parser.linkify.set({ fuzzyLink: false }).add("www.", {
  // Only so much is tried, or "www.www.www." would be searched to its end at each dot.
  validate: (text, at, self) =>
    text[at - 5] === "." ? 0 : self.testSchemaAt(text.slice(at - 4, at + 500), "//", 4),
  normalize: (match) => void (match.url = `http://${match.url}`),
});

export const { escapeHtml } = parser.utils;
const { rules } = parser.renderer;

function outward(token: Token | undefined, address: string): string {
  const title = token?.attrGet("title");
  const titled = title ? ` title="${escapeHtml(title)}"` : "";
  return `<a href="${escapeHtml(token?.attrGet(address) ?? "")}"${titled} target="_blank" rel="noreferrer nofollow">`;
}

rules.link_open = (tokens, index) => outward(tokens[index], "href");
// A picture becomes a link, because nothing loads from another host.
rules.image = (tokens, index) =>
  `${outward(tokens[index], "src")}${escapeHtml(tokens[index]?.content || "Picture")}</a>`;
rules.checkbox_input = (tokens, index) => (tokens[index]?.attrGet("checked") ? "☑" : "☐");

function checkDepth(tokens: Token[], counts: (token: Token) => boolean, what: string): void {
  let depth = 0;
  for (const token of tokens) {
    if (counts(token)) depth += token.nesting;
    if (depth > MARKDOWN_LIMITS.depth)
      throw new Excess(`${what} can be nested at most ${figure("depth")} deep.`);
  }
}

function htmlOf(text: string): string {
  if (text.length > MARKDOWN_LIMITS.characters)
    throw new Excess(`A text can have at most ${figure("characters")} characters. Split it in two.`);
  // `docId` keeps the footnotes of two texts on one page apart.
  const env = { docId: String(text.length) };
  const blocks = parser.parse(text, env);
  const inline = blocks.flatMap(({ children }) => children ?? []);
  checkDepth(blocks, ({ tag }) => tag === "blockquote" || tag === "li", "Quotations and lists");
  checkDepth(inline, () => true, "Italics, bold and other marks");
  checkPieces(
    [...blocks, ...inline].filter(({ type, nesting }) => nesting >= 0 && type !== "text" && type !== "inline")
      .length,
  );
  return parser.renderer.render(blocks, parser.options, env);
}

const rendered = new LRUCache<string, Rendered>({
  maxSize: 8_000_000,
  sizeCalculation: ({ html = "" }, text) => text.length + html.length + 100,
  memoMethod(text) {
    try {
      return { html: htmlOf(text) };
    } catch (error) {
      return {
        excess: error instanceof Excess ? error.message : "Its Markdown can't be read. Use fewer marks.",
      };
    }
  },
});

/** Users' Markdown, in which HTML is only text. A text is parsed once for all its readers. It never throws. */
export function renderMarkdown(text: string): Rendered {
  return rendered.memo(text);
}

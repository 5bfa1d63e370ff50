import type MarkdownIt from "markdown-it";
import type { StateCore, Token } from "markdown-it";

const SPOILER = { tag: "span", attrs: { class: "spoiler", tabindex: "0", title: "Spoiler" } };
const KINDS: Record<string, { tag: string; attrs?: Record<string, string> }> = {
  b: { tag: "strong" },
  i: { tag: "em" },
  u: { tag: "u" },
  s: { tag: "s" },
  quote: { tag: "span", attrs: { class: "quoted" } },
  spoiler: SPOILER,
  "||": SPOILER,
};
const MARK = /(\[\/?(?:[bius]|(?:spoiler|quote)(?:=[^[\]\n]{0,100})?)\]|\|\|)/i;

/** More than Markdown's own limit, which then refuses the text. */
const DEEPEST = 25;

interface Mark {
  kind: string;
  token: Token;
}

function asTag(token: Token, kind: string, nesting: 1 | -1): Token {
  const { tag = "span", attrs = {} } = KINDS[kind] ?? {};
  return Object.assign(token, {
    type: "forum_mark",
    tag,
    nesting,
    content: "",
    attrs: nesting === 1 ? Object.entries(attrs) : null,
  });
}

/** Turns each pair of marks into tags, and leaves any other as it was typed. Gives the pairs that span paragraphs. */
function pairMarks(state: StateCore, paragraphs: Token[]): { kind: string; from: number; to: number }[] {
  const spanning: { kind: string; from: number; to: number }[] = [];
  // Null stands for one of Markdown's own marks, which no pair may straddle.
  let open: ((Mark & { from: number }) | null)[] = [];
  paragraphs.forEach((paragraph, at) => {
    paragraph.children = (paragraph.children ?? []).flatMap((child) => {
      if (child.nesting === 1) open.push(null);
      if (child.nesting === -1) open.length = Math.max(0, open.lastIndexOf(null));
      if (child.type !== "text" || !MARK.test(child.content)) return child;
      return child.content.split(MARK).map((content, index) => {
        const token = Object.assign(new state.Token("text", "", 0), { content });
        if (index % 2 === 0) return token;
        const kind = /[a-z|]+/.exec(content.toLowerCase())?.[0] ?? "";
        const last = open.findLastIndex((mark) => mark === null || mark.kind === kind);
        const opening = open[last];
        if (opening && (content[1] === "/" || kind === "||")) {
          open.length = last;
          asTag(opening.token, kind, 1);
          if (opening.from < at) spanning.push({ kind, from: opening.from, to: at });
          return asTag(token, kind, -1);
        }
        if (content[1] !== "/" && open.length < DEEPEST) open.push({ kind, token, from: at });
        return token;
      });
    });
    open = open.filter((mark) => mark?.kind !== "||");
  });
  return spanning;
}

/** The marks that people bring from forums and Discord: [b], [i], [u], [s], [quote], [spoiler] and ||spoiler||. */
export function forumMarks(parser: MarkdownIt): void {
  parser.core.ruler.before("text_join", "forum_marks", (state) => {
    const paragraphs = state.tokens.filter(({ type }) => type === "inline");
    const tag = (kind: string, nesting: 1 | -1): Token => asTag(new state.Token("", "", 0), kind, nesting);
    // The inner pairs come first, so each is closed and opened again inside those around it.
    for (const { kind, from, to } of pairMarks(state, paragraphs)) {
      for (let at = from; at < to; at++) {
        paragraphs[at]?.children?.push(tag(kind, -1));
        paragraphs[at + 1]?.children?.unshift(tag(kind, 1));
      }
    }
  });
}

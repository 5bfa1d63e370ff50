import { plainWords } from "../faces/plain";
import { diceRequestsIn } from "../text/dice-requests";

/** `[[Name]]`, or `[[Name|words to show]]`. */
export interface TypedLink {
  name: string;
  label: string | undefined;
}

const LINK = String.raw`\[\[([^[\]\n]{1,300})\]\]`;
/** Code, and a link whose first bracket is escaped, are matched so that they can be passed over. */
const IN_MARKDOWN = new RegExp(
  String.raw`^ {0,3}(?:\x60{3}|~{3})[^]*?(?:^ {0,3}(?:\x60{3}|~{3})|$(?![^]))|\x60[^\x60\n]{1,1000}\x60|${LINK}`,
  "gm",
);
const IN_HTML = new RegExp(String.raw`<(a|code)[ >][^]*?</\1>|<[^>]*>|\[\[([^[\]<>\n]{1,600})\]\]`, "g");
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** What two spellings of a name have in common. Capitals, accents and punctuation don't count. */
export function linkKey(name: string): string {
  return plainWords(name).join(" ") || name.trim();
}

/** Undefined for brackets that hold dice. */
function readLink(inside: string): TypedLink | undefined {
  // In a table the bar has to be escaped.
  const [name = "", label] = inside.split(/\\?\|(.*)/, 2).map((part) => part.trim());
  return name && diceRequestsIn(`[[${inside}]]`).length === 0
    ? { name, label: label || undefined }
    : undefined;
}

/** A link to this name, spelled so that it is read as one. Undefined if the name can only be read as dice. */
export function linkTo(name: string): string | undefined {
  const plain = name
    .replace(/[[\]|`*_<>\\]/g, " ")
    .replace(/ +/g, " ")
    .trim();
  return readLink(plain) ? `[[${plain}]]` : undefined;
}

export function rewriteLinks(markdown: string, write: (link: TypedLink) => string | undefined): string {
  if (!markdown.includes("[[")) return markdown;
  return markdown.replace(IN_MARKDOWN, (typed, inside: string | undefined) => {
    const link = inside === undefined ? undefined : readLink(inside);
    return (link && write(link)) ?? typed;
  });
}

export function linksTo(markdown: string, key: string): boolean {
  let found = false;
  rewriteLinks(markdown, ({ name }) => void (found ||= linkKey(name) === key));
  return found;
}

/** Rendered Markdown is the same for all its readers, so each reader's links are put into it afterwards. */
export function fillLinks(html: string, draw: (link: TypedLink) => string): string {
  if (!html.includes("[[")) return html;
  return html.replace(IN_HTML, (typed, _tag, inside: string | undefined) => {
    const text = inside?.replace(/&(?:amp|lt|gt|quot);/g, (entity) => ENTITIES[entity] ?? entity);
    const link = text === undefined ? undefined : readLink(text);
    return link ? draw(link) : typed;
  });
}

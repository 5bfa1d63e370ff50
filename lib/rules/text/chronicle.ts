import type { Roll } from "../core/dice";
import { escapeHtml } from "./markdown";
import { rollText, type PostPicture } from "./post-html";
import { placeRolls } from "./typed-rolls";
import { slotFor } from "./slots";

/** A post, as one reader has it. */
export interface Entry {
  voice: "character" | "narrator" | "table" | "game";
  by: string;
  /** Who alone could read it, or what action it told of. */
  notes: string[];
  body: string;
  html: string;
  rolls: Roll[];
  pictures: PostPicture[];
}

/** A name or a title, which must not turn into marks. */
export function plainInMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|~&#]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&");
}

const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** Here HTML is only text, and an open fence ends with its post. Other programs must read it so too. */
function contain(body: string): string {
  let fence = "";
  const lines = body.split("\n").map((line) => {
    const mark = FENCE.exec(line)?.[1] ?? "";
    if (fence) {
      if (mark.startsWith(fence) && line.trim() === mark) fence = "";
      return line;
    }
    // Only a fence at the margin is sure to be one wherever the text is read.
    if (mark && line.startsWith(mark) && !line.slice(mark.length).includes("`")) {
      fence = mark;
      return line;
    }
    // An indented line is a paragraph here, and would be code elsewhere.
    return line
      .replace(/^\s+(?!\s|[-*+] |\d+[.)] )/, "")
      .replace(/^(?=```|~~~)/, "\\")
      .replace(/<(?=[a-z/!?])/gi, "&lt;")
      .replace(/\](?=[(:]\s*(?!https?:|mailto:)[^\s/)?#]*[:&\\])/gi, "\\]");
  });
  return [...lines, ...(fence ? [fence] : [])].join("\n");
}

function proseOf({ body, rolls, pictures }: Entry, origin: string): string {
  const { text, placed } = placeRolls(body, rolls);
  const rolled = (roll: Roll): string => `**\\[${plainInMarkdown(rollText(roll))}\\]**`;
  let prose = contain(text);
  for (const [index, roll] of placed.entries()) prose = prose.replace(slotFor(index), () => rolled(roll));
  for (const { key, src } of pictures)
    prose = prose.replaceAll(`](picture/${key}`, () => `](${origin}${src}`);
  return [
    prose,
    rolls
      .filter((roll) => !placed.includes(roll))
      .map(rolled)
      .join(" "),
  ]
    .filter(Boolean)
    .join("\n\n");
}

const headOf = ({ voice, by, notes }: Entry): { name: string; aside: string } => ({
  name: voice === "character" || voice === "table" ? by : "",
  aside: [...(voice === "table" ? ["out of character"] : []), ...notes].join("; "),
});

/** Pictures are linked on the site at `origin`, which shows them to the post's readers. */
export function entryMarkdown(entry: Entry, origin: string): string {
  const { name, aside } = headOf(entry);
  const head = [name && `**${plainInMarkdown(name)}**`, aside && `*(${plainInMarkdown(aside)})*`]
    .filter(Boolean)
    .join(" ");
  const text = entry.voice === "game" ? `> ${plainInMarkdown(entry.body)}` : proseOf(entry, origin);
  return `${[head, text].filter(Boolean).join("\n\n")}\n\n`;
}

export function entryHtml(entry: Entry): string {
  const { name, aside } = headOf(entry);
  const head = `${name && `<b>${escapeHtml(name)}</b> `}${aside && `<i>${escapeHtml(aside)}</i>`}`;
  // A picture that waited to be scrolled to would be missing from the print.
  const html = entry.html.replaceAll(' loading="lazy">', ">");
  return `<article class="${entry.voice}">${head && `<header>${head}</header>`}${html}</article>\n`;
}

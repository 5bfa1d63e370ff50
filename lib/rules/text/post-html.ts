import type { Roll } from "../core/dice";
import { rewriteLinks } from "../world/links";
import { escapeHtml, renderMarkdown } from "./markdown";
import { fillSlots } from "./slots";
import { placeRolls } from "./typed-rolls";

export interface PostPicture {
  key: string;
  src: string;
  width: number;
  height: number;
}

/** A post as one reader may have it. */
export interface PostParts {
  body: string;
  rolls: Roll[];
  /** As they were typed, less the @. */
  mentions?: { name: string; mine: boolean }[];
  pictures?: PostPicture[];
}

const PICTURE_LINK = /<a href="picture\/(\w+)"[^>]*>([^<]*)<\/a>/g;
const SPOILERS = /\|\|[^|\n]+\|\||\[spoiler[=\]][^]*?(?:\[\/spoiler\]|$)/gi;

/** The keys of the pictures that a text names, as `![words](picture/key)`. */
export function pictureKeysIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/\]\(picture\/(\w{1,40})/g), ([, key = ""]) => key))];
}

export function withoutSpoilers(text: string): string {
  return text.replace(SPOILERS, "(spoiler)");
}

const rollName = ({ label, purpose }: Roll): string => (label ? `${label}: ${purpose}` : purpose);
const rollNotes = ({ secret, late }: Roll): string[] =>
  [secret ? "secret" : [], late ? "added by an edit" : []].flat();

/** "Climb: 2d6+1 (3, 4) = 8" */
export function rollText(roll: Roll): string {
  return [`${rollName(roll)} (${roll.faces.join(", ")}) = ${roll.total ?? ""}`, ...rollNotes(roll)].join(
    ", ",
  );
}

/** Its parts are of a kind that no user's text can make, so a roll can't be forged. */
function rollHtml(roll: Roll): string {
  const { faces, total = "", hitOn = Infinity } = roll;
  const part = (name: string, text: string): string =>
    `<span class="roll-${name}">${escapeHtml(text)}</span>`;
  const parts = [
    part("name", rollName(roll)),
    ...faces.map((face) => part(face >= hitOn ? "hit" : "face", String(face))),
    part("total", `= ${total}`),
    ...rollNotes(roll).map((note) => part("note", note)),
  ];
  return `<span class="roll" role="group" aria-label="Roll">${parts.join(" ")}</span>`;
}

function withPictures(html: string, pictures: PostPicture[]): string {
  return html.replace(PICTURE_LINK, (_link, key: string, words: string) => {
    const picture = pictures.find((each) => each.key === key);
    if (!picture) return `<em>${words}</em>`;
    const { src, width, height } = picture;
    const image = `<img src="${escapeHtml(src)}" alt="${words}" width="${width}" height="${height}" loading="lazy">`;
    return `<a class="picture" href="${escapeHtml(src)}" target="_blank">${image}</a>`;
  });
}

function withMentions(html: string, mentions: NonNullable<PostParts["mentions"]>): string {
  if (mentions.length === 0) return html;
  const own = new Map(mentions.map(({ name, mine }) => [escapeHtml(name), mine]));
  const names = [...own.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return html.replace(
    new RegExp(`<[^>]*>|(?<!\\w)[@＠](${names.join("|")})(?![a-z])`, "g"),
    (found, name?: string) =>
      name === undefined
        ? found
        : `<span class="mention${own.get(name) ? " mention-mine" : ""}">${found}</span>`,
  );
}

/** Safe HTML, with each roll in its sentence. One whose words have been edited away is listed under it. */
export function postHtml({ body, rolls, mentions = [], pictures = [] }: PostParts): string {
  const { text, placed } = placeRolls(body, rolls);
  const { html, excess } = renderMarkdown(text);
  const shown = new Set<Roll>();
  const prose =
    html === undefined
      ? `<p class="aside">Shown as plain text. ${escapeHtml(excess)}</p><p>${escapeHtml(body)}</p>`
      : fillSlots(withMentions(withPictures(html, pictures), mentions), (index) => {
          const roll = placed[index];
          if (!roll || shown.has(roll)) return "";
          shown.add(roll);
          return rollHtml(roll);
        });
  const apart = rolls.filter((roll) => !shown.has(roll)).map(rollHtml);
  return apart.length === 0
    ? prose
    : `${prose}<p role="group" aria-label="Other rolls of this post">${apart.join(" ")}</p>`;
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

/** A text without its marks, and with no spoiler in it. */
export function plainWordsOf(body: string, fill = (html: string) => html): string {
  const source = rewriteLinks(withoutSpoilers(body), ({ name, label }) => label ?? name);
  const { html = escapeHtml(source) } = renderMarkdown(source);
  return fill(html)
    .replace(/<[^>]*>/g, "")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** How a post ends, in at most so many characters of plain words. Each of these `rolls` gives its total. */
export function lastWords(body: string, most: number, rolls: Roll[] = []): string {
  const { text, placed } = placeRolls(body, rolls);
  const totals = placed.map((roll) => `${rollName(roll)} = ${roll.total ?? ""}`);
  const words = plainWordsOf(text, (html) => fillSlots(html, (index) => escapeHtml(totals[index] ?? "")));
  return words.length <= most ? words : `…${words.slice(-most).replace(/^\S{0,20} |^\p{Surrogate}/u, "")}`;
}

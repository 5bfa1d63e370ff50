import { verbatimRows } from "../../text/fields";
import type { Field } from "../../text/format";
import type { PastedLine } from "../../text/lines";
import { reveal, shield } from "../../text/shield";
import type { Character } from "../character";

const ARROW = /^([^:>→»]{0,200}?) ?(?:[-=]?>{1,2}|[→»]) ?/;

/** portal.technique-text, a Mode to a line, with a Technique's first Mode beside its name. */
function tidied(pieces: PastedLine[]): { text: string; line: number }[] {
  const lines: { text: string; line: number }[] = [];
  for (const { text: shielded, line, verbatim } of pieces) {
    const text = verbatim
      ? reveal(shielded)
      : reveal(shielded)
          .replace(ARROW, (_, name: string) => `${name.trim()} > `)
          .trim();
    const last = lines.at(-1);
    if (!verbatim && last && /^[^:]* >$/.test(last.text) && !ARROW.test(text)) last.text += ` ${text}`;
    else lines.push({ text, line });
  }
  return lines;
}

export const techniquesField: Field<Character> = {
  label: "Techniques",
  aliases: ["Technique", "Techs", "Moves", "Abilities", "Skills"],
  at: "techniques",
  shape: "block",
  fits: (text) => ARROW.test(text),
  write({ techniques }, { isLabel, linesOf }) {
    const lines = techniques.trim() ? techniques.trim().split("\n") : [];
    const reread = linesOf(lines.join("\n"));
    // Lines that tidying would change, or that look like fields, are marked to be taken as they stand.
    const tidy =
      tidied(reread)
        .map(({ text }) => text)
        .join("\n") === lines.join("\n");
    const plain = tidy && !reread.some(({ text }) => isLabel(text) || !/^\p{L}/u.test(text));
    return [
      { label: "Techniques", text: "" },
      ...(plain ? lines.map((line) => ({ text: shield(line) })) : verbatimRows(lines)),
    ];
  },
  read(data, { pieces, place }) {
    const lines = tidied(pieces);
    lines.forEach(({ line }, index) => place(`techniques.${index + 1}`, line));
    data.techniques = lines.map(({ text }) => text).join("\n");
  },
};

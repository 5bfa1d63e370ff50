import { parse } from "@bbob/parser";
import fc from "fast-check";
import { expect, it } from "vitest";
import { render } from "@/lib/rules/text/rows";

const FORUM_TAGS = ["b", "i", "u", "s", "url", "img", "quote", "code", "color", "size", "list", "spoiler"];
const PIECES = [
  "[b]",
  "[/b]",
  "[/i]",
  "[url=https://example.org]",
  "[img]",
  "[quote name='x']",
  "[",
  "]",
  "[[",
  "\\",
  "=",
  '"',
  "Wick",
  "é",
];
const words = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => `a${pieces.join("")}z`);

/** The tags that a forum would find, and the text that it would show. */
function asAForumReads(text) {
  const [tags, errors] = [[], []];
  const shown = (node) =>
    typeof node === "string" ? node : (tags.push(node.tag), (node.content ?? []).map(shown).join(""));
  const nodes = parse(text, { onlyAllowTags: FORUM_TAGS, onError: (error) => errors.push(error) });
  return { text: nodes.map(shown).join("").replaceAll("\u200b", ""), tags, errors };
}

it("BBCode that we write has our own tags and none of a user's, to a parser that isn't ours", () => {
  fc.assert(
    fc.property(words, words, words, words, (title, label, text, aside) => {
      const rows = [
        { style: "heading", text: title },
        { label, text },
        { style: "aside", text: aside },
      ];
      expect(asAForumReads(render(rows, "bbcode").join("\n"))).toMatchObject({
        tags: ["b", "u", "b", "i"],
        errors: [],
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("and shows a user's tags as they were typed", () => {
  const [text] = render([{ label: "[/b]Wick", text: "is [i]here[/i]" }], "bbcode");
  expect(asAForumReads(text).text).toBe("[/b]Wick: is [i]here[/i]");
});

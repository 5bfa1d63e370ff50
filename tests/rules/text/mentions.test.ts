import { describe, expect, it } from "vitest";
import { mentioned, mentionsIn } from "@/lib/rules/text/mentions";
import { lastWords, postHtml } from "@/lib/rules/text/post-html";

const NAMES = ["Ann", "Anna", "Old Rook", "Old Tom", "Zoë O'Neil", "小明", "Mr. Mime", "<b>"].map((name) => ({
  name,
  people: [name],
}));
const called = (text) => mentioned(mentionsIn(text, NAMES));

describe("a mention", () => {
  it.each([
    ["@Ann, what do you do?", ["Ann"]],
    ["@anna and @ANN", ["Anna", "Ann"]],
    ["@Ann's turn", ["Ann"]],
    ["**@Old Rook** (@Old\u00a0Tom)", ["Old Rook", "Old Tom"]],
    ["@OldRook @old_tom", ["Old Rook", "Old Tom"]],
    ["@Old  Rook", ["Old Rook"]],
    ["@zoe o’neil", ["Zoë O'Neil"]],
    ["@Zoe\u0308 looks up", ["Zoë O'Neil"]],
    ["你好＠小明你呢", ["小明"]],
    ["@Mr. Mime.", ["Mr. Mime"]],
    ["\ufeff@Ann\r\n@<b>", ["Ann", "<b>"]],
    ["> a quotation\n\n@Ann", ["Ann"]],
  ])("in %j calls %j", (text, people) => expect(called(text)).toEqual(people));

  it.each([
    "@Annabel",
    "@Old friend",
    "@ Ann",
    "mail@Ann.example",
    "https://example.org/@Ann",
    "\\@Ann",
    "`@Ann`",
    "```\n@Ann\n```",
    "> @Ann said",
    "[quote=Ben]@Ann[/quote]",
    "@Old\nRook",
  ])("in %j calls nobody", (text) => expect(called(text)).toEqual([]));

  it("calls both who share a name", () => {
    const twins = [
      { name: "Kit", people: ["a"] },
      { name: "kit", people: ["b"] },
    ];
    expect(mentioned(mentionsIn("@Kit", twins))).toEqual(["a", "b"]);
  });

  it("is marked as text, and never inside a tag", () => {
    const mentions = [
      { name: "<b>", mine: true },
      { name: "Ann", mine: false },
    ];
    const html = postHtml({ body: '@<b> [x](https://example.org "@Ann") @Ann', rolls: [], mentions });
    expect(html).toContain('<span class="mention mention-mine">@&lt;b&gt;</span>');
    expect(html).toContain('title="@Ann"');
    expect(html.match(/class="mention"/g)).toHaveLength(1);
  });
});

describe("a post's", () => {
  it("picture is drawn only if it is the post's own, with its words as text", () => {
    const pictures = [{ key: "own", src: "/own", width: 2, height: 1 }];
    const html = postHtml({
      body: '![a" onerror="x](picture/own) ![Map](picture/other)',
      rolls: [],
      pictures,
    });
    expect(html).toContain('<img src="/own" alt="a&quot; onerror=&quot;x" width="2"');
    expect(html).toContain("<em>Map</em>");
  });

  it("last words are plain, and keep its spoilers", () => {
    expect(lastWords("**It** is <b> ||the butler|| & [spoiler]a twin[/spoiler]", 100)).toBe(
      "It is <b> (spoiler) & (spoiler)",
    );
    expect(lastWords("one two three four", 12)).toBe("…three four");
  });
});

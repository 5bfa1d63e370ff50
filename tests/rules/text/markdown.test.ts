import { describe, expect, it } from "vitest";
import { countWords } from "@/lib/rules/text/count-words";
import { renderMarkdown } from "@/lib/rules/text/markdown";

const SPOILER = '<span class="spoiler" tabindex="0" title="Spoiler">';
const OUT = 'target="_blank" rel="noreferrer nofollow"';

describe("users' Markdown", () => {
  it.each([
    ["*a* **b** ~~c~~ ~d~", "<em>a</em> <strong>b</strong> <s>c</s> ~d~"],
    ["<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"],
    ["[a](https://example.org 'b\"')", `<a href="https://example.org" title="b&quot;" ${OUT}>a</a>`],
    [
      "see www.example.org, she said.It",
      `<a href="http://www.example.org" ${OUT}>www.example.org</a>, she said.It`,
    ],
    ["![<map>](https://example.org/a.png)", `<a href="https://example.org/a.png" ${OUT}>&lt;map&gt;</a>`],
    ["\tThe tide came in *slowly*.", "<p>The tide came in <em>slowly</em>.</p>"],
    [
      "[b]Stop[/b], [I]please[/i]. [u]a [s]b[/s][/u]",
      "<strong>Stop</strong>, <em>please</em>. <u>a <s>b</s></u>",
    ],
    ["[spoiler]It *bites*.[/spoiler]", `${SPOILER}It <em>bites</em>.</span>`],
    ["||It bites.|| a || b \\|\\| c", `${SPOILER}It bites.</span> a || b || c`],
    [
      "[spoiler=End][b]a\n\nb[/b][/spoiler]",
      `<p>${SPOILER}<strong>a</strong></span></p>\n<p>${SPOILER}<strong>b</strong></span></p>`,
    ],
    ["[b]a *b[/b] c* [i]d `[/i]`", "[b]a <em>b[/b] c</em> [i]d <code>[/i]</code>"],
    ['[spoiler="><script>]a[/spoiler]', `<p>${SPOILER}a</span></p>`],
    ["| a |\n| - |\n| b |", "<td>b</td>"],
    ["- [x] done\n- [ ] not", "☑ done"],
    ["a[^1]\n\n[^1]: b", 'class="footnote-item"><p>b'],
  ])("shows %j", (text, html) => expect(renderMarkdown(text).html).toContain(html));

  it.each([
    "javascript:alert(1)",
    "JaVa&#x53;cript:a",
    "data:image/png;base64,AA",
    "vbscript:a",
    "file:///a",
  ])("makes no link of %s", (address) =>
    expect(renderMarkdown(`[a](${address}) ![b](${address}) <${address}>`).html).not.toContain("<a"),
  );

  it("takes the longest post of ordinary prose, and lists 20 deep", () => {
    expect(renderMarkdown("She *ran*, and **he** fell.\n\n".repeat(2000)).excess).toBeUndefined();
    expect(renderMarkdown(`${"- ".repeat(20)}last`).html).toContain("last");
  });

  it.each([
    ["emphasis", "*a ".repeat(1500) + "b* ".repeat(1500), /Italics.* nested at most 20 deep/],
    ["emphasis, at full length", "*a ".repeat(10_000) + "b* ".repeat(10_000), /nested at most 20 deep/],
    ["quotations", `${">".repeat(5000)} a`, /Quotations and lists/],
    ["lists by indent", Array.from({ length: 30 }, (_, n) => `${"  ".repeat(n)}- a`).join("\n"), /and lists/],
    [
      "tables of short rows",
      `${"|a".repeat(200)}\n${"|-".repeat(200)}\n${"b\n".repeat(300)}\n`.repeat(40),
      /cells/,
    ],
    ["sheer length", "a".repeat(100_001), /at most 100,000 characters/],
  ])("names the limit that is passed by %s", (_, text, cause) => {
    expect(renderMarkdown(text)).toEqual({ excess: expect.stringMatching(cause) });
  });

  it.each([
    ["one long address used often", `[a]: /${"x".repeat(20_000)}\n\n${"[a] ".repeat(5000)}`],
    ["an address that starts again at each dot", "www.".repeat(15_000)],
    ["pictures that never close", "![".repeat(30_000)],
  ])("makes no more than its own length again of %s", (_, text) =>
    expect(renderMarkdown(text).html.length).toBeLessThan(text.length + 100_000),
  );

  it("parses a text once", () =>
    expect(renderMarkdown("*once*")).toBe(renderMarkdown(["*on", "ce*"].join(""))));

  it("has its words counted however deep they lie", () =>
    expect(countWords("*a ".repeat(10_000) + "b* ".repeat(10_000))).toBe(20_000));
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { htmlToDiscord } from "@/lib/rules/text/html-to-discord";
import { renderMarkdown } from "@/lib/rules/text/markdown";

const convert = (text) => htmlToDiscord(renderMarkdown(text).html ?? "");

describe("a post for Discord", () => {
  it.each([
    ["She *ran* and **hid**.\n\nThen [b]nothing[/b]", "She *ran* and **hid**\u200b.\n\nThen **nothing**"],
    ["[spoiler]one\n\ntwo[/spoiler]", "||one||\n\n||two||"],
    ["||a **b**||", "||a|| ||**b**||"],
    ["# Title\n\n> said\n> twice", "**Title**\n\n> said\n> twice"],
    ["3. a\n4. b\n\n- c", "3. a\n4. b\n\n- c"],
    ["| a | b |\n| - | - |\n| 1 | 2 |", "**a** · **b**\n1 · 2"],
    ["[map](https://a.test/x?y&z) https://b.test", "map <https://a.test/x?y&z> <https://b.test>"],
    ["@everyone <@123> `-# x`", "\\@everyone \\<\\@123\\> \\-# x"],
    ["Seen\n\n[unseen]: https://a.test 'a note'", "Seen"],
    ["one\r\ntwo", "one\ntwo"],
  ])("turns %j into %j", (text, expected) => {
    expect(convert(text).join("\n")).toBe(expected);
  });

  it("closes a long spoiler in each of its lines", () => {
    const lines = convert(`[spoiler]${"a secret ".repeat(2000)}[/spoiler]`);
    expect(lines.length).toBeGreaterThan(9);
    for (const line of lines) expect(line.replace(/\|\|[^|]+\|\|/g, "").replace(/[\s\u200b]/g, "")).toBe("");
  });

  it("never makes a mention or an overlong line", () => {
    const piece = fc.constantFrom(
      "@here",
      "<@1>",
      "**",
      "||",
      "[b]",
      "[/b]",
      "\n",
      "\n\n",
      "> ",
      "- ",
      "`",
      "\\",
      "x".repeat(700),
      "*".repeat(50),
      "🦊",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) =>
        convert(pieces.join("")).every((line) => line.length < 2000 && !/@/.test(line.replace(/\\./g, ""))),
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

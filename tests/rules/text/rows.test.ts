import { describe, expect, it } from "vitest";
import { clip, cut, discordParts, escapeDiscord } from "@/lib/rules/text/discord";
import { logRows, rollRow, statusRows } from "@/lib/rules/text/log";
import { render, RULE } from "@/lib/rules/text/rows";
import { hide } from "@/lib/rules/text/shield";

describe("rows to copy out", () => {
  const ROWS = [
    { style: "heading", text: "Wick" },
    { label: "Moves", text: "" },
    { style: "bullet", label: "A", text: " one\n\ntwo " },
    { style: "bullet", text: "B" },
    { style: "aside", text: "Hm" },
    RULE,
  ];

  it.each([
    ["bbcode", "[b][u]Wick[/u][/b]\n[b]Moves:[/b]\n• [b]A:[/b] one two\n• B\n[i]Hm[/i]\n============="],
    ["markdown", "### Wick\n\n**Moves:**  \n- **A:** one two  \n- B\n\n*Hm*\n\n---"],
    ["discord", "### Wick\n**Moves:**\n- **A:** one two\n- B\n-# Hm\n============="],
    ["plain", "== Wick ==\nMoves:\n- A: one two\n- B\n    Hm\n============="],
  ])("have their styles in %s", (format, text) => expect(render(ROWS, format)).toEqual([text]));

  it("leave one empty line between a rule and a heading in Markdown", () => {
    expect(render([RULE, ROWS[0]], "markdown")).toEqual(["---\n\n### Wick"]);
  });

  it.each([
    ["+a-b", "\\+a-b"],
    ["12) a 3. b", "12\\) a 3. b"],
    ["1.5 m", "1.5 m"],
    ["http://a.b, WWW.c, awww. So: no", "http\\://a.b, WWW\\.c, awww. So: no"],
    [`${hide("*")}- a${hide("\t")}${hide("[")}`, "\\*- a&#9;\\["],
  ])("keep %j as text in Markdown", (text, safe) => expect(render([{ text }], "markdown")).toEqual([safe]));

  it("keep a shielded bracket from being a tag in BBCode", () => {
    expect(render([{ text: hide("[*") }], "bbcode")).toEqual(["[\u200b\\*"]);
  });

  it("mark where a line is cut between two Discord messages", () => {
    expect(render([{ text: "a".repeat(2000) }], "discord")).toEqual([`${"a".repeat(1998)}⋯`, "⋯aa"]);
  });
});

describe("text for Discord", () => {
  it.each([
    [":fox: a-b #1", "\\:fox: a-b #1"],
    ["a\n  - b\n# c", "a\n  \\- b\n\\# c"],
    ["a 1. b\n  12. c\n1.5", "a 1. b\n  12\\. c\n1.5"],
  ])("%j is escaped as %j", (text, safe) => expect(escapeDiscord(text)).toBe(safe));

  it.each([
    [" a\n\0 bcd ", "a bcd"],
    ["abcdef", "abcd…"],
    ["abc de", "abc…"],
    ["abc🦊d", "abc…"],
    ["🦊abcd", "🦊ab…"],
  ])("%j is clipped to five as %j", (text, label) => expect(clip(text, 5)).toBe(label));

  it.each([
    ["abcdefgh", ["abcdefgh"]],
    ["abcde fgh", ["abcde ", "fgh"]],
    ["abcd efghi", ["abcd efg", "hi"]],
    ["abcdefgh i", ["abcdefgh", " i"]],
    ["abcdefg🦊", ["abcdefg", "🦊"]],
    ["abcdefg\\*", ["abcdefg", "\\*"]],
    ["abcdef\\\\*", ["abcdef\\\\", "*"]],
    ["abcde\\\\\\*", ["abcde\\\\", "\\*"]],
  ])("%j is cut to eight as %j", (line, pieces) => expect(cut(line, 8)).toEqual(pieces));

  it("fills each message, and sends no empty one", () => {
    expect(discordParts(["ab", "cd", "efg", "hi", "jklmn", " "], 5)).toEqual([
      "ab\ncd",
      "efg",
      "hi",
      "jklmn",
    ]);
  });
});

describe("a log's rows", () => {
  const step = (more) => ({ n: 1, kind: "step", by: null, text: "", lines: [], rolls: [], ...more });
  const ROLL = { purpose: "1d6", sides: 6, faces: [4] };

  it("tell a step's note and narration first, and its dice aside", () => {
    const narration = [
      { by: null, text: "Rain." },
      { by: "Ada", text: "Ha!" },
    ];
    const lines = [{ text: "A hit.", dice: [{ label: "d6", faces: [4] }] }, { text: "A fall." }];
    expect(
      logRows([step({ text: "By the computer", narration, lines, rolls: [ROLL] })]).map(
        ({ style, label, text }) => [style ?? label, text],
      ),
    ).toEqual([
      ["aside", "By the computer"],
      ["Narrator", "Rain."],
      ["Ada", "Ha!"],
      [undefined, "A hit."],
      ["aside", "d6: 4"],
      [undefined, "A fall."],
    ]);
    expect(rollRow({ ...ROLL, label: "Luck", total: "4" })).toEqual({
      style: "aside",
      text: "Luck, 1d6: 4 = 4",
    });
    expect(
      logRows(
        [null, "Ada"].map((by) => step({ kind: "chat", by })),
        { chat: true },
      ).map(({ label }) => label),
    ).toEqual(["Someone", "Ada"]);
  });

  it("count rounds by the headings that are one", () => {
    const headings = ["Round 12", "Victory for Round 3", "Round 4 ends"].map((text) => ({
      text,
      heading: true,
    }));
    expect(logRows([step({ lines: [{ text: "Round 5" }, ...headings] })]).map(({ round }) => round)).toEqual([
      0, 12, 12, 12,
    ]);
  });
});

describe("a battle's status", () => {
  const VIEW = {
    phase: "fight",
    round: 1,
    sides: [
      { id: "s1", name: "Red" },
      { id: "s2", name: "Blue" },
    ],
    tokens: [
      { id: "a", name: "Ann", side: "s1" },
      { id: "b", name: "Bob", side: "s2", out: true },
    ],
    order: [{ id: "b" }, { id: "unknown" }, { id: "a" }],
    waitingOn: [{ prompt: "Act" }, { prompt: "Judge" }],
    result: null,
  };
  const status = (more) =>
    render(
      statusRows("Duel", { ...VIEW, ...more }, { status: (_view, id) => [`HP of ${id}`, false] }),
      "plain",
    )[0];
  const SIDES = "Red:\n- Ann: HP of a\nBlue:\n- Bob: HP of b · out";

  it("has the sides, the order and what is awaited, or else the result", () => {
    expect(status({})).toBe(`== Duel, round 1 ==\n${SIDES}\nOrder: Bob, Ann\nNext: Act; Judge`);
    expect(status({ phase: "closed", round: 0, waitingOn: [], result: { text: "Called off" } })).toBe(
      `== Duel ==\n${SIDES}\nResult: Called off`,
    );
  });
});

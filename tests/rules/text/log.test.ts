import { describe, expect, it } from "vitest";
import { logRows } from "@/lib/rules/text/log";

const step = (n, more) => ({
  n,
  kind: "step",
  by: "Ada",
  struck: false,
  text: "",
  lines: [],
  rolls: [],
  ...more,
});
const roll = (more) => ({ purpose: "Blow", sides: 6, faces: [2, 5], ...more });
const round = (number) => ({ text: `Round ${number}`, heading: true });
const texts = (steps, options) => logRows(steps, options).map(({ text }) => text);

describe("a log as text", () => {
  it("puts a turn's dice before the round that it opens", () => {
    const rows = logRows([
      step(1, { lines: [round(1), { text: "A waits." }], rolls: [roll({ typed: true })] }),
      step(2, { lines: [{ text: "B hits." }, { text: "A reels." }, round(2)], rolls: [roll()] }),
    ]);
    expect(rows.map(({ text, round, step }) => [step, round, text])).toEqual([
      [1, 1, "Round 1"],
      [1, 1, "A waits."],
      [1, 1, "Blow (2d6): 2, 5 (typed in)"],
      [2, 1, "B hits."],
      [2, 1, "A reels."],
      [2, 1, "Blow (2d6): 2, 5"],
      [2, 2, "Round 2"],
    ]);
  });

  it("gives dice that a line draws once, secret ones too, and arithmetic on request", () => {
    const line = { text: "B hits.", dice: [{ label: "Attack", faces: [2, 5] }], detail: ["2 + 5 = 7"] };
    const steps = [step(1, { lines: [line], rolls: [roll(), roll({ secret: true })] })];
    expect(texts(steps)).toEqual(["B hits.", "Attack: 2, 5", "Blow (2d6): 2, 5 (secret)"]);
    expect(texts(steps, { arithmetic: true })[2]).toBe("2 + 5 = 7");
  });

  it("leaves out undos, what they struck, empty steps, and chat unless asked", () => {
    const steps = [
      step(1, { struck: true, lines: [{ text: "A mistake." }] }),
      step(2, { kind: "undo", text: "Undone" }),
      step(3, { text: "The computer plays" }),
      step(4, { kind: "note", text: "A wager ends" }),
      step(5, { kind: "chat", text: "Luck?", rolls: [roll({ purpose: "2d6", total: "7" })] }),
    ];
    expect(texts(steps)).toEqual(["A wager ends"]);
    expect(texts(steps, { chat: true })).toEqual(["A wager ends", "Luck?", "2d6: 2, 5 = 7"]);
  });
});

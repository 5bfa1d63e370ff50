import { describe, expect, it } from "vitest";
import { headlineOf, hitsViewer, latestOf, momentsOf, sentenceOf } from "@/lib/rules/play/moments";
import { recapOf, recapText } from "@/lib/rules/play/recap";

const step = (...lines) => ({ n: 1, kind: "step", struck: false, text: "", lines });
const line = (text, kind, cue = {}, more = {}) => ({ text, ...(kind && { cue: { kind, ...cue } }), ...more });
const popping = (text, id, amount, tone = "harm") => ({
  text,
  pops: [{ spot: `token:${id}`, text: amount, tone }],
});
const told = (...log) => momentsOf(log).map(sentenceOf);
const ATTACK = line("Ann hits Bob.", "attack", { on: ["Bob"] });
const result = (on, short) => line(`${on} is hurt.`, "result", { on: [on], short });
const FALL = line("Bob falls.", "fall");

describe("a moment", () => {
  it.each([
    [
      "an action takes in its results and falls",
      [ATTACK, result("Bob", "−2"), result("Bob", "burnt"), FALL],
      ["Ann hits Bob: −2, burnt. Bob falls."],
    ],
    [
      "results on two say whose they are",
      [ATTACK, result("Bob", "−2"), result("Ann", "−1")],
      ["Ann hits Bob: −2 to Bob, −1 to Ann."],
    ],
    [
      "a heading ends an action",
      [ATTACK, { text: "Round 2", heading: true }, FALL],
      ["Ann hits Bob.", "Bob falls."],
    ],
    [
      "a plain line doesn't",
      [line("Dr. Ann waits.", "act"), line("It rains."), result("Ann", "+1")],
      ["Dr. Ann waits: +1.", "It rains."],
    ],
    [
      "a harm takes in a fall, but not another's number",
      [popping("Bob burns.", "b", "−1"), FALL, result("Ann", "−1")],
      ["Bob burns. Bob falls.", "Ann is hurt."],
    ],
    [
      "a harm takes in what follows in words",
      [popping("Bob burns.", "b", "−1"), result("Bob")],
      ["Bob burns. Bob is hurt."],
    ],
    [
      "a reveal tells its detail",
      [
        line("Shown.", "reveal", {}, { detail: ["A", "B"] }),
        line("Plain.", "reveal"),
        line("Sum.", null, {}, { detail: ["C"] }),
      ],
      ["A; B.", "Plain.", "Sum."],
    ],
  ])("%s", (_what, lines, sentences) => expect(told(step(...lines))).toEqual(sentences));

  it("is made of a note, but not of chat or of what was undone", () => {
    expect(
      told(
        { kind: "note", text: "A wager." },
        { kind: "chat", text: "Hi" },
        { ...step(ATTACK), struck: true },
      ),
    ).toEqual(["A wager."]);
  });
});

describe("a headline", () => {
  const view = {
    viewer: { seats: ["blue"] },
    tokens: [
      { id: "a", name: "Ann", seat: "red" },
      { id: "b", name: "Bob", seat: "blue" },
    ],
  };
  const momentOf = (first) => ({ lines: [first] });

  it.each([
    [ATTACK, true],
    [line("", "attack", { on: ["Ann"] }), false],
    [line("", "attack"), false],
    [line("", "act", { on: ["Bob"] }), false],
    [line(""), false],
    [popping("", "b", "−1"), true],
    [popping("", "b", "+1", "help"), false],
    [{ ...ATTACK, ...popping("", "a", "−1") }, false],
  ])("tells a hit on the viewer's own (%#)", (first, hit) =>
    expect(hitsViewer(momentOf(first), view)).toBe(hit),
  );

  it("is the last of these that there is: a hit on the viewer, any harm, a reveal, an action, anything", () => {
    const ranked = [
      popping("Mine", "b", "−1"),
      popping("Theirs", "a", "−1"),
      line("Reveal", "reveal"),
      line("Act", "act"),
      line("Table", "reveal", {}, { detail: [] }),
      popping("Heal", "a", "+1", "help"),
    ];
    const headlines = [0, 1, 2, 3, 4].map(
      (from) => headlineOf(ranked.slice(from).map(momentOf), view).lines[0].text,
    );
    expect(headlines).toEqual(["Mine", "Theirs", "Reveal", "Act", "Heal"]);
    expect(latestOf([step(ATTACK), step(FALL), step(line("Done.", "routine"))], view).lines).toEqual([FALL]);
    expect(latestOf([], view)).toBeUndefined();
  });
});

describe("a battle's recap", () => {
  const view = { result: { text: "Victory for Red" }, round: 2 };
  const blows = (...lines) =>
    recapOf(
      "",
      view,
      lines.map((each) => step(each)),
    ).blows;

  it("tells the three heaviest blows in their order, a fall above any harm and the later of equals", () => {
    const harm = (text, amount) => popping(text, "b", amount);
    expect(
      blows(harm("A", "−12 HP"), harm("B", "−9 HP"), FALL, harm("C", "−9 HP"), harm("D", "−3 HP")),
    ).toEqual(["A", "Bob falls.", "C"]);
    expect(blows(harm("Stun", "Stunned"), popping("Heal", "b", "+50", "help"), ATTACK)).toEqual(["Stun"]);
  });

  it("lists each one's gains and then what concerns everyone", () => {
    const spoils = [
      [null, "plain", "The cup is Red's."],
      ["a", "gain", "+1 XP"],
      ["a", "loss", "Down 2"],
      ["b", "loss", "Down 3"],
      ["a", "gain", "A badge"],
    ].map(([who, tone, text]) => ({ who, tone, text }));
    const recap = recapOf(
      "Final",
      {
        ...view,
        ending: {
          cast: [
            { id: "a", name: "Ann" },
            { id: "b", name: "Bob" },
          ],
          spoils,
        },
      },
      [step(FALL)],
    );
    expect(recapText(recap)).toBe(
      "Final: Victory for Red, after 2 rounds. Bob falls. Ann: +1 XP, A badge. The cup is Red's.",
    );
  });

  it("of one that never began has no rounds", () => {
    expect(recapOf("Final", { result: { text: "Called off" }, round: 0 }, [])).toEqual({
      title: "Final",
      result: "Called off",
      blows: [],
      rewards: [],
    });
  });
});

import { describe, expect, it } from "vitest";
import { answersFor, completes } from "@/lib/rules/core/answers";
import { offerKey, pick, spellOut, spellOutSome } from "@/lib/rules/core/choice";
import { offersOf, partsOf } from "@/lib/rules/core/decision-parts";
import { diceFrom } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { fillAtRandom } from "@/lib/rules/play/random";

const BARRED = refuse("a.rule", "No.");
const option = (value, more = {}) => ({ value, label: value, ...more });
const field = (kind, more = {}) => ({ kind, name: "x", label: "X", ...more });
const AB = [option("a"), option("b")];

describe("a form's answer", () => {
  it.each([
    ["a pick is what was given", field("pick", { options: AB, initial: "a" }), "b", "b"],
    ["a pick falls back on its default", field("pick", { options: AB, initial: "b" }), undefined, "b"],
    ["a pick among two stays open", field("pick", { options: AB }), undefined, undefined],
    [
      "a pick of one makes itself",
      field("pick", { options: [option("a", { disabled: BARRED }), option("b")] }),
      "a",
      "b",
    ],
    ["a list drops what isn't offered", field("many", { options: AB, initial: ["a"] }), ["b", "z"], ["b"]],
    ["a list falls back on its default", field("many", { options: AB, initial: ["a"] }), undefined, ["a"]],
    ["a list starts empty", field("many", { options: AB }), undefined, []],
    ["a number may be 0", field("number", { min: -1, initial: 3 }), 0, 0],
    ["a number falls back on its default", field("number", { min: 1, initial: 3 }), undefined, 3],
    ["a number starts at its least", field("number", { min: 1 }), undefined, 1],
    ["a text may be emptied", field("text", { initial: "Hi" }), "", ""],
    ["a text falls back on its default", field("text", { initial: "Hi" }), undefined, "Hi"],
    ["a text starts empty", field("text"), undefined, ""],
    ["a flag may be cleared", field("flag", { initial: true }), false, false],
    ["a flag falls back on its default", field("flag", { initial: true }), undefined, true],
    ["a flag starts off", field("flag"), undefined, false],
    ["a sheet is what was given", field("sheet"), "wick", "wick"],
    ["a sheet has no default", field("sheet"), undefined, undefined],
  ])("to %s", (_what, asked, given, answer) => {
    expect(answersFor([asked], { x: given })).toStrictEqual(answer === undefined ? {} : { x: answer });
  });

  it("covers the fields that follow from the picked option, and no others", () => {
    const then = (name) => ({ next: [field("number", { name, min: 2 })] });
    const fields = [pick("x", "X", [option("a", then("forA")), option("b", then("forB"))])];
    expect(answersFor(fields, { x: "b", forA: 9 })).toEqual({ x: "b", forB: 2 });
  });
});

describe("pointing at a spot", () => {
  const target = pick("target", "Target", [option("a", { spot: "token:a" }), option("b")]);
  const other = (...options) => pick("other", "Other", options);
  it.each([
    ["that is all there is to say", {}, {}, "a", true],
    ["that is picked already", {}, { target: "a" }, "a", true],
    ["that changes an answer", {}, { target: "b" }, "a", false],
    ["that isn't on the board", {}, {}, "b", false],
    ["outside a turn", { decision: null }, {}, "a", false],
    ["for a choice in a menu", { aside: true }, {}, "a", false],
    ["for a choice with a warning", { warning: "Sure?" }, {}, "a", false],
    ["with a flag still unseen", { fields: [target, field("flag")] }, {}, "a", false],
    ["with another pick open", { fields: [target, other(...AB)] }, {}, "a", false],
    ["with another pick made", { fields: [target, other(...AB)] }, { other: "b" }, "a", true],
    [
      "with another pick that no longer holds",
      { fields: [target, other(...AB)] },
      { other: "z" },
      "a",
      false,
    ],
    [
      "with another pick that makes itself",
      {
        fields: [
          target,
          other(option("a"), option("b", { disabled: BARRED }), option("c", { disabled: BARRED })),
        ],
      },
      {},
      "a",
      true,
    ],
  ])("%s", (_what, offer, before, value, done) => {
    expect(completes({ decision: "turn", fields: [target], ...offer }, before, "target", value)).toBe(done);
  });
});

describe("the offers that a page is sent", () => {
  const options = (count, more) => Array.from({ length: count }, (_, index) => option(String(index), more));
  const choice = (count, more = {}) => ({
    command: { type: "go" },
    fields: () => [pick("x", "X", options(count))],
    ...more,
  });
  const later = (choices) => spellOutSome(choices).map((offer) => offer.later ?? false);

  it("are spelled out up to 400 options in all", () => {
    expect(later([choice(300), choice(100), choice(0)])).toEqual([false, false, true]);
    expect(later([choice(300), choice(101), choice(1)])).toEqual([false, true, true]);
    expect(spellOutSome([choice(401)])).toEqual([{ command: { type: "go" }, later: true, fields: [] }]);
  });

  it("count the options that follow from others, and no other field", () => {
    const nested = (count) => ({
      fields: () => [field("flag"), pick("x", "X", options(count, { next: [pick("y", "Y", options(3))] }))],
    });
    expect([later([nested(100)]), later([nested(101)])]).toEqual([[false], [true]]);
  });

  it("leave a menu's fields for later, and never those that light up the board", () => {
    const choices = [
      choice(1, { aside: true }),
      choice(500),
      choice(1, { direct: true }),
      choice(1, { disabled: BARRED }),
      {},
    ];
    expect(later(choices)).toEqual([true, true, false, false, false]);
  });

  it("have no fields when they are barred", () => {
    expect([choice(1, { disabled: BARRED }), {}].map((each) => spellOut(each).fields)).toEqual([[], []]);
  });

  it("are told apart by their commands, in any order of keys", () => {
    const key = (command) => offerKey({ command });
    expect(key({ type: "move", move: 1 })).toBe(key({ move: 1, type: "move" }));
    expect(key({ type: "move", move: 1 })).not.toBe(key({ type: "move", move: 2 }));
  });
});

describe("one who holds several decisions", () => {
  const offer = (decision, label, group, more) => ({ decision, seat: "s", label, group, ...more });
  const offers = [
    offer("done", "Change", "Wick", { aside: true }),
    offer(null, "Concede", "Red"),
    offer("open", "Attack", "Pip"),
    offer("open", "Talk", "Other"),
    offer(null, "Concede", "Blue"),
    offer(null, "Talk", "Table"),
    offer(null, "Undo", "GM"),
  ];
  const parts = () =>
    partsOf(offers, [
      { id: "theirs", prompt: "Wait" },
      { id: "open", prompt: "Choose for Pip" },
    ]);

  it("has the pending ones first, and an answered one under its group", () => {
    expect(parts()).toEqual([
      { decision: "open", seat: "s", prompt: "Choose for Pip", pending: true },
      { decision: "done", seat: "s", prompt: "Wick", pending: false },
    ]);
  });

  it("sees one decision's offers and then the free ones, which say whose they are if two share a label", () => {
    const labels = (part) => offersOf(offers, part).map(({ label }) => label);
    expect(labels(parts()[0])).toEqual([
      "Attack",
      "Talk",
      "Concede (Red)",
      "Concede (Blue)",
      "Talk (Table)",
      "Undo",
    ]);
    expect(labels(undefined)).toEqual(["Concede (Red)", "Concede (Blue)", "Talk", "Undo"]);
  });

  it("has an answered decision's offers in a menu until they want to change it", () => {
    expect(offersOf(offers, parts()[1])[0].aside).toBe(true);
    expect(offersOf(offers, parts()[1], true)[0]).toMatchObject({ label: "Change", aside: false });
  });
});

describe("a choice filled at random", () => {
  const [lowest, highest] = [diceFrom(() => 0), diceFrom((bound) => bound - 1)];
  const fill = (asked, dice, answers) =>
    fillAtRandom({ command: { type: "go" }, fields: () => [asked] }, dice, answers);
  const options = [option("z", { disabled: BARRED }), ...AB, option("c")];

  it.each([
    [field("number", { min: 2, max: 5 }), 2, 5],
    [field("flag"), true, false],
    [field("pick", { options }), "a", "c"],
    [field("many", { options, min: 1, max: 2 }), ["a"], ["c", "b"]],
    [field("many", { options, min: 0, max: 9 }), [], ["c", "b", "a"]],
    [field("text", { maxLength: 5 }), "As it", "As it"],
    [field("text", { maxLength: 5, initial: "Hi" }), "Hi", "Hi"],
    [field("sheet"), "", ""],
  ])("spans the legal values of a $kind", (asked, least, most) => {
    expect([fill(asked, lowest), fill(asked, highest)]).toEqual([
      { type: "go", x: least },
      { type: "go", x: most },
    ]);
  });

  it("keeps the answers that are fixed, where they are legal", () => {
    expect(fill(field("number", { min: 2, max: 5 }), lowest, { x: 4 }).x).toBe(4);
    expect(["b", "z"].map((x) => fill(field("pick", { options }), lowest, { x }).x)).toEqual(["b", "a"]);
  });
});

import { describe, expect, it } from "vitest";
import { spellOut } from "@/lib/rules/core/choice";
import { checkField, matchChoice } from "@/lib/rules/core/legality";
import { checkOption, optionText, withDefaults } from "@/lib/rules/core/options";

const BARRED = { rule: "table.sides", refused: "Not that one." };
const options = [
  { value: "a", label: "Ay" },
  { value: "b" },
  { value: "c" },
  { value: "x", disabled: BARRED },
];
const FIELDS = {
  pick: { options },
  many: { options, min: 1, max: 2 },
  number: { min: 1, max: 3 },
  text: { maxLength: 3 },
  flag: {},
  sheet: {},
};
const field = (kind, more) => ({ kind, name: "it", label: "It", ...FIELDS[kind], ...more });

describe("a command's value", () => {
  it.each([
    ["pick", "a"],
    ["many", ["a"]],
    ["many", ["a", "b"]],
    ["number", 1],
    ["number", 3],
    ["text", "abc"],
    ["flag", false],
    ["sheet", "id"],
  ])("for a %s may be %j", (kind, value) => expect(checkField(field(kind), value)).toBeUndefined());

  it.each([
    ["pick", "z", "It: pick one of the options."],
    ["pick", "x", BARRED.refused],
    ["many", "a", "It: pick each option once."],
    ["many", ["a", "a"], "It: pick each option once."],
    ["many", [], "It: pick at least 1."],
    ["many", ["a", "b", "c"], "It: pick at most 2."],
    ["many", ["a", "x"], BARRED.refused],
    ...[0, 4, 1.5, "2"].map((value) => ["number", value, "It: enter a whole number from 1 to 3."]),
    ["text", " ", "It: write something."],
    ["text", 1, "It: write something."],
    ["text", "abcd", "It: use at most 3 characters."],
    ["flag", "yes", "It: answer yes or no."],
    ["sheet", "", "It: pick a sheet."],
    ["sheet", 1, "It: pick a sheet."],
  ])("for a %s may not be %j", (kind, value, sentence) =>
    expect(checkField(field(kind), value).refused).toBe(sentence),
  );

  it("is named in quotation marks if its label is a question", () =>
    expect(checkField(field("pick", { label: "Whom?" }), "z").refused).toBe(
      "“Whom?”: pick one of the options.",
    ));

  it("may be empty where optional, and is refused in the game's own words where it has some", () => {
    expect(checkField(field("text", { optional: true }), "")).toBeUndefined();
    expect(checkField(field("number", { outOfRange: BARRED }), 9)).toBe(BARRED);
  });

  it("must be one that its choice asks for", () => {
    const choice = { command: { type: "go" }, label: "Go", fields: () => [field("flag")] };
    expect(matchChoice([choice], { type: "go", it: true })).toBe(choice);
    expect(matchChoice([choice], { type: "go", it: true, twice: true }).refused).toBe(
      "Go doesn't take “twice”.",
    );
    expect(spellOut({ ...choice, disabled: BARRED }).fields).toEqual([]);
  });
});

describe("a house rule", () => {
  const about = { rule: "table.dice", label: "It" };
  const pick = { ...about, id: "pick", kind: "pick", values: options };
  const number = { ...about, id: "number", kind: "number", initial: 2, min: 1, max: 3 };
  const text = { ...about, id: "text", kind: "text", initial: "d6" };

  it.each([
    [pick, ["a", "b"], ["z", undefined]],
    [number, [1, 3], [0, 4, 1.5, "2"]],
    [text, ["", "x".repeat(2000)], [1, "x".repeat(2001)]],
  ])("of the kind $kind takes only its own values", (spec, good, bad) => {
    expect(good.filter((value) => checkOption(spec, value))).toEqual([]);
    expect(bad.filter((value) => checkOption(spec, value)?.rule !== "table.dice")).toEqual([]);
  });

  it("has a default, and reads as its label or its value", () => {
    const chosen = withDefaults([pick, number, text], { number: 3 });
    expect([pick, number, text].map((spec) => optionText(spec, chosen))).toEqual(["Ay", "3", "d6"]);
  });
});

import { describe, expect, it } from "vitest";
import { checkOption, optionText, withDefaults } from "@/lib/rules/core/options";
import { refuse } from "@/lib/rules/core/refusal";

const described = (id) => ({ id, rule: "a.rule", label: "It" });
const PICK = {
  ...described("pick"),
  kind: "pick",
  values: ["a", "b"].map((value) => ({ value, label: value.toUpperCase() })),
};
const NUMBER = { ...described("number"), kind: "number", initial: 2, min: 0, max: 3 };
const TEXT = { ...described("text"), kind: "text", initial: "Hi" };

describe("a house rule", () => {
  it("is its default until it is chosen, even as 0", () => {
    expect(withDefaults([PICK, NUMBER, TEXT])).toEqual({ pick: "a", number: 2, text: "Hi" });
    expect(withDefaults([PICK, NUMBER], { pick: "b", number: 0, gone: 1 })).toEqual({ pick: "b", number: 0 });
  });

  it("reads as its value's label, or else as the value", () => {
    expect([PICK, NUMBER].map((spec) => optionText(spec, { pick: "b", number: 3 }))).toEqual(["B", "3"]);
    expect(optionText(PICK, { pick: "gone" })).toBe("");
  });

  it.each([
    [PICK, ["a", "b"], ["c", undefined], "pick one of the options."],
    [NUMBER, [0, 3], [-1, 4, 1.5, "2"], "enter a whole number from 0 to 3."],
    [TEXT, ["", "a".repeat(2000)], [1, "a".repeat(2001)], "write at most 2,000 characters."],
    [{ ...TEXT, check: (text) => (text ? undefined : refuse(null, "say more.")) }, ["a"], [""], "say more."],
  ])("of the kind $kind takes only its own values", (spec, good, bad, sentence) => {
    for (const value of good) expect(checkOption(spec, value)).toBeUndefined();
    for (const value of bad) expect(checkOption(spec, value)).toEqual(refuse("a.rule", `It: ${sentence}`));
  });
});

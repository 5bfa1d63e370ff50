import { expect, it } from "vitest";
import { listOf, percent, signed } from "@/lib/rules/core/words";
import { countWords } from "@/lib/rules/text/count-words";

it("never rounds a chance to a certainty", () => {
  expect([0, 0.004, 0.005, 0.994, 0.996, 1].map(percent)).toEqual([
    "0%",
    "under 1%",
    "1%",
    "99%",
    "over 99%",
    "100%",
  ]);
});

it("writes signs and lists", () => {
  expect([-1, 0, 1].map(signed)).toEqual(["−1", "+0", "+1"]);
  expect([[], ["A"], ["A", "B"], ["A", "B", "C"]].map((items) => listOf(items, "or"))).toEqual([
    "",
    "A",
    "A or B",
    "A, B or C",
  ]);
});

it.each([
  "one two — three",
  "one—two—three",
  "  > a quoted line\none two three",
  "one > two three",
  "one two [[2d6 + 1]] three",
  "[one two](/a-page) three",
  "[color=dark red] one [/color] [list] [*] two [/list] three",
  '<span class="a b"> one </span> two <br> three',
  "one http://example.org two https://example.org/a three",
  "1. one\n  12) two\n3. three",
  "one 2. three",
  "one [quote=Some One]a [QUOTE]b[/QUOTE] c[/quote]two [/quote] three",
])("counts three words of the writer's own in %j", (text) => expect(countWords(text)).toBe(3));

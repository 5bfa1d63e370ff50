import { describe, expect, it } from "vitest";
import { countWords } from "@/lib/rules/text/count-words";
import { linesOf } from "@/lib/rules/text/lines";
import { hide, reveal, revealName, shield, shieldName, SHIELDED } from "@/lib/rules/text/shield";
import {
  isDescribed,
  itemsOf,
  nameAndRest,
  pairsIn,
  quoted,
  splitOutside,
  wholeNumber,
  wordsIn,
} from "@/lib/rules/text/words";

/** With each shielded character in braces. */
const marked = (text) => text.replace(SHIELDED, (digits) => `{${reveal(digits)}}`);

describe("a pasted line", () => {
  const texts = (paste) => linesOf(paste).map(({ text, bullet }) => (bullet ? "• " : "") + marked(text));

  it.each([
    ...["•a", "- a", "–a", "* a", "+ a", "12. a", "1) a", "[list][*]a[/list]", "<ul><li>a</li></ul>"].map(
      (paste) => [paste, "• a"],
    ),
    ...[
      "-1 HP",
      "+1 HP",
      "1.5 m",
      "123. a",
      "a - b",
      "a -# b",
      "x == a ==",
      "== a == x",
      "== a=b ==",
      "a-",
      "[Ember](Special)",
      "[x](b/c)",
      "Potion[s]",
      "[unknown]a",
      "<s>a",
    ].map((paste) => [paste, paste]),
    ...[
      "== a ==",
      "===a===",
      "-# a",
      "  **a",
      "a__",
      "||a||",
      "`a",
      "### a",
      "> > a",
      "[CENTER]a[/CENTER]",
      "a\u200b\u00ad",
      "\x1b[0;31ma",
      "a\0",
    ].map((paste) => [paste, "a"]),
    ["[Map](https://x.test) [Key](/x) ```js", "Map Key js"],
    ["a\u00a0b\tc", "a b\tc"],
    ["\\*a\\* \\a [\u200bb]", "{*}a{*} \\a {[}b]"],
    ["&#42;a 2*3*é", "{*}a 2{*}3{*}é"],
    ["\ufdd0", "{\ufdd0}"],
    ["a<br>b[hr]c", "a", "b", "c"],
    ["a\rb\u2028c\u0085d\r\ne", "a", "b", "c", "d", "e"],
    ["```js\na\n```", "a"],
    ["ab⋯ \n\n⋯cd⋯\n⋯ef", "abcdef"],
    ["ab⋯\ncd\n⋯ef", "ab⋯", "cd", "⋯ef"],
    [`${"> ".repeat(8)}a`, "a"],
    [`${">".repeat(30)}a`, `${">".repeat(30)}a`],
  ])("%j says %j", (paste, ...said) => expect(texts(paste)).toEqual(said));

  it("has its number, its place, and what stood before it", () => {
    expect(
      linesOf("a\nb<br>c\n\n-\nd\n\n=====\n\n│ - e").map(({ line, index, text, gap, verbatim, bullet }) => [
        line,
        index,
        text,
        gap,
        verbatim,
        bullet,
      ]),
    ).toEqual([
      [1, 0, "a", "rule", false, false],
      [2, 1, "b", "none", false, false],
      [2, 2, "c", "none", false, false],
      [5, 3, "d", "blank", false, false],
      [9, 4, "- e", "rule", true, false],
    ]);
    expect(
      ["***", "* * *", "+--+", "[hr]", "•", "*"].map((between) => linesOf(`a\n${between}\nb`)[1].gap),
    ).toEqual(["rule", "rule", "rule", "rule", "blank", "blank"]);
  });

  it("keeps what is struck through apart, on the first of its lines", () => {
    expect(
      linesOf("[s]x[/s]a ~~y~~<br>b[br]c\n<del>z</del>\n~~w~~ ==").map(({ text, struck }) => [text, struck]),
    ).toEqual([
      ["a", "x y"],
      ["b", ""],
      ["c", ""],
      ["", "z"],
      ["==", "w"],
    ]);
  });

  it("is read no further than one past the most that is wanted", () => {
    expect(linesOf("a\nb\nc\nd", 2)).toHaveLength(3);
  });
});

describe("shielding", () => {
  it.each([
    [" a*b [c] ", "a{*}b {[}c]"],
    ["_a_b_", "{_}a_b{_}"],
    ["<b> </b> < 3", "{<}b> {<}/b> < 3"],
    ["&amp; &#1 R&D &;", "{&}amp; {&}#1 R&D &;"],
    ["a\tb é", "a{\t}b é"],
    ["ae\u0301", "ae{\u0301}"],
    ["a, (b)", "a, (b)"],
  ])("of the text %j gives %j", (text, safe) => expect(marked(shield(text))).toBe(safe));

  it.each([
    ["a, (b): c/d", "a{,} {(}b{)}{:} c{/}d"],
    ["a - b-c=d", "a {-} b-c=d"],
    ["#a+b=", "{#}a+b{=}"],
    ["None.", "{N}one."],
    ["Nonesuch", "Nonesuch"],
    ["Half none", "Half none"],
    [" ", '""'],
  ])("of the name %j gives %j", (name, safe) =>
    expect([marked(shieldName(name)), revealName(` ${shieldName(name)} `)]).toEqual([safe, name.trim()]),
  );
});

describe("a list", () => {
  it.each([
    ["a (b, (c), d), e; f", ["a (b, (c), d)", "e", "f"]],
    ["a), b,, ", ["a)", "b"]],
    ["1,000 a,2,50 b,3,4567 c,123", ["1,000 a", "2", "50 b", "3", "4567 c", "123"]],
  ])("%j is parted outside its brackets and numbers", (text, parts) =>
    expect(splitOutside(text, ",;")).toEqual(parts),
  );

  it.each([
    ["Lamp: old", true],
    ["Lamp – old", true],
    ["Lamp:  2 wicks", true],
    ["Lamp: old 2", true],
    ["Lamp: 12", false],
    ["Lamp-post a", false],
    ["Lamp (a: b)", false],
    ["At 9:30", false],
  ])("has in %j a description: %s", (item, described) => expect(isDescribed(item)).toBe(described));

  it.each([
    [{ text: "Rope, Lamp: old, dim, Map: torn" }, ["Rope", "Lamp: old, dim", "Map: torn"]],
    [{ text: "Lamp: old, dim", labelled: true }, ["Lamp: old", "dim"]],
    [{ text: "Rope, long", bullet: true }, ["Rope, long"]],
    ...["None.", "n/a", "–", ""].map((text) => [{ text, bullet: true }, []]),
  ])("of %j has the items %j", (piece, items) =>
    expect(itemsOf([piece]).map(({ text }) => text)).toEqual(items),
  );

  it.each([
    ["Ember (Fire) ", "Ember", "(Fire)"],
    ["U-turn – Bug", "U-turn", "– Bug"],
    ["(Fire)", "", "(Fire)"],
    ["Ember", "Ember", ""],
  ])("item %j is named %j", (text, name, rest) => expect(nameAndRest(text)).toEqual([name, rest]));

  it("of words needs no commas, and drops “and”", () =>
    expect(wordsIn("(Fire/Ice) AND Rock & ? Bug")).toEqual(["Fire", "Ice", "Rock", "Bug"]));
});

describe("numbers", () => {
  it.each([
    [" 12. ", 12],
    ["123,456,789", 123_456_789],
    ...["1.5", "1,00", "1234,567", "a1", "1a", ""].map((text) => [text, undefined]),
  ])("%j is the whole number %s", (text, value) => expect(wholeNumber(text)).toBe(value));

  it.each([
    ["HP - 6 Sp. Atk: 1,200 | Df=2.5, Luck 3 / 4.", "HP 6;Sp. Atk 1,200;Df 2.5;Luck 3 / 4"],
    ["13 Hit Points / 7Speed", "Hit Points 13;Speed 7"],
    ["HP 6 or so!", undefined],
    ["", undefined],
    [`${"A 1 ".repeat(100)}`, Array(100).fill("A 1").join(";")],
    [`${"A 1 ".repeat(100)} `, undefined],
  ])("are named in a line of nothing else (%#)", (text, pairs) =>
    expect(
      pairsIn(text)
        ?.map(({ label, value }) => `${label} ${value}`)
        .join(";"),
    ).toBe(pairs),
  );
});

it("a message quotes up to fifty characters, on one line", () => {
  expect([` a\n\n${hide("*")} `, "🦊".repeat(50), "🦊".repeat(51)].map(quoted)).toEqual([
    "“a *”",
    `“${"🦊".repeat(50)}”`,
    `“${"🦊".repeat(50)}…”`,
  ]);
});

it.each([
  ["one two-three — four…five--six...seven.eight", 6],
  ["one [[a long link]] two https://a.test/b http://c.test * ?", 2],
  ["> not mine\r\none\n1. two\n- three", 3],
  ["one[quote]not [quote]at[/quote] all[/quote]two", 2],
  ["o[b]n[/b]e<br>two", 2],
  ["one[/quote] two", 2],
  ["猫、犬。", 2],
])("the writer's own words in %j are %i", (text, count) => expect(countWords(text)).toBe(count));

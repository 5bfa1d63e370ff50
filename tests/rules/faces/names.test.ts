import { describe, expect, it } from "vitest";
import { bySeed, guessEmblem, namedEmblem } from "@/lib/rules/faces/guess";
import { matcher } from "@/lib/rules/faces/match";
import { plainWords } from "@/lib/rules/faces/plain";
import { planFor } from "@/lib/rules/faces/plan";
import { inBatches, MOST_BYTES, squareOf, TOO_LARGE } from "@/lib/rules/faces/uploads";

describe("an emblem is guessed", () => {
  it.each([
    ["from the last part of a name", ["Catfish"], "tropical-fish"],
    ["from the longest word that ends there", ["Dragonfly"], "dragonfly"],
    ["from the last word", ["Wolf Spider"], "spider-alt"],
    ["from a short word at the start", ["Foxglove"], "fox-head"],
    ["from a short word at the end", ["Sockfox"], "fox-head"],
    ["from no short word in the middle", ["Educator"], undefined],
    ["from a longer word in the middle", ["Bigwolfy"], "wolf-head"],
    ["without a name's “mon”", ["Sockfoxmon"], "fox-head"],
    ["with a “mon” that is inside the name", ["Monkeyman"], "monkey"],
    ["from a whole word that ends in “mon”", ["Demon"], "devil-mask"],
    ["from “ants”", ["Ants"], "ant"],
    ["from “ant”, but not in “Giant”", ["Ant Giant"], "ant"],
    ["from nothing in “Giant”", ["Giant"], undefined],
    ["from a creature before a feature", ["Flame", "Toad"], "frog"],
    ["from the first text that tells", ["Zzz", "Flame", "Frost"], "ifrit"],
  ])("%s", (_how, texts, emblem) => expect(guessEmblem(texts)).toBe(emblem));

  it.each([
    ["Cave Troll", "troll"],
    ["Goblin Archers", "bowman"],
    ["Catherine", undefined],
    ["Flame", undefined],
  ])("for the person %s only by whole words", (name, emblem) => expect(namedEmblem(name)).toBe(emblem));

  it("by a seed, which always gives the same and may give any", () => {
    const picks = () => Array.from({ length: 60 }, (_, seed) => bySeed([..."abcd"], `sheet-${seed}`));
    expect([picks(), new Set(picks()).size]).toEqual([picks(), 4]);
  });
});

it("a name's words have no capitals, accents or punctuation", () => {
  expect(plainWords(" Farfetch’d -- Flabébé♀ ポケモンが ")).toEqual([
    "farfetchd",
    "flabebe",
    "f",
    "ポケモンが",
  ]);
});

describe("a picture's file", () => {
  const species = (name, number) => ({ name, label: name, number, isSpecies: true });
  const sheet = (name, of) => ({ name, label: `${name} (sheet)`, species: of, isSpecies: false });
  const TARGETS = [
    species("Rat", 1),
    species("Rat 2", 233),
    species("Bat♀", 12),
    species("Moth", 300),
    sheet("Rat", "Rat"),
    sheet("Moth", "Rat"),
    sheet("Wick", "Wick"),
    ...[..."1234567"].map((n) => sheet(`Slime ${n}`)),
  ];
  const found = (name) => {
    const { target, doubt, candidates } = matcher(TARGETS)(name);
    return target?.label ?? [doubt, ...candidates.map(({ label }) => label)];
  };
  const NONE = ["No species or sheet has this name or number."];

  it.each([
    ["rat.png", "Rat"],
    ["wick.png", "Wick (sheet)"],
    ["rat2.png", "Rat 2"],
    ["250px-Rat (2) - copy 2.jpg.png", "Rat"],
    ["bat_female.png", "Bat♀"],
    ["12.png", "Bat♀"],
    ["art 233.png", "Rat 2"],
    ["art 12.png", NONE],
    ["art 233 300.png", NONE],
    ["IMG_0233.jpg", NONE],
    ["imgur 233.jpg", "Rat 2"],
    ["300 moth.png", "Moth"],
    ["moth.png", ["The name fits more than one.", "Moth", "Moth (sheet)"]],
    ["300 rat.png", ["The name says Rat, but 300 is Moth.", "Rat", "Moth"]],
    ["rat 300.png", "Rat"],
    ["300 wick.png", "Wick (sheet)"],
    ["wi.png", NONE],
    ["wic.png", ["This is only the start of a name.", "Wick (sheet)"]],
    ["slim.png", ["This is only the start of a name.", ...[..."123456"].map((n) => `Slime ${n} (sheet)`)]],
  ])("called %j is for %j", (name, target) => expect(found(name)).toEqual(target));

  it.each([
    [{ typed: " " }, "Say whose picture it is."],
    [{ typed: " Yeti " }, "No species or sheet is called “Yeti”."],
    [{ typed: "moth" }, "The name fits more than one.", 2],
    [{ refused: "Broken." }, "Broken."],
    [{ file: { size: MOST_BYTES + 1 } }, TOO_LARGE],
    [{ match: { doubt: "Unsure.", candidates: [1] } }, "Unsure.", 1],
  ])("with %j can't be saved", (more, problem, candidates = 0) => {
    const [planned] = planFor([{ file: { size: 1 }, match: { target: TARGETS[0] }, ...more }], TARGETS);
    expect([planned.problem, planned.candidates.length, planned.target]).toEqual([
      problem,
      candidates,
      undefined,
    ]);
  });

  it("may be of the largest size, and goes to the first that wants its target", () => {
    const dropped = ["a.png", "b.png"].map((name) => ({ file: { name, size: MOST_BYTES }, typed: "Moth" }));
    expect(planFor(dropped, TARGETS)).toEqual([
      { target: TARGETS[3], candidates: [] },
      { problem: "a.png is already for Moth.", candidates: [] },
    ]);
  });

  it("is sent in batches of up to twenty, and up to the largest size in all", () => {
    const batches = (sizes) =>
      inBatches(sizes.map((size) => ({ file: { size } }))).map(({ length }) => length);
    expect([batches(Array(21).fill(1)), batches([MOST_BYTES - 1, 1, 1, 1])]).toEqual([
      [20, 1],
      [2, 2],
    ]);
  });

  it.each([
    [
      [400, 200],
      [0.5, 0, 1],
      [100, 0, 200],
    ],
    [
      [200, 400],
      [1, 0.5, 2],
      [100, 150, 100],
    ],
    [
      [2, 2],
      [0, 1, 6],
      [0, 1, 1],
    ],
  ])("of %j cropped at %j gives the square %j", ([width, height], [x, y, zoom], [left, top, side]) => {
    expect(squareOf({ width, height }, { x, y, zoom })).toEqual({ left, top, width: side, height: side });
  });
});

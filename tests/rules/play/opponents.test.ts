import { describe, expect, it } from "vitest";
import { diceFrom } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import {
  checkRange,
  kindCalled,
  makeOpponent,
  personCalled,
  rangeText,
  readList,
  wantedBy,
} from "@/lib/rules/play/opponents";

const LEVELS = { label: "Level", least: 1, most: 20 };
const STAGES = { label: "Stage", least: 2, most: 4, names: ["In-Training", "Rookie", "Champion"] };
const opponents = (more) => ({
  rule: "a.rule",
  kindLabel: "Species",
  advice: "Add it.",
  kinds: () => ["Mr. Rat", "Bot 2", "Bot"],
  strengths: () => LEVELS,
  make: (wanted) => wanted,
  ...more,
});
const FACTS = { options: {} };
const range = (least, most = least) => ({ least, most });

describe("a typed list of opponents", () => {
  const read = (text, strengths = LEVELS) =>
    readList(text, strengths).map(({ name, range }) =>
      [name, range?.least, range?.most].filter(Boolean).join("/"),
    );
  it.each([
    ["Rat 3 - 5; Bat: 4~6、Cat (Lv. 7 to 9)", ["Rat/3/5", "Bat/4/6", "Cat/7/9"]],
    ["- Rat  12 points\n• Sand Cat and Level 3 Bat,,", ["Rat/12/12", "Sand Cat", "Bat/3/3"]],
    [
      "12 Rats, 2-3 Bats, Ｒａｔ\u200b４, Old - Rat, Lv2 Mk 2 Bot",
      ["12 Rats", "Bats/2/3", "Rat/4/4", "Old - Rat", "Mk 2 Bot/2/2"],
    ],
    ["x".repeat(101), ["x".repeat(100)]],
  ])("reads %j", (text, entries) => expect(read(text)).toEqual(entries));

  it("reads strengths by their names", () => {
    expect(read("Rat in training to CHAMPION, Rookie Bat, Cat 3", STAGES)).toEqual([
      "Rat/2/4",
      "Bat/3/3",
      "Cat 3",
    ]);
    expect([
      rangeText(STAGES, range(3)),
      rangeText(STAGES, range(2, 4)),
      rangeText(LEVELS, range(3, 5)),
    ]).toEqual(["Rookie", "In-Training to Champion", "Level 3 to 5"]);
  });

  it.each([
    ["Bot 2", "Bot 2", 5],
    ["Bot 3", "Bot", 3],
    ["mr rat", "Mr. Rat", 5],
  ])("takes %j for a %s of Level %i", (text, kind, level) => {
    expect(wantedBy(opponents(), readList(text, LEVELS)[0], range(5), FACTS)).toEqual({
      kind,
      ...range(level),
    });
  });
});

describe("an opponent", () => {
  it("is of a kind on the game's list, or of any short name where the game allows that", () => {
    const any = (typed) => kindCalled(opponents({ anyKind: true }), typed, FACTS);
    expect(kindCalled(opponents(), "Yeti", FACTS)).toEqual(
      refuse("a.rule", "There is no species called “Yeti”. Add it."),
    );
    expect([any("x".repeat(40)), any("?!").rule]).toEqual(["x".repeat(40), "a.rule"]);
    expect(any("x".repeat(41))).toEqual(
      refuse(null, `“${"x".repeat(40)}…” is too long: a name has at most 40 characters.`),
    );
    expect(kindCalled(opponents({ spelling: () => "Bot" }), "Robot", FACTS)).toBe("Bot");
  });

  const OFF_THE_SCALE = "Level runs from 1 to 20.";
  it.each([
    [1, 20, undefined],
    [4, 4, undefined],
    [0, 5, OFF_THE_SCALE],
    [5, 21, OFF_THE_SCALE],
    [21, 5, OFF_THE_SCALE],
    [5, 0, OFF_THE_SCALE],
    [5, 4, "Put the weaker end of a range first."],
  ])("from Level %i to %i: %s", (least, most, sentence) =>
    expect(checkRange(opponents(), range(least, most), FACTS)?.refused).toBe(sentence),
  );

  it("has any strength of its range", () => {
    const make = (below, more) =>
      makeOpponent(opponents(), { kind: "bot", wild: true, ...range(3, 6), ...more }, FACTS, diceFrom(below));
    expect([make(() => 0), make((bound) => bound - 1)]).toEqual(
      [3, 6].map((strength) => ({ kind: "Bot", strength, wild: true })),
    );
    expect([{ kind: "Yeti" }, { most: 21 }].map((more) => make(() => 0, more).rule)).toEqual([
      "a.rule",
      "a.rule",
    ]);
  });

  it("table.npcs: is made from a name alone, as the game's person or else at random", () => {
    const sheetKinds = [
      { id: "hero", blank: () => ({}), extra: (_facts, sheet) => sheet, random: (_dice, context) => context },
    ];
    const extra = {
      id: "",
      kind: "hero",
      data: {},
      ownerId: null,
      parentId: null,
      status: "approved",
      hidden: true,
      veteran: false,
    };
    expect(personCalled({ sheetKinds }, "Mo", FACTS)).toEqual({
      kind: "hero",
      data: { name: "Mo", options: {}, starting: false, npc: true, extra },
    });
    expect(
      personCalled(
        { sheetKinds, opponents: { person: () => ({ kind: "folk", data: { hp: 1 } }) } },
        "Mo",
        FACTS,
      ),
    ).toEqual({ kind: "folk", data: { name: "Mo", hp: 1 } });
  });
});

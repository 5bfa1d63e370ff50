import { describe, expect, it } from "vitest";
import { keeperKind, keeperOf, monKind, remembering } from "@/lib/rules/aspects/sheets";
import { seededDice } from "@/lib/rules/core/dice";
import { read } from "../text/support";
import { campaign, entry, mon, NEWT } from "./support";

const BREEDS = [
  { id: "drake", ...entry("Drake", { traits: [] }) },
  { id: "newt", ...entry("Newt") },
];
const data = (more) => mon("a", { traits: ["Shy", "Bold"], ...more }).data;
const [STARTING, NPC, GM_ALONE] = [{ starting: true }, { npc: true }, { options: { worldBuilding: "gm" } }];
const ONE_OFF = { species: null, aspects: ["Leap"] };

describe("a mon's builder", () => {
  it.each([
    [{}, { ...STARTING, ...GM_ALONE }, []],
    [ONE_OFF, STARTING, []],
    [{ ...ONE_OFF, endurance: 5 }, GM_ALONE, []],
    [{ traits: ["Odd"] }, NPC, []],
    [{ name: " " }, {}, ["Give this mon a name."]],
    [{ species: { ...NEWT, id: "gone" } }, STARTING, ["Pick a species from the bestiary."]],
    [{ species: null }, {}, ["Pick a species, or give it an aspect."]],
    [{ traits: [] }, NPC, ["A wild mon has one trait."]],
    ...[[], ["Shy"], ["Shy", " shy "]].map((traits) => [
      { traits },
      {},
      ["A mon with a keeper has two different traits."],
    ]),
    [{ traits: ["Shy", "Odd"] }, STARTING, ["Pick from the six traits of Newt."]],
    [{ endurance: 4 }, STARTING, ["A first mon takes at most 3 hits."]],
    [
      { aspects: ["Leap"] },
      { ...STARTING, ...GM_ALONE },
      [expect.stringContaining("Pick a species, and add no aspects.")],
    ],
    [ONE_OFF, NPC, ["With no species to roll a second trait on, it can't be caught."]],
  ])("given %j in %j says %j", (more, context, messages) => {
    expect(
      monKind.check(data(more), { extra: BREEDS, options: {}, ...context }).map(({ message }) => message),
    ).toEqual(messages);
  });

  it("rolls a mon of the bestiary, or with none a one-off of three aspects; a wild one has one trait", () => {
    const roll = (extra, npc) => monKind.random(seededDice(1), { extra, npc });
    expect(roll(BREEDS.slice(1))).toMatchObject({ species: NEWT, aspects: [], traits: { length: 2 } });
    expect(roll([], true)).toMatchObject({ species: null, aspects: { length: 3 }, traits: { length: 1 } });
  });

  it("sums a mon up, and gives its picture its species and aspects", () => {
    const faces = (more) => [
      monKind.summary(data(more)).line,
      monKind.likeness(data(more)),
      monKind.pictureFrom(data(more)),
    ];
    expect(faces({ form: "Sky", aspects: ["Leap"] })).toEqual([
      "Newt, Sky form · Damp · Leap",
      { species: "Newt", words: ["Damp", "Leap"] },
      "newt",
    ]);
    expect(faces(ONE_OFF)).toEqual(["One of a kind · Leap", { words: ["Leap"] }, undefined]);
    expect([keeperKind.summary().line, keeperKind.check({ name: " " })[0].field]).toEqual([
      "Makes friends with mons",
      "name",
    ]);
  });

  it("keeps 200 lines of history, and then loses the middle one", () => {
    const history = (count) =>
      remembering({ history: Array.from({ length: count }, (_, at) => ({ at })) }, count, "").history.map(
        ({ at }) => at,
      );
    expect([history(199).length, history(200).slice(99, 101)]).toEqual([200, [99, 101]]);
  });

  it.each([{ status: "draft" }, { hidden: true }, { ownerId: null }])(
    "names no keeper that is %j",
    (fields) => {
      const table = campaign();
      table.change("wren", fields);
      expect(keeperOf(table.world.sheet("pip"), table.world)).toBeNull();
    },
  );
});

describe("a pasted mon", () => {
  const paste = (lines) => read("aspects", `Name: Pip\nTraits: a / b\nEndurance: 3\n${lines}`);

  it("takes the bestiary's aspects for its species, and says so if others were written", () => {
    const species = "Species: bog \\(lesser\\)";
    expect(paste(`${species} (water)`)).toMatchObject({
      data: [{ species: { id: "bog" }, aspects: [] }],
      said: [],
    });
    expect(paste(`${species} (Water, Fire)`).said).toEqual([
      "4: Bog (lesser) has the aspects that this bestiary gives it, not those written here.",
    ]);
  });

  it("is one of a kind, with the aspects written, if the bestiary lacks its species", () => {
    expect(paste("Species: Yeti (Ice, hair)\nAspects: Hair")).toMatchObject({
      data: [{ species: null, aspects: ["Ice", "Hair"] }],
      said: [expect.stringContaining("“Yeti” isn't in the bestiary")],
    });
    expect(paste("Species:\nAspects: Hair").said).toEqual([]);
  });

  it("keeps the dated lines of its history, and names the others", () => {
    const { data, said } = paste(
      "Aspects: Hair\nHistory:\n- Met (twice) here (1970-01-02)\n- Lost (1970-01-02) again",
    );
    expect([data[0].history, said]).toEqual([
      [{ at: 86_400_000, text: "Met (twice) here" }],
      ["7: A line of History ends with its date, as in “(2027-01-04)”."],
    ]);
  });
});

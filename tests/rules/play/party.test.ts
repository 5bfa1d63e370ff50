import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions, randomLineUp, randomTeam } from "@/lib/rules/play/line-up";
import { fightersOf, quickSetup } from "@/lib/rules/play/quick-fight";
import { sampleOf } from "@/lib/rules/play/sample";
import { teamsOf, withParty } from "@/lib/rules/play/teams";
import { findGame } from "@/lib/rules/registry";
import { GM, memoryCampaign } from "../../support/memory";
import { approvedSheet } from "../../support/table";
import { NOEMIE } from "../voltage/campaign";
import { pokemon } from "../voltage/support";

const [voltage, aspects] = ["voltage", "aspects"].map(findGame);
const trainer = (name, ownerId) => approvedSheet(name, "trainer", { ...NOEMIE, name }, { ownerId });
const monster = (name, ownerId, parentId = null, given = {}, more = {}) =>
  approvedSheet(name, "pokemon", pokemon(name, given), { ownerId, parentId, ...more });
const [LEFT, RIGHT, RESERVE] = ["f1a1", "f1a3", "reserve"].map((arena) => ({ arena }));

function campaign() {
  const sheets = [
    trainer("Noémie", "ana"),
    monster("Fainted", "ana", "Noémie", { damage: { hp: 10 } }),
    monster("Wick", "ana", "Noémie"),
    monster("Pip", "ana", "Noémie"),
    monster("Busy", "ana", "Noémie"),
    monster("Old", "ana", "Noémie", {}, { status: "retired" }),
    monster("Loner", "ben"),
    monster("Watcher", "sam"),
    monster("Orphan", "gone"),
    trainer("Rival", null),
    monster("Ace", null, "Rival"),
    monster("Spare", null, "Rival"),
    monster("Wild", null),
    monster("Feral", null),
  ];
  const made = memoryCampaign(voltage, { sheets });
  made.engaged.Busy = "elsewhere";
  return made;
}

describe("table.prepared", () => {
  it("makes teams of those who can fight now, each led by its first, and none of a lone NPC", () => {
    expect(teamsOf(voltage, campaign().world)).toStrictEqual([
      {
        id: "Noémie",
        name: "Noémie",
        npc: false,
        members: [{ sheetId: "Wick" }, { sheetId: "Pip", reserve: RESERVE }],
      },
      { id: "Loner", name: "Loner", npc: false, members: [{ sheetId: "Loner" }] },
      {
        id: "Rival",
        name: "Rival",
        npc: true,
        members: [{ sheetId: "Ace" }, { sheetId: "Spare", reserve: RESERVE }],
      },
    ]);
  });

  it("leaves at home those that the game says don't come along", () => {
    const game = { ...voltage, opponents: { comesAlong: ({ id }) => id === "Pip" } };
    expect(teamsOf(game, campaign().world).map(({ members }) => members)).toEqual([[{ sheetId: "Pip" }]]);
  });

  it("brings everyone in a game that makes no opponents", () => {
    expect(teamsOf({ ...voltage, opponents: undefined }, campaign().world)).toHaveLength(3);
  });

  it("fills the first empty side with the party, less any who are placed already", () => {
    const full = { name: "Red", entries: [{ sheetId: "Loner" }] };
    const sides = (...given) => withParty(voltage, { sides: given }, campaign().world).sides;
    const party = [
      { sheetId: "Wick", placement: RIGHT },
      { sheetId: "Pip", placement: RESERVE },
    ];
    expect(sides(full, { name: "Blue", entries: [] }, { entries: [] })).toEqual([
      full,
      { name: "Blue", entries: party },
      { entries: [] },
    ]);
    expect(sides(full)).toEqual([full]);
  });
});

describe("a quick fight", () => {
  it("says why each who can't join is left out", () => {
    const { world } = campaign();
    const fighters = fightersOf(voltage.battle, ["Fainted", "Busy", "Wick"].map(world.sheet), world);
    expect(fighters.map(({ picked, unfit }) => [picked, unfit])).toEqual([
      [false, expect.stringContaining("Fainted has fainted")],
      [false, "busy elsewhere"],
      [true, null],
    ]);
  });

  it.each([
    ["six where there are reserves", voltage, 6],
    ["one elsewhere", aspects, 1],
  ])("picks for each player %s", (_what, game, most) => {
    const [build] = randomTeam(game, seededDice(1), defaultOptions(game));
    const sheets = [...Array(7).fill("ana"), "ben"].map((ownerId, index) =>
      approvedSheet(`m${index}`, build.kind, build.data, { ownerId }),
    );
    const picked = fightersOf(game.battle, sheets, memoryCampaign(game, { sheets }).world).filter(
      (each) => each.picked,
    );
    expect(picked.map(({ sheet }) => sheet.ownerId)).toEqual([...Array(most).fill("ana"), "ben"]);
  });

  it("counts, starts quickly, and puts each team's first and every wild foe on the board", () => {
    const setup = quickSetup(
      voltage.battle,
      ["Wick", "Loner", "Pip"],
      ["Ace", "Spare", "Wild", "Feral"],
      campaign().world,
    );
    expect(setup).toMatchObject({ title: "", practice: false, quickStart: true });
    expect(setup.sides.map(({ name, entries }) => [name, entries.map(({ placement }) => placement)])).toEqual(
      [
        ["The party", [LEFT, LEFT, RESERVE]],
        ["The foes", [RIGHT, RESERVE, RIGHT, RIGHT]],
      ],
    );
    expect(quickSetup(aspects.battle, ["Wick", "Pip"], [], campaign().world).sides[0].entries).toEqual([
      { sheetId: "Wick", placement: {} },
      { sheetId: "Pip", placement: {} },
    ]);
  });
});

describe("a random line-up", () => {
  const game = {
    options: [],
    battle: { rules: { sheetKinds: ["kid"] } },
    sheetKinds: [
      { id: "coach" },
      {
        id: "kid",
        blank: () => ({}),
        extra: () => "extra",
        random: (dice, { options: _, ...context }) => ({ roll: dice.below(1000), ...context }),
      },
    ],
  };

  it("is a practice between starting builds of the kind that fights, with an owner for each side", () => {
    const { setup, sheets } = randomLineUp(game, seededDice(1), { sides: 3 });
    expect(setup).toEqual({
      title: "Simulation",
      practice: true,
      layout: null,
      sides: [0, 1, 2].map((side) => ({
        name: `Side ${side + 1}`,
        entries: [{ sheetId: `sheet${side}-0`, placement: null }],
      })),
    });
    expect(sheets[2]).toEqual(
      approvedSheet(
        "sheet2-0",
        "kid",
        { roll: expect.any(Number), starting: true, npc: false, extra: "extra" },
        { ownerId: "player2" },
      ),
    );
  });

  it("gives every side the same team only as a mirror", () => {
    const teams = (wishes) =>
      new Set(randomLineUp(game, seededDice(1), wishes).sheets.map(({ data }) => data.roll)).size;
    expect([teams(), teams({ mirror: true })]).toEqual([2, 1]);
  });

  it("is the sample of a game that has none: the GM's team against NPCs, in a battle that counts", () => {
    expect(sampleOf(game, GM, bareWorld(seededDice(1), {}))).toMatchObject([
      { type: "addSheet", sheet: { id: "id1", ownerId: "gm" } },
      { type: "addSheet", sheet: { id: "id2", ownerId: null } },
      { type: "start", id: "id3", kind: "battle", setup: { title: "A first battle", practice: false } },
    ]);
  });
});

describe("a gift", () => {
  const give = (gift, prepare) => {
    const made = campaign();
    made.sheets.push(trainer("Otto", "ben"));
    prepare?.(made);
    const table = made.open("gift", { by: "ana", toId: "Otto", item: null, ...gift });
    return {
      title: table.state.title,
      effects: table.play({ type: "approve" }).effects.slice(0, -1),
      needs: table.procedure.lapsing.needs(table.state),
    };
  };
  const news = (text, gmOnly = false) => [
    { type: "announce", text, link: { sheet: "Otto" }, gmOnly },
    { type: "notify", people: ["ben"], text, link: { sheet: "Otto" } },
  ];

  it("of a monster changes its owner and its character, and tells the table and the taker", () => {
    expect(give({ sheetId: "Wick" })).toEqual({
      title: "Gift: Wick goes to Otto",
      needs: ["Wick", "Otto"],
      effects: [
        {
          type: "changeSheet",
          id: "Wick",
          change: { ownerId: "ben", parentId: "Otto" },
          note: "Wick goes to Otto",
        },
        ...news("Wick goes to Otto."),
      ],
    });
  });

  it("is refused where the giver's kind carries nothing, or the giver lacks the item", () => {
    expect(() => give({ sheetId: "Wick", item: "Lantern" })).toThrow("Wick doesn't have Lantern.");
    expect(() => give({ sheetId: "Noémie", item: "Rope" })).toThrow("Noémie doesn't have Rope.");
  });

  it("of an item changes both sheets, and stays secret from a hidden giver", () => {
    const { effects } = give({ sheetId: "Noémie", item: "Lantern" }, (made) =>
      made.change("Noémie", { hidden: true }),
    );
    expect(effects.slice(0, 2).map(({ id, change }) => [id, change.data.items.length])).toEqual([
      ["Noémie", 0],
      ["Otto", 2],
    ]);
    expect(effects.slice(2)).toEqual(news("Noémie gives Lantern to Otto.", true));
  });
});

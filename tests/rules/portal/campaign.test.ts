import { describe, expect, it } from "vitest";
import { portal } from "@/lib/rules/portal";
import { ANA, BEN, GM, openDesk } from "@/tests/support/desk";
import { labels, texts, why } from "@/tests/support/in-short";
import { campaign } from "./campaign";
import { burn, character, damage, heal, item, modifier, move, onUser, passive, written } from "./fight";

const MODE = "Sword > Mode 0";
const reason = "Test";

const knowing = (...parts) => ({ moves: [move(9, ...parts)] });
const use = (desk, targetIds, more = {}, person = ANA) =>
  desk.deed("use", person, { sheetId: "marit", from: "mode", name: MODE, targetIds, ...more });

describe("portal.out-of-combat: a use from the sheet", () => {
  it("costs nothing, and is written on both sheets and in the news", () => {
    const desk = campaign(knowing(heal(3)), { hurt: 5, inventory: [item("Rope")] });
    const text = `Marit uses ${MODE} on Osei. Osei heals 3. (A flat 3; Health 8)`;
    expect(use(desk, ["osei", "osei"])).toEqual([
      text,
      `Sheet marit: ${text}`,
      `Sheet osei: ${text}`,
      `News: ${text} → marit`,
    ]);
    expect(desk.data("osei")).toMatchObject({ hurt: 2, inventory: [item("Rope")] });
  });

  it("leaves out what counts turns or moves energy, and tells the GM what is written", () => {
    const parts = [
      burn(1, 2),
      modifier("speed", 1),
      { kind: "drain", dice: "1" },
      { kind: "energize", dice: "1" },
      written("Glows"),
    ];
    expect(use(campaign(knowing(...parts)), ["osei"]).slice(0, 2)).toEqual([
      `Marit uses ${MODE} on Osei.`,
      `Tell gm: Marit's ${MODE}: Glows → marit`,
    ]);
  });

  it("on a hidden NPC is told to the GMs and on that sheet alone", () => {
    const [text, ...effects] = use(campaign(knowing(damage(1))), ["warden"], {}, GM);
    expect(effects).toEqual([
      "Sheet marit: Affected outside battle",
      `Sheet warden: ${text}`,
      `GM news: ${text} → marit`,
    ]);
  });

  it.each([
    [true, ["Tea", "Rope"]],
    [false, ["Tea", "Tea", "Rope"]],
  ])("of an item with used up %s leaves %j", (usedUp, left) => {
    const tea = item("Tea", null, { use: { move: { ...move(0, heal(2)), target: "self" }, usedUp } });
    const desk = campaign({ hurt: 3, inventory: [item("Tea"), tea, item("Rope")] });
    expect(use(desk, [], { from: "item", name: "Tea" })).toHaveLength(3);
    expect([desk.data("marit").hurt, desk.data("marit").inventory.map(({ name }) => name)]).toEqual([
      1,
      left,
    ]);
  });

  it.each([
    [knowing(heal(1)), ["osei"], {}, BEN, "You can act only for your own character."],
    [knowing(heal(1)), ["warden"], {}, ANA, "Pick a character who is in play."],
    [knowing(heal(1)), ["osei"], { sheetId: "nobody" }, ANA, "Pick a character who is in play."],
    [knowing(heal(1)), [], {}, ANA, "Pick who it is used on."],
    [knowing(heal(1)), ["osei", "marit"], {}, ANA, `${MODE} has one target.`],
    [knowing(heal(1)), ["osei"], { name: "Axe" }, ANA, "Axe has no translation from the GM yet."],
    [
      { inventory: [item("Tea", move(0, heal(1)))] },
      ["osei"],
      { from: "item", name: "Axe" },
      ANA,
      "Axe has no translation from the GM yet.",
    ],
    [
      knowing(),
      ["osei"],
      {},
      ANA,
      "The GM must mend this sheet in the workshop first. Add at least one effect.",
    ],
    [
      { moves: [{ ...move(0, damage(1)), target: "allies" }] },
      ["marit", "osei"],
      {},
      ANA,
      "Outside a battle, only the GM can deal damage to someone else's character.",
    ],
  ])("is refused with its cause (%#)", (marit, targets, more, person, cause) => {
    expect(use(campaign(marit), targets, more, person)).toContain(`: ${cause}`);
  });

  it("waits while its target is in a battle", () => {
    const desk = campaign(knowing(heal(1)));
    desk.battle([["osei"], ["warden"]]);
    expect(use(desk, ["osei"])).toBe("table.sides: Osei is in a battle. Wait until it is over.");
    expect(desk.panel("marit", ANA)).toEqual({
      gm: false,
      inBattle: false,
      options: desk.world.options,
      targets: [{ id: "marit", name: "Marit", health: 10, max: 10 }],
    });
    expect([desk.panel("osei", GM).inBattle, desk.panel("osei", GM).gm, desk.panel("osei", ANA)]).toEqual([
      true,
      true,
      null,
    ]);
  });

  it("is offered on those in play whom the user may see", () => {
    const desk = campaign();
    desk.change("osei", { status: "retired" });
    expect([ANA, GM].map((person) => desk.panel("marit", person).targets.map(({ id }) => id))).toEqual([
      ["marit"],
      ["marit", "warden"],
    ]);
  });

  it.each([
    ["a target that is Near Death", [damage(1)], {}, { hurt: 10 }, ["osei"], "Osei"],
    ["recoil while Near Death", [heal(1), onUser(damage(1))], { hurt: 10 }, {}, ["osei"], "Marit"],
    [
      "recoil after one's own blow",
      [damage(2), onUser(damage(1))],
      { hurt: 8 },
      {},
      ["marit", "osei"],
      "Marit",
    ],
    [
      "recoil after a blow that can't floor",
      [damage(1), onUser(damage(1))],
      { hurt: 8 },
      {},
      ["marit", "osei"],
      null,
    ],
    ["one hit on oneself", [damage(2), onUser(damage(1))], { hurt: 8 }, {}, ["marit"], null],
    [
      "flooring oneself and another",
      [damage(2), onUser(heal(0))],
      { hurt: 8 },
      { hurt: 8 },
      ["marit", "osei"],
      null,
    ],
    ["a hit of 0, and a user who isn't hit", [damage(0)], { hurt: 10 }, { hurt: 10 }, ["osei"], null],
  ])("portal.near-death: when careful, judges %s", (_, parts, marit, osei, targets, victim) => {
    const desk = campaign({ ...marit, moves: [{ ...move(0, ...parts), target: "allies" }] }, osei);
    if (parts.some(({ kind, onUser }) => kind === "heal" && onUser)) desk.world.dice.faces.push(1);
    expect(use(desk, targets, { careful: true }, GM)).toEqual(
      victim
        ? `portal.near-death: ${MODE} may kill ${victim}: any damage is fatal Near Death.`
        : expect.any(Array),
    );
  });

  it("portal.recovery: makes players allies, and NPCs their enemies", () => {
    const desk = campaign({ moves: [{ ...move(0, damage(10)), target: "enemies" }] });
    use(desk, ["osei", "warden"], {}, GM);
    expect([desk.data("osei").friendlyFire, desk.data("warden").friendlyFire]).toEqual([true, false]);
    use(desk, ["osei"], {}, GM);
    expect(desk.world.sheet("osei").status).toBe("dead");
  });
});

describe("portal.recovery: a rest", () => {
  it("fills health, and grows only those whom an enemy left Near Death", () => {
    const desk = campaign({ hurt: 10, speed: 7, stamina: 13 }, { hurt: 10, friendlyFire: true });
    const marit = "Marit rests. Marit recovers from Near Death. Health rises from 10 to 12.";
    const osei = "Osei rests. Osei recovers, but gains nothing: the Near Death came from their own side.";
    expect(desk.deed("rest", GM, { sheetIds: ["marit", "osei", "warden"] })).toEqual([
      `${marit} ${osei} Warden rests.`,
      ...[`Sheet marit: ${marit}`, `News: ${marit} → marit`, `Sheet osei: ${osei}`, `News: ${osei} → osei`],
      ...["Sheet warden: Warden rests.", "GM news: Warden rests. → warden"],
    ]);
    expect([desk.data("marit"), desk.data("osei")]).toMatchObject([
      { hurt: 2, stats: { health: 12 } },
      { hurt: 0, friendlyFire: false },
    ]);
    expect(desk.deed("rest", GM, { sheetIds: ["nobody"] })).toBe(
      "portal.character: Pick a character who is in play.",
    );
  });
});

describe("portal.out-of-combat: a battle and the sheets", () => {
  function begun(desk, sides = [["marit"], ["osei"]], more = {}) {
    const table = desk.battle(sides, more);
    table.play({ type: "begin" });
    return table;
  }
  const end = (table) => table.play({ type: "diplomacy", words: "Enough" });

  it("starts from the sheet's health, and at full health in practice", () => {
    const health = (practice) =>
      begun(campaign({ hurt: 4 }), undefined, { practice }).state.combatants[0].health;
    expect([health(false), health(true)]).toEqual([6, 10]);
  });

  it("keeps out a sheet whose effects are broken, and an NPC that has dropped", () => {
    expect(campaign(knowing()).battle([["marit"], ["osei"]])).toBe(
      "portal.translation: Mend Marit in the workshop first. Add at least one effect.",
    );
    const desk = campaign({}, {}, { npcsNearDeath: "off" });
    desk.change("warden", { data: character("Warden", { hurt: 10 }) });
    expect(desk.battle([["marit"], ["warden"]])).toBe(
      "portal.near-death: Warden has dropped. Give them a rest on their sheet first.",
    );
  });

  it("in the lobby has the named things, and no effect or diplomacy yet", () => {
    const things = [
      { name: " ", description: "" },
      { name: "Urn", description: "" },
    ];
    const table = campaign().battle([["marit"], ["osei"]], { layout: { things } });
    expect(table.view().board.things).toEqual([things[1]]);
    expect(labels(table.offers()).filter((label) => /effect|diplomacy|position|Talk/.test(label))).toEqual([
      "Set a position",
    ]);
  });

  it("says who has grown, died, or gained or lost items", () => {
    const tea = item("Tea", move(0, heal(3)));
    const desk = campaign(
      { hurt: 10, speed: 11, stamina: 7, inventory: [tea], moves: [move(0, damage(1))] },
      { hurt: 10 },
    );
    const things = [{ name: "Urn", description: "" }];
    desk.add("pal", "character", character("Pal", { speed: 20 }), { ownerId: "cy" });
    const table = begun(desk, [["marit", "pal"], ["osei"]], { layout: { things } });
    desk.world.dice.faces.push(2);
    for (const command of [
      { type: "grab", thing: "0" },
      { type: "finish" },
      { type: "item", item: "0", target: "c1" },
      { type: "technique", mode: 0, target: "c3" },
    ])
      table.play(command);
    const { settlement, ending } = table.view();
    expect(settlement).toEqual([
      "Marit keeps 3 of 12 health, and has grown to Health 12, Speed 11, Stamina 7.",
      "Pal keeps 10 of 10 health.",
      "Osei is dead, and the sheet is closed.",
    ]);
    expect(ending.spoils.map(({ who, tone, text }) => `${who} ${tone}: ${text}`)).toEqual([
      ...["c1 gain: +2 Health", "c1 loss: 3 of 12 health", "c1 loss: −1 item"],
      ...["c2 plain: 10 of 10 health", "c2 gain: +1 item", "c3 loss: Dead"],
    ]);
    expect(ending.onward.advice).toMatch("Health and items carry over.");
    desk.change("pal", { hidden: true });
    expect(table.view().ending.spoils).toHaveLength(5);
    desk.change("marit", { data: { ...desk.data("marit"), stats: { health: 20, speed: 1, stamina: 7 } } });
    table.play({ type: "confirm" });
    expect(desk.data("marit")).toMatchObject({
      stats: { health: 22, speed: 1, stamina: 7 },
      hurt: 9,
      inventory: [],
    });
  });

  it("keeps one on its feet whose Health the GM has lowered, and one at 0 Near Death", () => {
    const desk = campaign({ hurt: 8 }, { hurt: 10 });
    const table = begun(desk);
    end(table);
    for (const [id, health] of [
      ["marit", 5],
      ["osei", 20],
    ])
      desk.change(id, { data: { ...desk.data(id), stats: { health, speed: 10, stamina: 10 } } });
    table.play({ type: "confirm" });
    expect([desk.data("marit").hurt, desk.data("osei").hurt]).toEqual([4, 20]);
  });

  it.each([
    [{ info: "Tall", stats: { health: 11, speed: 1, stamina: 1 } }, []],
    [{ hurt: 1 }, ["their health"]],
    [{ inventory: [item("Rope")] }, ["their Inventory"]],
  ])("knows what of %j its result would write over", (edit, lost) => {
    const sheet = campaign().world.sheet("marit");
    expect(
      portal.battle.rules.settling.overwrites(sheet, { ...sheet, data: { ...sheet.data, ...edit } }),
    ).toEqual(lost);
  });

  it("table.sides: takes one back as it left, unless it has died or dropped", () => {
    const desk = campaign({}, { hurt: 10 });
    const table = begun(desk, [["marit"], ["osei"], ["warden"]]);
    const join = { type: "join", sheet: "osei", side: "s2", copies: 1 };
    table.play({ type: "set", who: "c2", what: "health", value: 4, reason });
    table.play({ type: "leave", who: "c2" });
    table.play(join);
    expect(table.state.combatants[3]).toMatchObject({ name: "Osei", health: 4 });
    const { bar } = portal.battle.rules.comeback;
    expect(["dead", "dropped", "fled"].map((fate) => why(bar({ name: "Osei", fate })))).toEqual([
      "portal.death: Osei has died in this battle.",
      "portal.near-death: Osei has dropped in this battle.",
      undefined,
    ]);
  });

  it.each([
    [20, "c2"],
    [5, "c2"],
    [9, "c3"],
  ])("table.sides: after a newcomer of Speed %i joins, %s is next", (speed, next) => {
    const desk = campaign({}, { speed: 8 });
    desk.change("warden", {
      data: character("Warden", { speed, passives: [{ ...passive([written("Roars")]), moment: "start" }] }),
    });
    const table = begun(desk);
    table.play({ type: "join", sheet: "warden", side: "s2", copies: 1 });
    table.play({ type: "rest" });
    expect([table.state.board.turn.who, table.state.board.notes]).toEqual([next, ["Warden's Hide: Roars"]]);
  });

  it("fetches a translation in mid-turn, but changes none once all are made", () => {
    const desk = campaign({ moves: [null] }, { moves: [move(1, heal(1))] });
    const table = begun(desk);
    for (const sheetId of ["marit", "osei"])
      desk.deed("translate", GM, { sheetId, technique: "Sword", mode: "Mode 0", move: move(2, heal(1)) });
    table.play({ type: "refresh" });
    expect(texts(table).at(-1)).toBe("Marit's Techniques are brought up to date from the workshop.");
    table.play({ type: "rest" });
    expect(table.state.combatants.map(({ modes }) => modes[0].move.cost)).toEqual([2, 1]);
  });

  it("names what the odds leave out, once each", () => {
    const text = [heal(1), written("Glows")];
    const sheet = campaign({
      moves: [move(0, heal(1)), move(0, ...text), null],
      inventory: [item("Tea", move(0, heal(1))), item("Wand", move(0, ...text)), item("Rope"), item("Rope")],
      passives: [passive([heal(1)]), { ...passive([], [{ name: "Arm", parts: text }]), name: "Joints" }],
    }).world.sheet("marit");
    expect(portal.battle.rules.simulation.leftOut([sheet])).toEqual([
      "The written effect of Marit's Sword > Mode 1",
      "Marit's Sword > Mode 2, which has no translation",
      "The written effect of Marit's Wand",
      "Marit's Rope, which has no effect",
      "The written effect of Marit's Joints",
    ]);
  });
});

describe("Portal's sample", () => {
  it("is a battle that counts, of the GM's two against an NPC, with one Mode left to translate", () => {
    const desk = openDesk(portal);
    desk.commit(portal.sample(GM, desk.world));
    const { combatants, practice, board } = desk.tables[0].state;
    const sheets = combatants.map(({ sheetId }) => desk.world.sheet(sheetId));
    expect(sheets.map(({ ownerId, hidden, veteran }) => [ownerId, hidden || veteran])).toEqual([
      ["gm", false],
      ["gm", false],
      [null, false],
    ]);
    expect([practice, board.things.length]).toEqual([false, 2]);
    expect(desk.load("workshop", GM).characters.map(({ waiting }) => waiting)).toEqual([1, 0, 0]);
  });
});

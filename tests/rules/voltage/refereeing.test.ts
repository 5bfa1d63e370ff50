import { describe, expect, it } from "vitest";
import { diceFrom } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { voltage } from "@/lib/rules/voltage";
import {
  checkLayout,
  placedWithout,
  placeName,
  terrainOf,
  withoutField,
} from "@/lib/rules/voltage/battle/layout";
import { GYM, PRESETS } from "@/lib/rules/voltage/battle/presets";
import { atAnn, atBob, BLUE, duel, fight, GM, LAYOUT, lobby, move, RED } from "./support";

const BENCH = { at: "reserve" };
const OVERRIDES = ["Set a stat", "Set a condition", "Move a token", "Reveal a secret", "Open or close a way"];
const listed = ({ options }) => options.map(({ label }) => label);
const fell = (battle, who) => battle.override({ type: "setStat", who, stat: "hp", value: 0 });
const said = ({ events }) => events[0].text.replace(/^Override: (.*)\. Reason: The story$/, "$1");

describe("table.override: what the GM is offered", () => {
  const offered = (battle) => OVERRIDES.filter((label) => battle.offer(label, GM));
  const about = (battle, label, index = 0) => battle.offer(label, GM).fields[0].options[index].next;

  it("follows the board and the phase", () => {
    const battle = duel({}, {}, { layout: GYM.layout });
    expect([offered(duel()), offered(battle)]).toEqual([OVERRIDES, OVERRIDES.slice(0, 4)]);
    fell(battle, "Bob");
    expect([offered(battle), battle.table.offers(RED)]).toEqual([["Set a stat"], []]);
  });

  it("is about anyone for a stat or a place, and otherwise about those who are up", () => {
    const battle = fight([{ Ann: {}, Abe: BENCH }, { Bob: {} }]);
    expect(OVERRIDES.slice(0, 4).map((label) => listed(battle.offer(label, GM).fields[0]).join())).toEqual([
      "Ann,Abe,Bob",
      "Ann,Bob",
      "Ann,Abe,Bob",
      "Ann,Bob",
    ]);
    expect(listed(about(battle, "Move a token")[0]).slice(-3)).toEqual([
      "Ford (River)",
      "Mouth (Cave)",
      "In reserve",
    ]);
    expect(about(battle, "Reveal a secret").map(listed)).toEqual([
      ["Its types", "Its Active Moves", "Its Weaknesses", "Its Resistances"],
      ["blue"],
    ]);
  });

  it("starts a stat where it stands, and lets it reach a boosted maximum", () => {
    expect(about(duel({ damage: { hp: 3 } }), "Set a stat")[0].options[0]).toMatchObject({
      label: "HP",
      detail: "7 of 10",
      next: [{ min: 0, max: 202, initial: 7 }],
    });
  });

  it("has for each condition what it could be just now", () => {
    const battle = fight([
      { Ann: {}, Abe: { at: "f1a2" } },
      { Bob: {}, Bea: {}, Far: { at: "f2a1" } },
    ]);
    battle.use(atBob);
    fell(battle, "Bea");
    const values = (index) =>
      about(battle, "Set a condition", index)[0].options.map(
        ({ label, next }) => `${label}: ${listed(next[0]).join(", ")}`,
      );
    expect(values(0)).toEqual([
      "Trapped: Trap it, Clear it",
      "Locked: Lock Tackle, Clear it",
      "Taunted: By Abe, By Bob, Clear it",
      "Defending: Abe, Bob, Clear it",
      "Guarding: The way to River, The way to Cave, Clear it",
    ]);
    expect(values(1)[1]).toBe("Locked: Clear it");
  });

  it("opens a closed way and closes an open one", () => {
    const battle = duel({}, {}, { layout: { ...LAYOUT, closed: ["f1-f3", "f2-f3"] } });
    const toggle = (way) => said(battle.override({ type: "toggleWay", way }));
    expect(["f1-f2", "f1-f3"].map(toggle)).toEqual([
      "the way between Meadow and River is closed",
      "the way between Meadow and Cave is opened",
    ]);
    expect(listed(battle.offer("Open or close a way", GM).fields[0])).toEqual([
      "Open: Meadow and River",
      "Close: Meadow and Cave",
      "Open: River and Cave",
    ]);
  });

  it("voltage.plot-wager: may name a wager that was won in this battle, and in no other", () => {
    const battle = duel();
    const win = (id, key) => ({ id, data: { trainer: "Noémie", attempt: id, battle: key } });
    expect(battle.offer("Set a stat", GM).fields).toHaveLength(2);
    battle.world.records = () => [win("Leap", battle.table.id), win("Dive", "another")];
    expect(battle.offer("Set a stat", GM).fields[1]).toMatchObject({
      initial: "none",
      options: [
        { value: "none", label: "No" },
        { value: "Leap", label: "Noémie's wager “Leap”" },
      ],
    });
    expect(battle.table.view(RED).board.wagers).toEqual([]);
    const trap = (wager) =>
      battle.override({ type: "setCondition", who: "Bob", condition: "trapped", to: "on", wager });
    expect([trap("Leap"), trap("none")].map((outcome) => [said(outcome), outcome.events[0].rules])).toEqual([
      ["Bob is Trapped, won by Noémie's wager “Leap”", ["table.override", "voltage.plot-wager"]],
      ["Bob is Trapped", ["table.override"]],
    ]);
  });
});

describe("table.override: what is done", () => {
  it.each([
    [{ type: "setStat", who: "Abe", stat: "speed", value: 3 }, "a reserve's Speed is set"],
    [{ type: "place", who: "Abe", arena: "reserve" }, "a reserve goes into reserve"],
    [{ type: "place", who: "Abe", arena: "f2a1" }, "Abe is moved to Bank (River)"],
    [{ type: "setCondition", who: "Ann", condition: "locked", to: "on" }, "Ann has Tackle Locked"],
    [{ type: "setCondition", who: "Ann", condition: "defending", to: "Bob" }, "Ann defends Bob"],
    [{ type: "setCondition", who: "Ann", condition: "tauntedBy", to: "Bob" }, "Ann is taunted by Bob"],
    [{ type: "setCondition", who: "Ann", condition: "guarding", to: "f3" }, "Ann Guards the way to Cave"],
    [{ type: "setCondition", who: "Ann", condition: "tauntedBy", to: "off" }, "Ann is no longer Taunted"],
    [{ type: "reveal", who: "Ann", secret: "weak", side: "s2" }, "blue learns Ann's Weaknesses"],
  ])("%j is logged as “%s”", (command, words) => {
    const battle = fight([{ Ann: {}, Abe: BENCH }, { Bob: {} }]);
    battle.use(atBob);
    expect(said(battle.override(command))).toBe(words);
  });

  it("makes a Pokémon faint only when its HP falls to 0 on the board", () => {
    const battle = fight([{ Ann: {}, Abe: {}, Amy: BENCH }, { Bob: {} }]);
    const faints = ([who, stat, value]) =>
      battle.override({ type: "setStat", who, stat, value }).events.some(({ note }) => note === "faint");
    expect(
      [
        ["Abe", "speed", 0],
        ["Abe", "hp", 1],
        ["Amy", "hp", 0],
        ["Abe", "hp", 0],
        ["Abe", "hp", 0],
      ].map(faints),
    ).toEqual([false, false, false, true, false]);
  });

  it("takes back only the vacancy of one that is revived", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Bea: { at: "f1a2" }, Ben: BENCH, Bud: BENCH }]);
    for (const who of ["Bob", "Bea"]) fell(battle, who);
    battle.override({ type: "setStat", who: "Bea", stat: "hp", value: 1 });
    expect(battle.table.state.board.vacancies).toMatchObject([{ seat: "s2-blue", arena: "f1a1" }]);
  });

  it.each([
    ["Ann", "f1a2", "Shift"],
    ["Ann", "f1a1", "Disengage"],
    ["Abe", "f1a2", "Disengage"],
  ])("with %s moved to %s, lets Ann %s", (who, arena, label) => {
    const battle = fight([{ Ann: {}, Abe: {} }, { Bob: {} }]);
    battle.override({ type: "place", who, arena });
    expect(battle.offer(label)).toBeDefined();
  });

  it("voltage.faint: has a side with nobody on the board send a reserve to where its last one fell", () => {
    const battle = fight([{ Ann: {} }, { Bob: { at: "f2a1" }, Bea: { at: "f2a2" } }]);
    fell(battle, "Bob");
    battle.override({ type: "place", who: "Bea", arena: "reserve" });
    expect(battle.table.view().board.vacancy).toBeNull();
    battle.pass();
    expect(battle.table.view().board.vacancy).toMatchObject({ seat: "s2-blue", arena: "f2a1" });
  });

  it("voltage.covering: keeps what hangs on a Pokémon while it stays in its Field", () => {
    const after = (arena) => {
      const battle = fight([
        { Ann: {}, Abe: {} },
        { Bob: {}, Bea: {} },
      ]);
      for (const [who, condition, to] of [
        ["Abe", "defending", "Ann"],
        ["Bob", "tauntedBy", "Ann"],
        ["Ann", "guarding", "f3"],
        ["Bea", "defending", "Bob"],
        ["Bea", "tauntedBy", "Abe"],
      ])
        battle.override({ type: "setCondition", who, condition, to });
      battle.override({ type: "place", who: "Ann", arena });
      const [ann, abe, bob, bea] = battle.table.state.combatants;
      return [abe.defending?.ward, bob.tauntedBy, ann.guarding, bea.defending.ward, bea.tauntedBy];
    };
    expect([after("f1a2"), after("f2a1")]).toEqual([
      ["c1", "c1", "f3", "c3", "c2"],
      [undefined, null, null, "c3", "c2"],
    ]);
  });
});

describe("table.sides: one who comes back", () => {
  const back = { type: "join", sheet: "Bob", side: "s2", copies: 1, arena: "reserve" };
  function without(prepare) {
    const battle = fight([{ Ann: {} }, { Bob: {}, Bea: {} }]);
    prepare(battle);
    battle.play({ type: "leave", who: "Bob" });
    return battle;
  }

  it("has its damage and what was seen of it, but no conditions", () => {
    const { table } = without((battle) => {
      battle.use(atBob);
      battle.use(atAnn);
      battle.act("Trip", atBob);
    });
    expect(table.play(back).state.combatants[3]).toMatchObject({
      stats: { hp: 8 },
      used: [0],
      hitBy: ["Normal"],
      lastMove: "Tackle",
      trapped: false,
      tookPart: true,
      arena: null,
    });
  });

  it("stays out if it had fainted", () => {
    expect(without((battle) => fell(battle, "Bob")).table.attempt(back)).toEqual(
      refuse("voltage.faint", "Bob has fainted in this battle."),
    );
  });
});

describe("voltage.experience: a result", () => {
  function won() {
    const battle = fight([
      { Ann: { damage: { attack: 1 } }, Abe: {}, Amy: { ...BENCH, damage: { hp: 1 } } },
      { Wild: { owner: null } },
    ]);
    fell(battle, "Wild");
    return battle.table;
  }

  it("says who earns and who stays hurt, of those who were on the board", () => {
    const { settlement, ending } = won().view();
    expect(settlement).toEqual([
      "Ann and Abe each earn 1 Experience, unless the GM changes it.",
      "Ann stays down 1 At until it rests.",
      "Wild stays down 10 HP until it rests.",
    ]);
    expect(ending.spoils.map(({ who, tone, text }) => `${who} ${tone} ${text}`)).toEqual([
      "c1 gain +1 Experience",
      "c2 gain +1 Experience",
      "c1 loss Down 1 At",
      "c4 loss Down 10 HP",
    ]);
    expect(ending.onward.advice).toContain("Downtime");
  });

  it.each([
    [{}, ["Ann earns 1 Experience, unless the GM changes it."]],
    [{ owner: null }, []],
  ])("with one Pokémon of %j is %j", (ann, lines) => {
    const battle = duel(ann, { owner: null });
    battle.override({ type: "end", winner: "none" });
    expect(battle.table.view().settlement).toEqual(lines);
  });

  it("pays what the GM answers, and writes only the damage that is new", () => {
    const table = won();
    expect(table.offers(GM).find(({ command }) => command.type === "confirm").fields[0]).toEqual({
      kind: "number",
      name: "experience-c1",
      label: "Experience for Ann",
      min: 0,
      max: 99,
      initial: 1,
    });
    expect(table.play({ type: "confirm", "experience-c1": 3, "experience-c2": 0 }).effects).toMatchObject([
      {
        type: "pay",
        currency: "experience",
        from: "bank",
        to: "sheet:Ann",
        amount: 3,
        reason: "Took part in “Test”",
        rule: "voltage.experience",
      },
      { type: "changeSheet", id: "Wild", note: "Fought in “Test”", change: { data: { damage: { hp: 10 } } } },
    ]);
    expect(table.state.spoils.map(({ text }) => text)).toEqual(["+3 Experience", "Down 1 At", "Down 10 HP"]);
  });

  it("has no earners before the end, and no turn or conditions after it", () => {
    const battle = duel();
    battle.act("Trip", atBob);
    expect(battle.table.view().board.earners).toEqual([]);
    battle.override({ type: "end", winner: "none" });
    expect([battle.table.view().board.turn, battle.get("Bob").trapped]).toEqual([null, false]);
  });
});

describe("voltage.testing: a foe's view", () => {
  it("counts the reserves that it hasn't met, and numbers none of the Moves that it has seen", () => {
    const battle = fight([{ Ann: { moves: [move("Ranged"), move()] }, Abe: BENCH, Amy: BENCH }, { Bob: {} }]);
    battle.use(atBob, 1);
    expect([RED, BLUE].map((viewer) => battle.table.view(viewer).board.unseen)).toEqual([{}, { s1: 2 }]);
    expect(battle.seen(BLUE, "Ann").moves).toEqual([{ ...move(), index: -1, active: true }]);
    expect(battle.seen(RED, "Bob").neutral).toEqual(["Normal"]);
  });

  it("learns no type from a Harassing Move, which has no STAB", () => {
    const types = (used) => {
      const battle = duel({ moves: [used] });
      while (battle.round() < 3) {
        battle.use(atBob);
        battle.pass();
      }
      return battle.seen(BLUE, "Ann").types;
    };
    expect([
      types(move("Harassing", { type: "Steel", stat: "speed" })),
      types(move(null, { type: "Steel" })),
    ]).toEqual([[], ["Steel"]]);
  });
});

describe("voltage.board", () => {
  const field = (name, ...arenas) => ({ name, arenas });

  it.each([
    [[field("A", "x"), field(" ", "x")], "Give every Field a name."],
    [[field("A", "x"), field(" A ", "y")], "Two Fields are called “A”."],
    [[field("A", "x", " ")], "Give every Arena of A a name."],
    [[field("A", "x", "y", " x")], "Two Arenas of A are called “x”."],
    [[field("A", "x"), field("B", "x")], undefined],
  ])("of %j: %s", (fields, sentence) =>
    expect(checkLayout({ fields })).toEqual(sentence && refuse("voltage.board", sentence)),
  );

  it("keeps only the closed ways that exist, and names an Arena's Field only among several", () => {
    expect(terrainOf({ ...LAYOUT, closed: ["f1-f4", "f2-f3"] }).closed).toEqual(["f2-f3"]);
    expect([LAYOUT, GYM.layout].map((layout) => placeName(terrainOf(layout), "f1a2"))).toEqual([
      "Oak (Meadow)",
      "Center ring",
    ]);
    expect(withoutField({ ...LAYOUT, closed: ["f1-f2", "f1-f3"] }, 1)).toEqual({
      fields: [LAYOUT.fields[0], LAYOUT.fields[2]],
      closed: ["f1-f2"],
    });
  });

  it.each([
    [[0], "f1a2"],
    [[1], ""],
    [[2], "f2a2"],
    [[1, 0], "f2a1"],
    [[1, 1], ""],
    [[1, 2], "f2a2"],
    [[0, 0], "f2a2"],
  ])("without the Field and Arena at %j, has one from f2a2 in %j", (gone, arena) => {
    expect(
      [{ arena: "f2a2" }, { arena: "reserve" }].map((placement) => placedWithout(placement, ...gone).arena),
    ).toEqual([arena, "reserve"]);
  });

  it("has sound presets, and names its Fields for their backdrops", () => {
    expect(PRESETS.map(({ layout }) => [checkLayout(layout), terrainOf(layout).closed.length])).toEqual(
      [0, 0, 0, 1].map((closed) => [undefined, closed]),
    );
    expect(voltage.battle.rules.fieldNames(lobby([{ Ann: {} }, { Bob: {} }]).table.state)).toEqual([
      "Meadow",
      "River",
      "Cave",
    ]);
  });

  it("at random has two of a team of up to three on it, and by default the sides at opposite ends", () => {
    const { board, simulation } = voltage.battle.rules;
    const [lowest, highest] = [diceFrom(() => 0), diceFrom((bound) => bound - 1)];
    expect([0, 1, 2].map((index) => board.randomLayout(highest).place(0, index).arena)).toEqual([
      "f3a2",
      "f3a2",
      "reserve",
    ]);
    expect([0, 1, 2].map((side) => board.quickPlacement(side).arena)).toEqual(["f1a1", "f1a3", "f1a1"]);
    expect([lowest, highest].map((dice) => simulation.randomTeam(dice).length)).toEqual([1, 3]);
  });
});

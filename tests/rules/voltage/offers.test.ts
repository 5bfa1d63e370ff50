import { describe, expect, it } from "vitest";
import { refuse } from "@/lib/rules/core/refusal";
import { gistOf } from "@/lib/rules/voltage/battle/forecast";
import { TYPE_COLORS } from "@/lib/rules/voltage/vocabulary";
import { atAnn, atBob, BLUE, duel, fight, LAYOUT, lobby, move, RED, SPECTATOR } from "./support";

const ACTIONS = ["Taunt", "Defend", "Watch", "Push", "Throw", "Trip", "Distract", "Guard"];
const MEADOW = { layout: { fields: [LAYOUT.fields[0]], closed: [] } };
const [OAK, FORD, CAVE, BENCH] = ["f1a2", "f2a2", "f3a1", "reserve"].map((at) => ({ at }));
const TRAPPED = refuse("voltage.trapping", "Ann is Trapped for this turn.");

const labels = (battle, viewer = RED) =>
  battle.table.offers(viewer).flatMap(({ label, aside }) => (aside ? [] : label));
const first = (battle, label, viewer?) => battle.offer(label, viewer).fields[0];
const listed = ({ options }) => options.map(({ label }) => label);
const afflict = (battle, who, condition, to = "on") =>
  battle.override({ type: "setCondition", who, condition, to });

describe("voltage.shift: a turn offers", () => {
  it("its Moves, its ways to move and the eight actions, to its own seat alone", () => {
    const battle = fight([{ Ann: {}, Abe: BENCH }, { Bob: OAK }]);
    const groups = Object.fromEntries(battle.table.offers(RED).map(({ label, group }) => [label, group]));
    expect(labels(battle)).toEqual(["Tackle", "Shift", "Change Field", "Swap", "End turn", ...ACTIONS]);
    expect(groups).toMatchObject({
      Tackle: "Moves",
      Shift: "Position",
      "Change Field": "Position",
      Swap: "Position",
      "End turn": "Position",
      Trip: "Other actions",
    });
    expect([labels(battle, BLUE), labels(battle, SPECTATOR)]).toEqual([[], []]);
    expect(battle.offer("Tackle")).toMatchObject({
      seat: "s1-red",
      decision: "turn:1",
      tint: TYPE_COLORS.Normal,
    });
  });

  it("no swap without a reserve of its own, and no crossing on a board of one Field", () => {
    expect(labels(fight([{ Ann: {} }, { Bob: OAK, Bea: BENCH }], MEADOW))).toEqual([
      "Tackle",
      "Shift",
      "End turn",
      ...ACTIONS,
    ]);
  });

  it("the other Arenas of its Field, each lit on the board", () => {
    expect(duel({}, OAK).offer("Shift")).toMatchObject({
      direct: true,
      detail: "Go to another Arena of this Field.",
      fields: [
        { label: "To", options: [{ value: "f1a2", label: "Oak", spot: "arena:f1a2" }, { value: "f1a3" }] },
      ],
    });
    expect(duel(CAVE).offer("Shift").disabled).toEqual(refuse("voltage.shift", "Cave has no other Arena."));
  });

  it("after a Move only a Shift or the end, as the same turn", () => {
    const battle = duel({ moves: [move("Ranged")] }, OAK);
    expect(battle.table.waitingOn()).toEqual([
      { id: "turn:1", seat: "s1-red", prompt: "Choose Ann's action" },
    ]);
    battle.use(atBob);
    expect(labels(battle)).toEqual(["Shift", "End turn"]);
    expect(battle.table.waitingOn()).toEqual([
      {
        id: "turn:2",
        seat: "s1-red",
        prompt: "Shift Ann, or end its turn",
        sameTurn: true,
        finish: { type: "pass" },
      },
    ]);
  });

  it("after a Shift no second one, and nothing that takes the whole turn", () => {
    const battle = fight([{ Ann: {}, Abe: BENCH }, { Bob: OAK }]);
    battle.shift("f1a3");
    const whole = "That takes the whole turn, and Ann has Shifted.";
    expect(["Shift", "Change Field", "Swap", "Tackle"].map((label) => battle.offer(label).disabled)).toEqual([
      refuse("voltage.shift", "Ann has already Shifted this turn."),
      refuse("voltage.change-field", whole),
      refuse("voltage.faint", whole),
      refuse("voltage.reach", "Bob is in another Arena. Ann has already Shifted this turn."),
    ]);
    expect(battle.table.waitingOn()).toEqual([
      { id: "turn:2", seat: "s1-red", prompt: "Choose Ann's action", sameTurn: true },
    ]);
  });

  it("voltage.disengage: beside a foe, a way out that takes the turn", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Bea: OAK }]);
    expect(battle.offer("Disengage")).toMatchObject({
      detail: "Get away from Bob. It takes the turn.",
      disabled: undefined,
    });
    expect(battle.offer("Change Field").disabled).toEqual(
      refuse("voltage.change-field", "Ann must Disengage from Bob first."),
    );
    expect(first(battle, "Tackle").options[1].disabled.refused).toBe(
      "Bea is in another Arena. Ann started beside Bob, so leaving takes its turn.",
    );
  });

  it("voltage.change-field: each Arena beyond an open way, and who Guards it", () => {
    const battle = duel({}, FORD);
    battle.pass();
    battle.act("Guard", { field: "f1" });
    battle.pass();
    expect(battle.offer("Change Field")).toMatchObject({ direct: true, detail: "It takes the whole turn." });
    const guarded = "Bob Guards the way: you would end in Ford.";
    expect(first(battle, "Change Field").options.map(({ label, detail }) => [label, detail])).toEqual([
      ["Bank (River)", guarded],
      ["Ford (River)", guarded],
      ["Mouth (Cave)", undefined],
    ]);
    expect(first(battle, "Guard")).toMatchObject({
      label: "Guard the way to",
      options: [{ value: "f2", label: "River" }, { value: "f3" }],
    });
  });

  it("voltage.board: neither a crossing nor a Guard where every way is closed", () => {
    const battle = duel({}, OAK, { layout: { ...LAYOUT, closed: ["f1-f2", "f1-f3"] } });
    expect(["Change Field", "Guard"].map((label) => battle.offer(label).disabled)).toEqual([
      refuse("voltage.board", "Every way out of Meadow is closed."),
      refuse("voltage.guard", "No way leads out of this Field."),
    ]);
  });

  it("voltage.faint: its reserves with their health, to swap in or to replace it", () => {
    const battle = fight([
      { Ann: {}, Abe: { ...BENCH, damage: { hp: 3 } }, Amy: BENCH },
      { Bob: { attack: 12 } },
    ]);
    expect(first(battle, "Swap")).toMatchObject({
      label: "Send out",
      options: [{ label: "Abe", detail: "Ditto, 7 of 10 HP" }, { label: "Amy" }],
    });
    battle.pass();
    battle.use(atAnn);
    battle.pass();
    expect([labels(battle), labels(battle, BLUE)]).toEqual([["Send out Abe", "Send out Amy"], []]);
    expect(battle.offer("Send out Abe")).toMatchObject({
      group: "Reserves",
      detail: "Ditto, 7 of 10 HP. It enters Grass, and acts from the next round.",
    });
    expect(battle.table.waitingOn()).toEqual([
      { id: "replace:3", seat: "s1-red", prompt: "Send out a reserve" },
    ]);
    battle.table.timeOut();
    expect([battle.get("Abe").arena, battle.get("Amy").arena]).toEqual(["f1a1", null]);
  });
});

describe("a barred Move says why", () => {
  it("voltage.trapping: for all that causes a Shift, unless the Field has one Arena", () => {
    const moves = ["Mobile", "Powerful", "Offensive", "Ranged"].map((style) => move(style));
    const barred = (place) => {
      const battle = duel({ moves, ...place }, place);
      afflict(battle, "Ann", "trapped");
      return Object.fromEntries(
        battle.table
          .offers(RED)
          .flatMap(({ label, disabled }) =>
            disabled?.rule === "voltage.trapping" ? [[label, disabled]] : [],
          ),
      );
    };
    const shifting = ["Mobile", "Powerful", "Offensive", "Push", "Throw"].map((name) => [
      name,
      refuse("voltage.trapping", `Ann is Trapped, and ${name} causes a Shift.`),
    ]);
    expect(barred({})).toEqual({
      ...Object.fromEntries(shifting),
      Disengage: TRAPPED,
      "Change Field": TRAPPED,
    });
    expect(barred(CAVE)).toEqual({ "Change Field": TRAPPED });
  });

  it("voltage.locking and voltage.active-moves", () => {
    const battle = duel({ moves: [..."ABCDE"].map((name) => move(null, { name })) }, { hp: 100 });
    for (const index of [0, 1, 2, 3]) {
      battle.use(atBob, index);
      battle.pass();
    }
    afflict(battle, "Ann", "locked");
    expect([..."CDE"].map((name) => battle.offer(name).disabled)).toEqual([
      undefined,
      refuse("voltage.locking", "D is Locked for this turn."),
      refuse("voltage.active-moves", "Ann already has 4 Active Moves in this battle."),
    ]);
    expect(battle.offer("E").detail).toBe("Normal · Physical");
  });

  it("voltage.reach: by the taunter, or else by the nearest", () => {
    const battle = fight([{ Ann: {} }, { Far: FORD, Bob: OAK, Bea: { at: "f1a3" } }]);
    afflict(battle, "Ann", "trapped");
    expect(battle.offer("Tackle").disabled.refused).toMatch(/^Bob is in another Arena/);
    afflict(battle, "Ann", "tauntedBy", "Bea");
    expect(battle.offer("Tackle").disabled.refused).toMatch(/^Bea is in another Arena/);
    afflict(battle, "Ann", "trapped", "off");
    expect(first(battle, "Tackle").options[1].disabled).toEqual(
      refuse("voltage.covering", "Ann is taunted, and must aim at Bea."),
    );
    expect(duel({}, FORD).offer("Tackle").disabled).toEqual(
      refuse("voltage.reach", "Bob is in another Field."),
    );
  });

  it("voltage.reach: when the only foes are in reserve", () => {
    const battle = fight([{ Ann: {} }, { Bob: OAK, Bea: BENCH }]);
    battle.override({ type: "place", who: "Bob", arena: "reserve" });
    expect(battle.offer("Tackle").disabled).toEqual(refuse("voltage.reach", "There is nobody to aim at."));
  });
});

describe("voltage.reach: the targets", () => {
  const pairs = (bea = {}) =>
    fight([
      { Ann: {}, Abe: {} },
      { Bob: {}, Bea: bea },
    ]);

  it("are the foes and then the allies, but for Taunt and Watch the foes alone", () => {
    expect(["Tackle", "Trip", "Taunt", "Watch"].map((label) => listed(first(pairs(), label)).join())).toEqual(
      ["Bob,Bea,Abe (ally)", "Bob,Bea,Abe (ally)", "Bob,Bea", "Bob,Bea"],
    );
  });

  it("start with the one foe in reach picked, and its preview on the button", () => {
    const offers = [pairs(FORD), pairs()].map((battle) => battle.offer("Tackle"));
    expect(offers.map(({ detail, fields: [{ initial }] }) => [detail, initial])).toEqual([
      ["Deals 2 HP and 1 Df. Normal · Physical", "c3"],
      ["Normal · Physical", undefined],
    ]);
  });

  it("voltage.covering: of Defend are the allies in the Field, and with three sides anyone there", () => {
    expect(listed(first(pairs(), "Defend"))).toEqual(["Abe"]);
    expect(listed(first(fight([{ Ann: {} }, { Bob: OAK }, { Cy: FORD }]), "Defend"))).toEqual(["Bob"]);
    expect(duel().offer("Defend").disabled).toEqual(
      refuse("voltage.covering", "This Field holds nobody to defend."),
    );
  });
});

describe("a preview", () => {
  const preview = (used, bob = {}, viewer?) =>
    first(duel({ moves: [used] }, bob), used.name, viewer).options[0].detail;

  it.each([
    [move(), OAK, "Shifts to Oak first. Deals 2 HP and 1 Df."],
    [move("Ranged"), OAK, "Deals 2 HP and 1 Df."],
    [move(), { hp: 2, weak: ["Normal"] }, "Deals 2 HP and 2 Df, and it faints (Weak)."],
    [move(), { defense: 9, resist: ["Normal"] }, "Deals no damage (Resisted)."],
    [move(null, { type: "Steel" }), { defense: 1 }, "Deals 4 HP and 1 Df."],
    [move("Powerful"), {}, "Deals 2 HP and 1 Df. The bonus damage comes next."],
    [move("Locking", { category: "Status" }), {}, "It has no Move to Lock yet."],
    [move("Powerful", { category: "Status" }), {}, ""],
  ])("of %j at %j reads “%s”", (used, bob, text) => expect(preview(used, bob)).toBe(text));

  it("names the Move that would be Locked, and the one who would take the hit", () => {
    const battle = fight([{ Ann: { moves: [move("Locking")], speed: 0 } }, { Bob: {}, Bea: { defense: 4 } }]);
    battle.use(atAnn);
    battle.act("Defend", { cover: "Bob" });
    expect(["Locking", "Distract"].map((label) => first(battle, label).options[0].detail)).toEqual([
      "Bea takes it instead. Deals 1 Df. It has no Move to Lock yet.",
      "Locks Tackle.",
    ]);
  });

  it("of healing says what would be gained", () => {
    const offer = (damage) =>
      duel({ moves: [move("Boosting", { stat: "speed" }), move("Recovering")], damage }).offer;
    expect(offer({ hp: 1 })("Boosting")).toMatchObject({
      detail: "Gains 1 HP and 1 Sp. Normal · Status · Boosting (Sp)",
      fields: [],
    });
    expect(offer({})("Recovering").detail).toBe("Nothing to restore. Normal · Status · Recovering");
  });

  it.each([
    [move(), {}, RED, "−2 HP −1 Df to Bob · untested"],
    [move("Finisher"), { hp: 2 }, undefined, "−2 HP to Bob · faints · Finisher"],
    [move("Powerful"), { weak: ["Normal"] }, undefined, "−3 HP −2 Df to Bob · Weak · Powerful"],
    [move(), { defense: 9, resist: ["Normal"] }, undefined, "No damage to Bob · Resisted"],
    [move("Boosting", { stat: "hp" }), {}, RED, "+2 HP"],
    [move("Refresh"), {}, RED, "Nothing to restore"],
    [move("Testing", { category: "Status" }), {}, RED, null],
  ])("of %j at %j fits its button", (used, bob, viewer, gist) => {
    const view = duel({}, bob).table.view(viewer);
    const { pokemon } = view.board;
    expect(gistOf(view, pokemon[0], used, pokemon)?.replaceAll("\u00a0", " ") ?? null).toBe(gist);
    expect(gistOf(view, pokemon[0], move(), [pokemon[0]])).toBe("No foe in reach");
  });
});

describe("a style asks, once the target is picked,", () => {
  const asked = (battle, label, viewer?) =>
    first(battle, label, viewer).options[0].next.map(
      (field) => `${field.label}: ${listed(field).join(", ")}`,
    );
  const BONUS = "Also harm: HP, Attack, Defense, Speed, Special Attack, Special Defense, No other stat";

  it.each([
    ["Mobile", {}, {}, ["Then Shift to: Oak, Path"]],
    ["Mobile", {}, OAK, []],
    ["Powerful", {}, OAK, ["Send Bob to: Grass, Path", BONUS]],
    ["Offensive", {}, OAK, ["Take both to: Grass, Path", BONUS]],
    ["Offensive", CAVE, CAVE, [BONUS]],
    ["Covering", {}, {}, ["And then: Taunt Bob, Defend Abe"]],
    ["Testing", {}, {}, ["Learn its types, and its: Active Moves, Weaknesses, Resistances"]],
    ["Trapping", {}, {}, []],
  ])("as %s from %j at %j, for %j", (style, ann, bob, fields) => {
    expect(asked(fight([{ Ann: { moves: [move(style)], ...ann }, Abe: {} }, { Bob: bob }]), style)).toEqual(
      fields,
    );
  });

  it("as an action, for no bonus and no second use", () => {
    expect(["Throw", "Taunt"].map((label) => asked(duel(), label))).toEqual([["Send Bob to: Oak, Path"], []]);
  });

  it("to defend anyone but the target, and marks what is known already", () => {
    const battle = fight([{ Ann: { moves: [move("Covering")] } }, { Bob: {} }, { Cy: {} }]);
    battle.override({ type: "reveal", who: "Bob", secret: "weak", side: "s1" });
    expect(asked(battle, "Covering")).toEqual(["And then: Taunt Bob, Defend Cy"]);
    expect(first(battle, "Watch", RED).options[0].next[0].options.map(({ detail }) => detail)).toEqual([
      undefined,
      "Already known",
      undefined,
    ]);
  });
});

describe("voltage.priority: readying", () => {
  const QUICK = { moves: [move(), move("Priority", { name: "Dash" })] };
  const readying = (battle, viewer = RED) =>
    battle.table.offers(viewer).filter(({ group }) => group === "Priority");

  it("is offered at any time, for a reserve in a menu, and not for one that has fainted", () => {
    const sides = [{ Ann: QUICK, Abe: { ...QUICK, ...BENCH } }, { Bob: {} }];
    expect(readying(lobby(sides))).toMatchObject([
      {
        label: "Ready Ann's Dash",
        detail: "In secret, to go first in round 1.",
        aside: false,
        decision: null,
        seat: "s1-red",
      },
      { label: "Ready Abe's Dash", detail: "In secret, to go first in its first round.", aside: true },
    ]);
    const battle = fight(sides);
    battle.override({ type: "setStat", who: "Abe", stat: "hp", value: 0 });
    expect([readying(battle).map(({ detail }) => detail), readying(battle, BLUE)]).toEqual([
      ["In secret, to go first in round 2."],
      [],
    ]);
  });

  it("can be put away, even by one who may not see whether it was done", () => {
    const battle = duel(QUICK);
    const blind = () => readying(battle, { ...RED, blind: true }).map(({ label }) => label);
    const before = blind();
    battle.play({ type: "prime", who: "Ann", move: 1 });
    expect(readying(battle).map(({ label }) => label)).toEqual(["Put away Ann's Dash"]);
    expect([before, blind()]).toEqual(Array(2).fill(["Ready Ann's Dash", "Put away Ann's Priority Move"]));
  });

  it("gives an early place with that Move or a wait, which a missed turn takes", () => {
    const battle = duel(QUICK, { speed: 5 });
    battle.play({ type: "prime", who: "Ann", move: 1 });
    battle.pass(2);
    expect([labels(battle), battle.table.waitingOn()[0].prompt]).toEqual([
      ["Dash", "Wait", "Ready Ann's Dash"],
      "Use Ann's Priority Move, or wait",
    ]);
    expect(battle.table.view().order).toEqual([
      { id: "c1", acting: true, note: "Priority" },
      { id: "c2", acting: false },
    ]);
    expect([RED, BLUE].map((viewer) => battle.seen(viewer, "Ann").early)).toEqual([1, null]);
    battle.table.timeOut();
    expect(battle.table.view().order).toEqual([
      { id: "c2", acting: true },
      { id: "c1", acting: false },
    ]);
  });
});

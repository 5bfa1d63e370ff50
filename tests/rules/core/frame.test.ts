import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineBattle } from "@/lib/rules/core/battle/define";
import {
  changedParts,
  describeFrame,
  frameEvent,
  inTurnOrder,
  lasting,
  startRound,
} from "@/lib/rules/core/battle/helpers";
import { freeName, seatFor } from "@/lib/rules/core/battle/roster";
import { refuse } from "@/lib/rules/core/refusal";
import { runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { ANA, BEN } from "../../support/memory";
import { approvedSheet, openTable } from "../../support/table";

const GM = { seats: [], gm: true };
const seated = (...seats) => ({ seats, gm: false });
const isUp = ({ up, gone }) => up && !gone;

function nextTurn(state, step) {
  const able = state.combatants.filter(isUp);
  const next =
    able.find(({ id }) => id > (state.turn ?? "z")) ?? (startRound(state, step, "tag.round"), able[0]);
  state.turn = next.id;
}

/** The least that a game can be: in turn, each may tag another out. */
const TAG = {
  version: 1,
  sheetKinds: ["kid"],
  commands: z.object({ type: z.literal("tag"), who: z.string() }),
  enlist: (_state, base, { data }) =>
    data.ill ? refuse("tag.ill", "Ill.") : { ...base, up: true, ...data, name: base.name },
  begin: nextTurn,
  left() {},
  canFight: ({ up }) => up,
  waitingOn({ turn, round, combatants }) {
    const { seat, name } = combatants.find(({ id }) => id === turn);
    return [{ id: `${round}:${turn}`, seat, prompt: `${name}'s turn` }];
  },
  apply(state, _actor, { who }, step) {
    state.combatants.find(({ name }) => name === who).up = false;
    nextTurn(state, step);
  },
  skip: (state, _decision, step) => nextTurn(state, step),
  view: () => null,
  isKnown: ({ hiding, seat }, _state, viewer) => !hiding || viewer.gm || viewer.seats.includes(seat),
  order: ({ turn }) => [{ id: turn, acting: true }],
  choices: ({ phase, waitingOn: [turn], viewer, tokens }) =>
    phase === "fight" && viewer.seats.includes(turn.seat)
      ? tokens.map(({ name }) => ({
          command: { type: "tag", who: name },
          seat: turn.seat,
          decision: turn.id,
          label: `Tag ${name}`,
        }))
      : [],
};
const SETTLING = {
  settlement: () => ["All go home."],
  settle: (_state, _answers, step) => step.effect("settled"),
};

const kid = (name, ownerId, data = {}, more = {}) =>
  approvedSheet(name, "kid", { name, ...data }, { ownerId, ...more });
const SHEETS = [
  kid("Ann", "ana"),
  kid("Abe", "ana", { quick: true }),
  kid("Bob", "ben"),
  kid("Rat", null),
  kid("Cat", null, { quick: true }),
  kid("Spy", null, { hiding: true }),
  kid("Ill", null, { ill: true }),
  kid("Down", null, { up: false }),
  kid("Draft", "ana", {}, { status: "draft" }),
  kid("Dog", null, {}, { kind: "pet" }),
];
const WORLD = { ...bareWorld({ below: () => 7 }, {}, SHEETS), people: () => [ANA, BEN] };
const setupOf = (sides, more) => ({
  title: "",
  practice: false,
  layout: null,
  ...more,
  sides: sides.map((names, index) => ({
    name: ["Red", "Blue", "Green"][index],
    entries: names.map((sheetId) => ({ sheetId, placement: null })),
  })),
});

function lobby(sides = [["Ann"], ["Bob"]], rules = {}, setup = {}) {
  const battle = defineBattle({ ...TAG, ...rules });
  const table = openTable(battle, setupOf(sides, setup), WORLD);
  return Object.assign(table, {
    battle,
    labels: (viewer) => table.offers(viewer).map(({ label }) => label),
    offer: (label, viewer = GM) => table.offers(viewer).find((each) => each.label === label),
    texts: () => table.log().map(({ text }) => text),
    tag: (who) => table.play({ type: "tag", who }),
    join: (sheet, side = "s2", copies = 1) => ({ type: "join", sheet, side, copies }),
  });
}
function fight(...given) {
  const table = lobby(...given);
  table.play({ type: "begin" });
  return table;
}
function won(...given) {
  const table = fight(...given);
  table.tag(table.state.combatants.at(-1).name);
  return table;
}

describe("table.sides: a line-up", () => {
  const NEEDS_TWO = "A battle needs at least two sides, with someone on each.";
  const NOT_FIT = "Only an approved sheet of something that fights can join a battle.";
  it.each([
    [[["Ann"]], NEEDS_TWO],
    [[["Ann"], ["Bob"], []], NEEDS_TWO],
    [[["Ann"], ["Nobody"]], NOT_FIT],
    [[["Ann"], ["Draft"]], NOT_FIT],
    [[["Ann"], ["Dog"]], NOT_FIT],
    [[["Ann"], ["Ann"]], "Ann is already in this battle. Only NPCs come in copies."],
    [[["Ann"], ["Down"]], "Nobody on the side “Blue” is fit to fight."],
    [[["Ann"], Array(60).fill("Rat")], "A battle holds at most 60 combatants."],
    [[["Ann"], ["Ill"]], "Ill.", "tag.ill"],
  ])("is refused with its cause (%#)", (sides, sentence, rule = "table.sides") => {
    expect(runStart(defineBattle(TAG), setupOf(sides), WORLD)).toEqual(refuse(rule, sentence));
  });

  it("has a seat for each holder on each side, numbers its copies, and breaks every tie", () => {
    const { state, battle } = lobby([
      ["Ann", "Abe", "Cat"],
      ["Rat", "Rat"],
    ]);
    expect(state.seats).toEqual([
      { id: "s1-ana", name: "Ana", holder: "ana" },
      { id: "s1-gm", name: "GM (Red)", holder: null },
      { id: "s2-gm", name: "GM (Blue)", holder: null },
    ]);
    expect(state.combatants.map(({ id, name, copy, tiebreak }) => [id, name, copy, tiebreak])).toEqual([
      ["c1", "Ann", false, 7],
      ["c2", "Abe", false, 8],
      ["c3", "Cat", false, 9],
      ["c4", "Rat 1", true, 10],
      ["c5", "Rat 2", true, 11],
    ]);
    expect(battle.engages(state)).toEqual(["Ann", "Abe", "Cat"]);
  });

  it("in practice may hold a player's sheet twice, and engages nothing", () => {
    const { state, battle } = lobby([["Ann"], ["Ann"]], {}, { practice: true });
    expect([state.combatants.map(({ name, copy }) => [name, copy]), battle.engages(state)]).toEqual([
      [
        ["Ann 1", false],
        ["Ann 2", false],
      ],
      [],
    ]);
  });

  it("gives an untitled battle the names that an onlooker knows", () => {
    const title = (sides, setup) => lobby(sides, {}, setup).state.title;
    expect([
      title([["Ann"], ["Spy", "Rat"]]),
      title([["Ann"], ["Spy"]]),
      title(undefined, { title: " Ours " }),
    ]).toEqual(["Ann against Rat", "Ann against Blue", "Ours"]);
  });

  it.each([
    [[], false, "Rat"],
    [[], true, "Rat 1"],
    [["Rat"], false, "Rat 2"],
    [["Rat 1", "Rat 2"], false, "Rat 3"],
    [["Rat", "Cat"], true, "Rat 2"],
  ])("beside %j names a Rat (of several: %s) %s", (names, several, name) => {
    expect(freeName({ combatants: names.map((each) => ({ name: each })) }, "Rat", several)).toBe(name);
  });

  it("gives a member a seat of their own where an import gave theirs to another", () => {
    const state = {
      seats: [
        { id: "s2-ben", holder: "ben" },
        { id: "s1-ana", holder: "ben" },
      ],
    };
    expect([seatFor(state, "s1", "ben", "Ben"), seatFor(state, "s1", "ana", "Ana")]).toEqual([
      "s1-ana",
      "s1-ana-2",
    ]);
  });

  it("table.ties: goes by speed, and then by the higher roll", () => {
    const fighters = [
      [1, 9],
      [2, 1],
      [2, 5],
    ].map(([speed, tiebreak]) => ({ speed, tiebreak }));
    expect(inTurnOrder(fighters, ({ speed }) => speed).map(({ tiebreak }) => tiebreak)).toEqual([5, 1, 9]);
  });
});

describe("table.start", () => {
  const preparing = { prompt: "Prepare", can: ({ quick }) => !!quick };
  const quick = (sides) => lobby(sides, { preparing }, { quickStart: true });

  it("waits for each seat that can fight to be ready", () => {
    const table = lobby([["Ann", "Down"], ["Bob"]], { preparing });
    expect(table.waitingOn()).toEqual(
      ["s1-ana", "s2-ben"].map((seat) => ({ id: `ready:${seat}`, seat, prompt: "Get ready" })),
    );
    expect(table.offer("Start now").warning).toBeUndefined();
    expect(table.offer("Ready", seated("s1-ana"))).toMatchObject({
      seat: "s1-ana",
      decision: "ready:s1-ana",
    });
    expect(table.labels(seated("s1-ana", "s1-gm", "s2-ben"))).toEqual([
      "Ready (Red)",
      "Concede (Red)",
      "Ready (Blue)",
      "Concede (Blue)",
    ]);
    table.play({ type: "ready", seat: "s1-ana" });
    expect([
      table.labels(seated("s1-ana")),
      table.view().order,
      table.battle.turns.underWay(table.state),
    ]).toEqual([["Concede"], [], false]);
    table.play({ type: "ready", seat: "s2-ben" });
    expect(table.battle.turns.underWay(table.state)).toBe(true);
    expect(table.log()).toEqual([
      { text: "Red against Blue" },
      { text: "Ana is ready.", cue: { kind: "routine" } },
      { text: "Ben is ready.", cue: { kind: "routine" } },
      { text: "The battle begins." },
      { text: "Round 1", heading: true },
    ]);
  });

  it("begins a quick start at once in a game with nothing to prepare", () => {
    expect(lobby(undefined, { label: "Race" }, { quickStart: true }).texts()).toContain("The race begins.");
  });

  it.each([
    [
      [["Ann"], ["Bob"]],
      ["s1-ana", "s2-ben"],
    ],
    [[["Ann"], ["Rat"]], ["s2-gm"]],
    [
      [["Ann", "Abe"], ["Rat"]],
      ["s1-ana", "s2-gm"],
    ],
    [[["Ann", "Bob"], ["Rat"]], ["s2-gm"]],
    [[["Cat"], ["Rat"]], ["s1-gm"]],
  ])("in a quick start of %j asks %j, for a day", (sides, seats) => {
    const clock = { seconds: 86_400, warnSeconds: 21_600 };
    expect(quick(sides).waitingOn()).toEqual(
      seats.map((seat) => ({ id: `ready:${seat}`, seat, prompt: "Prepare", clock })),
    );
  });

  it("warns the GM of the players that starting sooner would cut short", () => {
    expect(quick([["Abe", "Bob"], ["Rat"]]).offer("Start now").warning).toBe(
      "This takes away the chance to prepare for round 1 from Ana.",
    );
    expect(quick([["Ann"], ["Rat"]]).offer("Start now").warning).toBeUndefined();
  });

  it("takes silence for being ready, and passes over a decision that is no longer open", () => {
    const table = lobby();
    const [first] = table.waitingOn();
    table.timeOut([first, first]);
    expect([table.texts().slice(1), table.state.ready]).toEqual([
      ["Time ran out on “Get ready”."],
      ["s1-ana"],
    ]);
  });
});

describe("the GM's choices", () => {
  const [ADD, REMOVE, END, OFF] = [
    "Add a combatant",
    "Remove a combatant",
    "End the battle",
    "Call the battle off",
  ];

  it("follow the phase, and all but the next thing to do are in a menu", () => {
    const labels = (table) => table.offers(GM).map(({ label, aside }) => (aside ? label : `${label}!`));
    expect(labels(lobby())).toEqual(["Start now!", ADD, REMOVE, END, OFF]);
    expect(labels(fight())).toEqual([ADD, REMOVE, END, "Skip a turn", OFF]);
    expect(labels(won())).toEqual(["Confirm the result!", OFF]);
    expect(labels(won(undefined, { resume: nextTurn }))).toEqual(["Confirm the result!", ADD, OFF]);
    expect(won().labels(seated("s1-ana"))).toEqual([]);
  });

  it("offer the sides, the combatants and the pending turn, and ask the reason of an override", () => {
    const asked = (label) =>
      fight()
        .offer(label)
        .fields.map(({ name, options }) => options?.map((each) => `${each.value} ${each.label}`) ?? name);
    expect(asked(ADD)).toEqual(["sheet", ["s1 Red", "s2 Blue"], "copies"]);
    expect(asked(REMOVE)).toEqual([["c1 Ann", "c2 Bob"]]);
    expect(asked(END)).toEqual([["none Nobody", "s1 Red", "s2 Blue"], "reason"]);
    expect(asked("Skip a turn")).toEqual([["1:c1 Ann's turn"], "reason"]);
    expect(asked(OFF)).toEqual(["reason"]);
  });

  it.each([
    [
      { type: "end", winner: "s2", reason: "Rain" },
      "over",
      "s2",
      ["Override: the GM ends the battle. Reason: Rain", "Victory for Blue"],
    ],
    [
      { type: "end", winner: "none", reason: "Rain" },
      "over",
      null,
      ["Override: the GM ends the battle. Reason: Rain", "Nobody wins"],
    ],
    [
      { type: "abandon", reason: "Rain" },
      "closed",
      null,
      ["Override: the battle is called off. Reason: Rain"],
    ],
    [
      { type: "skip", pending: "1:c1", reason: "Away" },
      "fight",
      undefined,
      ["Override: “Ann's turn” is skipped. Reason: Away"],
    ],
    [{ type: "leave", who: "c1" }, "over", "s2", ["The GM takes Ann out of the battle.", "Victory for Blue"]],
    [{ type: "concede", seat: "s2-ben" }, "over", "s1", ["Ben concedes.", "Victory for Red"]],
    [
      { type: "join", sheet: "Rat", side: "s2", copies: 2 },
      "fight",
      undefined,
      ["The GM adds Rat 1 and Rat 2 to Blue."],
    ],
    [
      { type: "join", sheet: "Spy", side: "s1", copies: 1 },
      "fight",
      undefined,
      ["The GM adds a reserve to Red."],
    ],
  ])("are logged, as %j is", (command, phase, winner, texts) => {
    const { state, events } = fight().play(command);
    expect([state.phase, state.result?.winner, events.map(({ text }) => text)]).toEqual([
      phase,
      winner,
      texts,
    ]);
  });

  it("tell the game who has come or gone, but only in mid-fight", () => {
    const tell =
      (word) =>
      (_state, { name }, step) =>
        step.effect(`${name} ${word}`);
    for (const [table, effects] of [
      [lobby, []],
      [fight, ["Rat came", "Rat went"]],
    ]) {
      const battle = table(undefined, { joined: tell("came"), left: tell("went") });
      battle.play(battle.join("Rat"));
      battle.play({ type: "leave", who: "c3" });
      expect(battle.effects).toEqual(effects);
    }
  });

  it("add nobody to a battle that ended before its first round", () => {
    const table = lobby(undefined, { resume: nextTurn });
    table.play({ type: "concede", seat: "s2-ben" });
    expect(table.labels(GM)).toEqual(["Confirm the result", OFF]);
  });

  it("take a won fight up again only by adding a foe", () => {
    const table = won(undefined, { resume: nextTurn });
    expect(table.attempt(table.join("Rat", "s1")).refused).toBe(
      "To go on with this battle, add a foe of those who are still standing.",
    );
    expect(table.play(table.join("Rat")).state).toMatchObject({ phase: "fight", result: null });
    table.play({ type: "leave", who: "c3" });
    expect(table.waitingOn()).toEqual([{ id: "confirm:2", seat: null, prompt: "Confirm the result" }]);
  });
});

describe("table.sides: one who is added again", () => {
  const comeback = {
    bar: ({ up }) => (up ? undefined : refuse("tag.out", "Out.")),
    carryOver: (fighter, { id }) => void (fighter.was = id),
  };
  function without(name, tagged, setup) {
    const table = fight([["Ann", "Bob", "Rat"], ["Cat"]], { comeback }, setup);
    if (tagged) table.tag(name);
    table.play({ type: "leave", who: table.state.combatants.find((each) => each.name === name).id });
    return table;
  }

  it.each([
    ["Bob", false, {}, 1, ["Bob", false, "c2"]],
    ["Rat", false, {}, 1, ["Rat", false, "c3"]],
    ["Rat", true, {}, 1, ["Rat 2", true, undefined]],
    ["Rat", false, {}, 2, ["Rat 2", true, undefined]],
    ["Bob", true, { practice: true }, 1, ["Bob 2", false, undefined]],
  ])("%s, fallen: %s, in %j, %i at a time", (name, tagged, setup, copies, expected) => {
    const table = without(name, tagged, setup);
    const fighter = table.play(table.join(name, "s1", copies)).state.combatants[4];
    expect([fighter.name, fighter.copy, fighter.was]).toEqual(expected);
  });

  it("stays out if it is a player's that had fallen", () => {
    const table = without("Bob", true);
    expect(table.attempt(table.join("Bob"))).toEqual(refuse("tag.out", "Out."));
  });

  it("is in the result once, as it came back", () => {
    const table = without("Bob", false);
    table.play(table.join("Bob", "s1"));
    table.play(table.join("Cat"));
    table.play({ type: "concede", seat: "s2-gm" });
    expect(lasting(table.state).map(({ id }) => id)).toEqual(["c1", "c3", "c4", "c5"]);
    expect(table.view().ending.cast.map(({ id, gone, out }) => [id, gone, out])).toEqual([
      ["c1", false, false],
      ["c3", false, false],
      ["c4", true, true],
      ["c5", false, false],
      ["c6", true, true],
    ]);
  });
});

describe("a result", () => {
  const SPOILS = [{ who: null, tone: "plain", text: "All go home." }];
  const settling = {
    ...SETTLING,
    onward: () => ({ advice: "Rest." }),
    settleFields: () => [{ kind: "flag", name: "cake" }],
  };

  it("says what confirming it will do, and then does that once", () => {
    const table = won(undefined, { settling });
    expect(table.view()).toMatchObject({
      settlement: ["All go home."],
      ending: { spoils: SPOILS, onward: { advice: "Rest." } },
    });
    expect(table.offer("Confirm the result")).toMatchObject({
      decision: "confirm:1",
      detail: undefined,
      warning: "This writes the result to the campaign, and can't be undone.",
    });
    table.play({ type: "confirm", cake: true });
    expect([table.effects, table.battle.status(table.state), table.offers()]).toEqual([
      ["settled"],
      { outcome: "Victory for Red" },
      [],
    ]);
    expect(table.view()).toMatchObject({ settlement: [], waitingOn: [], ending: { spoils: SPOILS } });
    expect(table.log().slice(-2)).toEqual([
      { text: "Victory for Red", heading: true },
      { text: "The result is confirmed.", cue: { kind: "routine" } },
    ]);
  });

  it.each([
    ["in practice", { settling }, { practice: true }],
    ["in a game that settles nothing", {}, {}],
  ])("writes nothing %s", (_where, rules, setup) => {
    const table = won(undefined, rules, setup);
    expect(table.view()).toMatchObject({ settlement: [], ending: { spoils: [], onward: null } });
    expect(table.offer("Confirm the result")).toMatchObject({ warning: undefined, fields: [] });
    expect(table.play({ type: "confirm" }).effects).toEqual([]);
  });

  it("has no spoils if it is called off", () => {
    const table = fight(undefined, { settling });
    table.play({ type: "abandon", reason: "Rain" });
    expect([table.battle.status(table.state), table.view().ending.spoils]).toEqual([
      { outcome: "Called off" },
      [],
    ]);
  });

  it("waits first for the players who have something to decide, though the GM needn't", () => {
    const decision = { id: "loot", seat: "s2-ben", prompt: "Choose" };
    const table = won(undefined, { settling: { ...SETTLING, awaited: () => [decision] } });
    expect(table.waitingOn()).toEqual([decision]);
    expect(table.offer("Confirm the result")).toMatchObject({
      decision: null,
      detail: "Without waiting for Ben",
    });
    expect(table.timeOut().events).toEqual([]);
  });

  it("tells the game once that the fight has ended", () => {
    const table = won(undefined, { ended: (_state, step) => step.effect("ended") });
    table.timeOut();
    expect(table.effects).toEqual(["ended"]);
  });

  it("bars an edit of what it will write over", () => {
    const overwrites = changedParts(
      { id: "kid" },
      { "its wounds": ({ hurt }) => hurt, "its mood": ({ mood }) => mood },
    );
    const { battle, state } = fight(undefined, { settling: { ...SETTLING, overwrites } });
    const vet = (data, more) => battle.vetEdit(state, SHEETS[0], kid("Ann", "ana", data, more))?.refused;
    expect(vet({ hurt: 1 })).toBe(
      "Ann is in “Ann against Bob”, whose result would write over this change to its wounds. Make it in the battle, or once that is over.",
    );
    expect([
      vet({ notes: "Hi" }),
      vet({ hurt: 1 }, { kind: "pet" }),
      defineBattle(TAG).vetEdit(state),
    ]).toEqual([undefined, undefined, undefined]);
  });

  it("takes no override's reason for bookkeeping", () => {
    expect(describeFrame(frameEvent("Reason: the cake is ready.", "table.override")).cue).toBeUndefined();
  });
});

describe("time running out", () => {
  it("skips the turn, unless it is the game's own clock", () => {
    const rules = { timeout: (_state, _decisions, step) => step.effect("own clock") };
    const table = fight(undefined, rules);
    const [turn] = table.waitingOn();
    expect(table.timeOut([turn, { ...turn, clock: {} }])).toMatchObject({
      effects: ["own clock"],
      events: [],
    });
    expect(table.timeOut()).toMatchObject({
      effects: [],
      events: [{ text: "Time ran out on “Ann's turn”." }],
      state: { turn: "c2" },
    });
  });
});

describe("table.orders: looking ahead", () => {
  const forecast = ({ battle, state }, seat) => battle.turns.forecast(state, seat, WORLD);
  const orders = {
    actorOf: ({ turn }) => turn,
    healthOf: (_view, id) => (id === "c1" ? 0.5 : null),
    alarms: () => ["Fire!"],
  };

  it("gives a seat the choices of its next turn, and nothing before the fight", () => {
    expect(forecast(fight(), "s2-ben").map(({ label, decision }) => [label, decision])).toEqual([
      ["Tag Ann", "1:c2"],
      ["Tag Bob", "1:c2"],
    ]);
    expect(forecast(lobby(), "s2-ben").code).toBe("stale");
  });

  it("leaves out what is in a menu, even where it would answer the turn", () => {
    const choices = (view) => TAG.choices(view).map((choice, index) => ({ ...choice, aside: index === 0 }));
    expect(forecast(fight(undefined, { choices }), "s2-ben").map(({ label }) => label)).toEqual(["Tag Bob"]);
  });

  it("stops where it would show a hidden reserve", () => {
    const isKnown = ({ hiding }, { turn }) => !hiding || turn > "c1";
    expect(forecast(fight([["Ann", "Spy"], ["Bob"]], { isKnown }), "s2-ben").code).toBe("stale");
  });

  it("knows those that the seat sees standing, and what the game adds", () => {
    const situation = (rules) => {
      const { battle, state } = fight([["Ann", "Down", "Spy"], ["Bob"]], rules);
      return battle.turns.planning.situation(state, "s2-ben", WORLD);
    };
    const standing = (health) => [
      { id: "c1", name: "Ann", health },
      { id: "c4", name: "Bob", health: null },
    ];
    expect([situation({ orders }), situation({})]).toEqual([
      { round: 1, standing: standing(0.5), alarms: ["Fire!"] },
      { round: 1, standing: standing(null), alarms: [] },
    ]);
  });

  it("gives each of a seat's combatants its own next turn, if the game says whose a turn is", () => {
    const outlook = (rules, seat) => {
      const table = fight([["Ann", "Abe"], ["Bob"]], rules);
      table.timeOut();
      return table.battle.turns.planning
        .outlook(table.state, seat, WORLD)
        .map(({ who, choices }) => [who, choices[0].decision]);
    };
    expect(outlook({ orders }, "s1-ana")).toEqual([
      ["c1", "2:c1"],
      ["c2", "1:c2"],
    ]);
    expect([outlook({}, "s1-ana"), outlook({}, "s2-ben")]).toEqual([[], [["c3", "1:c3"]]]);
  });

  it("takes no personal decision, nor the rest of a turn, for an ordinary turn", () => {
    const { battle, state } = fight(undefined, { orders });
    expect(
      [{}, { personal: true }, { finish: {} }].map((decision) =>
        battle.turns.planning.actorOf(state, decision),
      ),
    ).toEqual(["c1", undefined, undefined]);
  });
});

it("the computer suggests only in the fight, and takes the GM's seats where the game says so", () => {
  const computer = (takesNpcs) =>
    defineBattle({ ...TAG, computer: { suggest: () => "go", takesNpcs } }).computer;
  const { state } = fight([["Ann"], ["Rat"]]);
  expect(["lobby", "fight"].map((phase) => computer().suggest({ phase }))).toEqual([null, "go"]);
  expect([computer().takes(state), computer(() => true).takes(state)]).toEqual([[], ["s2-gm"]]);
});

it("a battle declares the ids of its sheets beside the game's own", () => {
  expect(defineBattle(TAG).ids).toEqual({ state: ["combatants.sheetId"], command: ["sheet"] });
  expect(defineBattle({ ...TAG, ids: { state: ["a"], event: ["b"], command: ["c"] } }).ids).toEqual({
    state: ["combatants.sheetId", "a"],
    event: ["b"],
    command: ["sheet", "c"],
  });
});

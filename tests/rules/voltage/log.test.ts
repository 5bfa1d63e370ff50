import { describe, expect, it } from "vitest";
import { voltageText } from "@/lib/rules/voltage/paste";
import { TYPE_COLORS } from "@/lib/rules/voltage/vocabulary";
import { atAnn, atBob, duel, fight, LAYOUT, lobby, move, RED } from "./support";

/** The lines that some play adds to the log, and their rules, without the start of a new round. */
function told(battle, play) {
  const from = battle.table.events.length;
  play(battle);
  const lines = battle.table.log().map((line, index) => ({
    ...line,
    rules: battle.table.events[index].rules.join(" ").replaceAll("voltage.", ""),
  }));
  return lines.slice(from).filter(({ heading }) => !heading);
}
const briefly = (lines) => lines.map(({ rules, text, cue }) => [rules, text, cue?.kind]);
const using = (used, aim = {}, bob = {}, settings = {}) =>
  told(duel({ moves: [used] }, bob, settings), (battle) => battle.use({ ...atBob, ...aim }));
const STATUS = { category: "Status" };

describe("a hit in the log", () => {
  it("names who attacks whom, and pops each loss over the target", () => {
    expect(using(move())).toEqual([
      { rules: "moves", text: "Ann uses Tackle on Bob.", cue: { kind: "attack", by: ["Ann"], on: ["Bob"] } },
      {
        rules: "damage",
        text: "Bob loses 2 HP and 1 Df.",
        detail: ["Attack 4 against Defense 2: 2 HP and 1 Df", "HP: 10 → 8", "Defense: 2 → 1"],
        cue: { kind: "result", on: ["Bob"], short: "−2 HP, −1 Df", tint: TYPE_COLORS.Normal },
        pops: ["−2 HP", "−1 Df"].map((text) => ({ spot: "token:c2", text, tone: "harm" })),
      },
    ]);
  });

  it("shouts a Weakness or a Resistance, and says when nothing is lost", () => {
    expect(using(move(), {}, { weak: ["Normal"] })[1]).toMatchObject({
      text: "Bob is Weak to Normal, and loses 2 HP and 2 Df.",
      cue: { shout: "Weak to Normal", short: "−2 HP, −2 Df (Weak to Normal)" },
    });
    expect(using(move(), {}, { resist: ["Normal"], defense: 9 })[1]).toMatchObject({
      text: "Bob Resists Normal, and loses nothing.",
      detail: ["Attack 4 against Defense 9: 1 Df", "Resistance to Normal takes 1 from each: nothing"],
      cue: { shout: "Resists Normal", short: "no damage (Resists Normal)" },
      pops: [{ spot: "token:c2", text: "No damage", tone: "plain" }],
    });
  });

  const BONUS = { arena: "f1a2", stat: "speed" };
  it.each([
    [move(null, { type: "Steel" }), {}, {}, "stab", "STAB (Steel) adds 1 HP: 3 HP and 1 Df"],
    [
      move(null, { type: "Steel" }),
      {},
      { stab: "minimum" },
      "stab",
      "STAB (Steel) makes it at least 1 HP: 2 HP and 1 Df",
    ],
    [move(null, { type: "Fire" }), {}, {}, "weakness", "Weakness to Fire adds 1: 2 HP and 2 Df"],
    [move("Powerful"), BONUS, {}, "powerful", "Bonus damage adds 1: 2 HP, 1 Df and 1 Sp"],
    [
      move("Powerful"),
      BONUS,
      { bonusDamage: "redirect" },
      "powerful",
      "The defense damage is redirected: 2 HP and 1 Sp",
    ],
    [move("Finisher"), {}, {}, "finisher", "Finisher turns the defense damage into HP: 3 HP"],
  ])("shows the step that %j adds, with %j under %j", (used, aim, options, rule, working) => {
    const { rules, detail } = using(used, aim, { weak: ["Fire"] }, { options })[1];
    expect([rules, detail[1]]).toEqual([`damage ${rule}`, working]);
  });

  it("of Harassing has no attack against a defense", () => {
    expect(using(move("Harassing", { stat: "spAttack" }))[1]).toMatchObject({
      rules: "harassing",
      detail: ["Harassing: 2 SA", "Special Attack: 4 → 2"],
    });
  });

  it.each([
    ["Locking", {}],
    ["Trapping", {}],
    ["Covering", { cover: "taunt" }],
  ])("that fells its target has no %s effect", (style, aim) => {
    expect(using(move(style), aim, { hp: 2 }).slice(2)).toEqual([
      { rules: "faint", text: "Bob faints!", cue: { kind: "fall", on: ["Bob"] } },
    ]);
  });
});

describe("healing in the log", () => {
  const healing = (damage) => told(duel({ moves: [move("Refresh")], damage }), (battle) => battle.use());

  it("pops each gain, or says that there is none", () => {
    expect(healing({ hp: 5, attack: 2 })).toEqual([
      { rules: "refresh", text: "Ann uses Refresh.", cue: { kind: "act", by: ["Ann"] } },
      {
        rules: "refresh",
        text: "Ann gains 2 HP and 1 At.",
        detail: ["HP: 5 → 7", "Attack: 2 → 3"],
        pops: ["+2 HP", "+1 At"].map((text) => ({ spot: "token:c1", text, tone: "help" })),
        cue: { kind: "result", on: ["Ann"], short: "+2 HP, +1 At" },
      },
    ]);
    expect(healing({})[1]).toEqual({
      rules: "refresh",
      text: "Ann has nothing to restore.",
      cue: { kind: "result", on: ["Ann"], short: "nothing to restore" },
    });
  });
});

describe("a style in the log", () => {
  it.each([
    ["Mobile", { arena: "f1a2" }, [["Ann Shifts to Oak."]]],
    ["Powerful", { arena: "f1a2" }, [["Bob is driven to Oak.", "result"]]],
    ["Offensive", { arena: "f1a3" }, [["Bob is driven to Path.", "result"], ["Ann Shifts to Path."]]],
    ["Locking", {}, [["Bob has used no Move yet, so nothing is Locked.", "result"]]],
    ["Trapping", {}, [["Bob is Trapped for its next turn.", "result"]]],
    ["Covering", { cover: "taunt" }, [["Bob must aim its next attack at Ann.", "result"]]],
    [
      "Testing",
      { learn: "weak" },
      [
        ["Ann learns Bob's types and Weaknesses.", "result"],
        ["Bob's types: Dragon and Steel. Its Weaknesses: none.", "reveal"],
      ],
    ],
    [
      "Testing",
      { learn: "moves" },
      [
        ["Ann learns Bob's types and Active Moves.", "result"],
        ["Bob's types: Dragon and Steel. Its Active Moves: Tackle (Normal · Physical).", "reveal"],
      ],
    ],
  ])("%s with %j", (style, aim, lines) => {
    expect(briefly(using(move(style, STATUS), aim).slice(1))).toEqual(
      lines.map(([text, kind]) => [style.toLowerCase(), text, kind]),
    );
  });

  it.each([
    [null, "shift"],
    ["Mobile", "mobile"],
  ])("%s first closes in, under voltage.%s", (style, rule) => {
    expect(briefly(using(move(style), {}, { at: "f1a2" }))[0]).toEqual([
      rule,
      "Ann Shifts to Oak.",
      undefined,
    ]);
  });

  it("tells of a Lock, a cover and the hit that it takes", () => {
    const battle = fight([{ Ann: {}, Abe: {} }, { Bob: {} }]);
    expect(told(battle, () => battle.act("Defend", { cover: "Abe" }))).toEqual([
      {
        rules: "covering",
        text: "Ann defends Abe until its next turn.",
        cue: { kind: "act", by: ["Ann"], on: ["Abe"] },
      },
    ]);
    battle.pass();
    expect(briefly(told(battle, () => battle.use({ target: "Abe" })))[1]).toEqual([
      "covering",
      "Ann takes it in place of Abe.",
      "result",
    ]);
    expect(briefly(told(battle, () => battle.act("Distract", atBob)))).toEqual([
      ["actions", "Ann uses Distract on Bob.", "attack"],
      ["locking", "Bob can't use Tackle on its next turn.", "result"],
    ]);
  });
});

describe("moving in the log", () => {
  const sides = (at) => [{ Ann: {}, Abe: { at: "reserve" } }, { Bob: { at, attack: 20 } }];

  it.each([
    ["f1a3", { type: "shift", arena: "f1a2" }, ["shift", "Ann Shifts to Oak.", undefined]],
    ["f1a1", { type: "shift", arena: "f1a2" }, ["disengage", "Ann Disengages to Oak.", undefined]],
    ["f1a3", { type: "cross", arena: "f2a2" }, ["change-field", "Ann crosses to Ford (River).", undefined]],
    [
      "f1a1",
      { type: "swap", reserve: "Abe" },
      ["faint", "Ann is called back, and Abe enters Grass.", undefined],
    ],
    ["f1a1", { type: "pass" }, ["shift", "Ann ends its turn.", "routine"]],
    [
      "f1a1",
      { type: "action", action: "Guard", field: "f3" },
      ["guard", "Ann Guards the way to Cave until its next turn.", "act"],
    ],
  ])("with the foe in %s: %j", (at, command, line) => {
    expect(briefly(told(fight(sides(at)), (battle) => battle.play(command)))).toEqual([line]);
  });

  it("tells of a Guard that stops a foe, and of a reserve that enters", () => {
    const battle = fight(sides("f3a1"));
    battle.act("Guard", { field: "f3" });
    battle.pass();
    expect(briefly(told(battle, () => battle.play({ type: "cross", arena: "f1a3" })))).toEqual([
      ["guard", "Ann Guards the way, so Bob ends up in Grass (Meadow).", undefined],
    ]);
    battle.pass();
    battle.use(atAnn);
    battle.pass();
    expect(briefly(told(battle, () => battle.play({ type: "sendOut", reserve: "Abe" })))).toEqual([
      ["faint", "Abe enters Grass.", undefined],
    ]);
  });

  it("voltage.priority: tells that a Move is ready, but not which", () => {
    const battle = lobby([{ Ann: { moves: [move("Priority")] } }, { Bob: {} }]);
    battle.play({ type: "prime", who: "Ann", move: 0 });
    const lines = told(battle, () => ["begin", "wait"].forEach((type) => battle.play({ type })));
    expect(briefly(lines.slice(1))).toEqual([
      ["priority", "Ann has a Priority Move ready.", "reveal"],
      ["priority", "Ann waits for its usual place.", "routine"],
    ]);
  });

  it("voltage.active-moves: tells its player alone of a readied Move that found no place", () => {
    const battle = duel({ moves: [..."ABCD"].map((name) => move(null, { name })).concat(move("Priority")) });
    battle.play({ type: "prime", who: "Ann", move: 4 });
    battle.get("Ann").active = [0, 1, 2, 3];
    battle.pass(2);
    expect(battle.table.effects).toEqual([
      {
        type: "notify",
        people: ["red"],
        text: "Ann's readied Move in “Test” was put away: four others are Active.",
      },
    ]);
    expect(battle.table.state.board.turn.early).toBe(false);
  });
});

describe("a Pokémon's status in words", () => {
  const status = (battle, name) =>
    voltageText.status(battle.table.view(RED), battle.get(name).id).filter(Boolean);

  it("has its stats, its place and each condition", () => {
    const battle = fight([
      { Ann: { damage: { hp: 3 } }, Abe: {}, Amy: { at: "reserve" } },
      { Bob: {}, Bea: { at: "reserve" } },
    ]);
    battle.use(atBob);
    for (const [condition, to] of Object.entries({
      trapped: "on",
      locked: "on",
      tauntedBy: "Bob",
      defending: "Abe",
      guarding: "f2",
    }))
      battle.override({ type: "setCondition", who: "Ann", condition, to });
    const marks = ["Trapped", "Tackle Locked", "Taunted by Bob", "defends Abe", "guards the way to River"];
    expect(status(battle, "Ann")).toEqual([
      "HP 7/10, At 4/4, Df 2/2, Sp 1/1, SA 4/4, SD 2/2",
      "Grass (Meadow)",
      ...marks,
    ]);
    expect(["c1", "c5"].map((id) => voltageText.token(battle.table.view(RED), id))).toEqual([
      { health: { left: 7, max: 10 }, marks },
      undefined,
    ]);
    expect([status(battle, "Amy").slice(1), status(battle, "Bea")]).toEqual([["in reserve"], []]);
    battle.override({ type: "setStat", who: "Amy", stat: "hp", value: 0 });
    expect(status(battle, "Amy").slice(1)).toEqual([]);
  });

  it("stands in its Arena, which is under its Field's name if there are several", () => {
    const places = (fields) =>
      voltageText.places(duel({}, { at: "f1a2" }, { layout: { fields, closed: [] } }).table.view());
    expect(places(LAYOUT.fields.slice(0, 1))).toEqual([
      { name: "Grass", ids: ["c1"] },
      { name: "Oak", ids: ["c2"] },
      { name: "Path", ids: [] },
    ]);
    expect(places(LAYOUT.fields.slice(1)).map(({ area }) => area)).toEqual(["River", "River", "Cave"]);
  });
});

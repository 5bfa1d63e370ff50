import { describe, expect, it } from "vitest";
import { withoutSealed } from "@/lib/rules/core/procedure";
import { TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { voltage } from "@/lib/rules/voltage";
import { atBob, BLUE, duel, fight, GM, lobby, move, RED, SPECTATOR } from "./support";

const three = (settings) => fight([{ Ann: {} }, { Bob: {} }, { Cat: {} }], settings);
const order = (battle) => battle.table.view().order.map(({ id }) => id);
const join = (more) => ({ type: "join", sheet: "Zubat", side: "s2", copies: 1, arena: "f1a2", ...more });
const bench = { Zubat: { speed: 9 } };

describe("the lobby", () => {
  it("starts the fight once every seat is ready", () => {
    const battle = lobby([{ Ann: {} }, { Bob: {} }]);
    battle.play({ type: "ready", seat: "s1-red" }, RED);
    expect(() => battle.play({ type: "ready", seat: "s2-blue" }, RED)).toThrow();
    battle.play({ type: "ready", seat: "s2-blue" }, BLUE);
    expect([battle.round(), battle.acting()]).toEqual([1, "Ann"]);
  });

  it("starts it when time runs out, and later passes over a missed turn", () => {
    const battle = lobby([{ Ann: {} }, { Bob: {} }]);
    battle.table.timeOut();
    battle.table.timeOut();
    expect([battle.round(), battle.acting()]).toEqual([1, "Bob"]);
  });
});

describe("table.ties", () => {
  it("keeps one order for equal Speeds, round after round", () => {
    const battle = three();
    const first = order(battle);
    battle.pass(9);
    expect([battle.round(), order(battle)]).toEqual([4, first]);
  });
});

describe("table.sides", () => {
  it("needs two sides", () => {
    expect(() => fight([{ Ann: {} }])).toThrow("at least two sides");
  });

  it("goes on until at most one side can fight", () => {
    const battle = three();
    battle.play({ type: "concede", seat: "s1-red" }, RED);
    expect(battle.acting()).toBe("Bob");
    battle.play({ type: "concede", seat: "s2-blue" }, BLUE);
    expect(battle.table.state.result).toEqual({ winner: "s3", text: "Victory for green" });
  });

  it("leaves the turn where it is when an earlier combatant is removed", () => {
    const battle = three();
    battle.pass();
    const [decision] = battle.table.waitingOn();
    battle.play({ type: "leave", who: "Ann" }, GM);
    expect([battle.acting(), battle.table.waitingOn()]).toEqual(["Bob", [decision]]);
  });

  it("starts one new round when the last is removed on its turn", () => {
    const battle = three();
    battle.pass(2);
    battle.play({ type: "leave", who: "Cat" }, GM);
    expect([battle.round(), battle.acting()]).toEqual([2, "Ann"]);
  });

  it("waits on whoever really acts when the next has fainted", () => {
    const battle = fight([{ Ann: {} }, { Bob: { hp: 2 } }, { Cat: {} }]);
    battle.use(atBob);
    expect(battle.table.waitingOn()).toMatchObject([{ seat: "s3-green" }]);
  });

  it("ends the effects that hang on one who left", () => {
    const battle = three();
    battle.act("Taunt", atBob);
    battle.play({ type: "leave", who: "Ann" }, GM);
    expect(battle.get("Bob").tauntedBy).toBeNull();
  });

  it("gives a newcomer its first turn in the next round", () => {
    const battle = duel({}, {}, { bench });
    battle.play(join(), GM);
    battle.pass();
    expect(battle.acting()).toBe("Bob");
    battle.pass();
    expect(battle.acting()).toBe("Zubat");
  });

  it("keeps copies apart in name and HP, and writes nothing back for them", () => {
    const battle = duel({}, {}, { bench });
    battle.play(join({ copies: 3 }), GM);
    battle.play({ type: "leave", who: "Zubat 2" }, GM);
    battle.play(join(), GM);
    battle.use({ ...atBob });
    battle.override({ type: "setStat", who: "Zubat 3", stat: "hp", value: 1 });
    const copies = battle.table.view().board.pokemon.slice(2);
    expect(copies.map(({ name, stats }) => `${name}: ${stats.hp}`)).toEqual([
      "Zubat 1: 10",
      "Zubat 3: 1",
      "Zubat 4: 10",
    ]);
    battle.override({ type: "end", winner: "s1" });
    const { effects } = battle.play({ type: "confirm", "experience-c1": 0, "experience-c2": 0 }, GM);
    expect(effects).toMatchObject([{ id: "Bob" }]);
  });

  it("lets only the GM add and remove, and never a player's Pokémon twice", () => {
    const battle = duel({}, {}, { bench });
    for (const command of [join(), { type: "leave", who: "Bob" }])
      expect(() => battle.play(command, RED)).toThrow();
    expect(battle.table.attempt(join({ sheet: "Ann" }), GM).refused).toContain("already in this battle");
  });

  it("engages the sheets, so that they can't be in a second battle that counts", () => {
    const { state } = duel().table;
    expect(voltage.battle.engages(state)).toEqual(["Ann", "Bob"]);
    expect(voltage.battle.engages({ ...state, practice: true })).toEqual([]);
  });

  it("writes nothing when it is called off, and takes no more commands", () => {
    const battle = duel();
    battle.use(atBob);
    expect(battle.override({ type: "abandon" }).effects).toEqual([]);
    expect(battle.table.offers()).toEqual([]);
  });
});

describe("table.override", () => {
  it.each([
    [
      { type: "setStat", stat: "attack", value: 9 },
      { stats: { attack: 9 } },
      "Bob's Attack goes from 4 to 9",
    ],
    [{ type: "setCondition", condition: "trapped", to: "on" }, { trapped: true }, "Bob is Trapped"],
    [
      { type: "setCondition", condition: "tauntedBy", to: "Ann" },
      { tauntedBy: "c1" },
      "Bob is taunted by Ann",
    ],
    [{ type: "place", arena: "f2a2" }, { arena: "f2a2" }, "Bob is moved to Ford (River)"],
  ])("carries out %j, and logs it with its reason", (command, result, words) => {
    const battle = duel();
    battle.override({ ...command, who: "Bob" });
    expect(battle.get("Bob")).toMatchObject(result);
    expect(battle.log(SPECTATOR).at(-1)).toBe(`Override: ${words}. Reason: The story`);
  });

  it("clears a condition, and reveals a secret", () => {
    const battle = duel();
    battle.act("Trip", atBob);
    battle.override({ type: "setCondition", who: "Bob", condition: "trapped", to: "off" });
    battle.override({ type: "reveal", who: "Bob", secret: "types", side: "s1" });
    expect(battle.seen(RED, "Bob")).toMatchObject({ trapped: false, types: ["Dragon", "Steel"] });
  });

  it("skips a turn", () => {
    const battle = duel();
    battle.override({ type: "skip", pending: battle.table.waitingOn()[0].id });
    expect(battle.acting()).toBe("Bob");
  });

  it("needs no replacement for one that the GM revives", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Cat: { at: "reserve" } }]);
    for (const value of [0, 4]) battle.override({ type: "setStat", who: "Bob", stat: "hp", value });
    battle.pass();
    expect([battle.round(), battle.acting()]).toEqual([2, "Ann"]);
  });

  it("is the GM's alone, and needs a reason", () => {
    const command = { type: "setStat", who: "Bob", stat: "hp", value: 1 };
    expect(() => duel().play({ ...command, reason: "I say so" }, RED)).toThrow("isn't something you can do");
    expect(() => duel().play({ ...command, reason: " " }, GM)).toThrow("Reason");
  });
});

describe("table.sealed", () => {
  const moves = [move("Priority", { name: "Quick" }), move("Priority", { name: "Sucker" })];

  it("lets the GM replace an absent player's choice without seeing it", () => {
    const battle = duel({}, { moves });
    const standIn = { ...BLUE, blind: true };
    battle.play({ type: "prime", who: "Bob", move: 0 }, BLUE);
    expect(battle.seen(standIn, "Bob").readied).toBeNull();
    battle.play({ type: "prime", who: "Bob", move: 1 }, standIn);
    expect(battle.seen(BLUE, "Bob").readied).toBe(1);
  });

  it("keeps a readied Move where an undo drops it", () => {
    const battle = duel({}, { moves });
    const before = battle.table.state;
    battle.play({ type: "prime", who: "Bob", move: 0 }, BLUE);
    expect(withoutSealed(battle.table.state)).toEqual(before);
  });
});

describe("table.dice", () => {
  it("is the server's unless real dice are allowed, and a Voltage battle asks for none", () => {
    expect(TABLE_OPTIONS[0].values.map(({ value }) => value)).toEqual(["off", "on"]);
    // The scripted dice have no faces, and would throw at any roll.
    const battle = duel({}, { hp: 2 }, { options: { physicalDice: "on" } });
    battle.use(atBob);
    expect(battle.table.state.phase).toBe("over");
  });
});

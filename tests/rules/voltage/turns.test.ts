import { describe, expect, it } from "vitest";
import { withoutField } from "@/lib/rules/voltage/battle/layout";
import { atAnn, atBob, BLUE, duel, fight, LAYOUT, lobby, move, RED, useAt } from "./support";

const APART = { at: "f1a3" };
const shiftTo = (arena) => ({ type: "shift", arena });
const crossTo = (arena) => ({ type: "cross", arena });

describe("voltage.board", () => {
  it.each([
    [[], "at least one Field"],
    [[{ name: "Meadow", arenas: [] }], "at least one Arena"],
    [[{ name: "Meadow", arenas: ["Oak", "Oak"] }], "Two Arenas"],
    [[{ name: " ", arenas: ["Oak"] }], "every Field a name"],
  ])("refuses the Fields %j", (fields, why) => {
    expect(() => duel({}, {}, { layout: { fields, closed: [] } })).toThrow(why);
  });

  it("keeps closed ways with their Fields when one is removed", () => {
    expect(withoutField({ ...LAYOUT, closed: ["f1-f2", "f1-f3"] }, 1).closed).toEqual(["f1-f2"]);
  });

  it("refuses a place that isn't on it", () => {
    expect(() => duel({ at: "f3a2" })).toThrow("Place Ann in an Arena");
  });

  it("lets nobody along a closed way, until the GM opens it", () => {
    const battle = duel({}, APART, { layout: { ...LAYOUT, closed: ["f1-f2"] } });
    expect(() => battle.play(crossTo("f2a1"))).toThrow();
    battle.override({ type: "toggleWay", way: "f1-f2" });
    battle.play(crossTo("f2a1"));
    expect(battle.get("Ann").arena).toBe("f2a1");
  });
});

describe("voltage.order", () => {
  it("goes by Speed, as it stands when the round starts", () => {
    const slow = move("Harassing", { stat: "speed" });
    const battle = fight([{ Ann: { speed: 1 }, Cat: { speed: 5, moves: [slow] } }, { Bob: { speed: 2 } }]);
    battle.use(atBob);
    expect(battle.acting()).toBe("Bob");
    battle.pass(3);
    expect([battle.round(), battle.acting()]).toEqual([2, "Ann"]);
  });
});

describe("voltage.active-moves", () => {
  const five = ["A", "B", "C", "D", "E"].map((name) => move(null, { name }));

  it("makes each Move Active on first use, and allows no fifth", () => {
    const battle = duel({ attack: 0, moves: five });
    for (const index of [4, 0, 1, 2]) {
      battle.use(atBob, index);
      battle.pass();
    }
    expect(battle.forbids(useAt("Bob", 3))).toBe("voltage.active-moves");
    expect(battle.forbids(useAt("Bob", 4))).toBeUndefined();
  });

  it("makes four or fewer Active from the start", () => {
    expect(duel({ moves: five.slice(1) }).get("Ann").active).toHaveLength(4);
  });
});

describe("voltage.shift", () => {
  it("may come before the Move", () => {
    const battle = duel({}, APART);
    battle.shift("f1a3");
    expect(battle.forbids(shiftTo("f1a2"))).toBe("voltage.shift");
    battle.use(atBob);
    expect([battle.stats("Bob").hp, battle.acting()]).toEqual([8, "Bob"]);
  });

  it("may come after the Move, which can't be used twice", () => {
    const battle = duel({ moves: [move("Ranged")] }, APART);
    battle.use(atBob);
    expect(() => battle.use(atBob)).toThrow();
    battle.shift("f1a2");
    expect([battle.get("Ann").arena, battle.acting()]).toEqual(["f1a2", "Bob"]);
  });

  it("is spent on reaching a target in another Arena", () => {
    const battle = duel({}, APART);
    battle.use(atBob);
    expect([battle.get("Ann").arena, battle.stats("Bob").hp, battle.acting()]).toEqual(["f1a3", 8, "Bob"]);
  });

  it("is not another player's to make", () => {
    expect(() => duel({}, APART).play(shiftTo("f1a2"), BLUE)).toThrow("isn't something you can do");
  });
});

describe("voltage.disengage", () => {
  it("takes the turn", () => {
    const battle = duel();
    battle.shift("f1a2");
    expect([battle.acting(), battle.log().at(-1)]).toEqual(["Bob", "Ann Disengages to Oak."]);
  });

  it("allows no Shift after a Move, and none towards another target", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Cat: APART }]);
    expect(battle.offer("Tackle").fields[0].options[1].disabled.refused).toContain("started beside Bob");
    battle.use(atBob);
    expect(battle.acting()).toBe("Bob");
  });

  it("isn't needed beside an ally", () => {
    const battle = fight([{ Ann: {}, Cat: {} }, { Bob: APART }]);
    battle.shift("f1a2");
    expect(battle.acting()).toBe("Ann");
  });

  it("isn't needed beside one that has fainted", () => {
    const battle = fight([{ Ann: {} }, { Bob: { hp: 2 }, Cat: APART }]);
    battle.use(atBob);
    battle.pass(2);
    battle.use({ target: "Cat" });
    expect(battle.stats("Cat").hp).toBe(8);
  });
});

describe("voltage.change-field", () => {
  it("takes the whole turn", () => {
    const battle = duel({}, APART);
    battle.play(crossTo("f2a2"));
    battle.shift("f1a2");
    expect([battle.get("Ann").arena, battle.forbids(crossTo("f2a2"))]).toEqual([
      "f2a2",
      "voltage.change-field",
    ]);
  });

  it("isn't possible beside a foe, unless the Field has one Arena", () => {
    expect(duel().forbids(crossTo("f2a1"))).toBe("voltage.change-field");
    expect(duel({ at: "f3a1" }, { at: "f3a1" }).forbids(crossTo("f2a1"))).toBeUndefined();
  });
});

describe("voltage.reach", () => {
  it("needs the same Arena once the Shift is spent", () => {
    const battle = duel({}, APART);
    battle.shift("f1a2");
    expect(battle.forbids(useAt("Bob"))).toBe("voltage.reach");
  });
});

describe("voltage.faint", () => {
  const reserve = { at: "reserve", speed: 9 };

  it("keeps a fainted Pokémon out of the next battle, and says what heals it", () => {
    expect(() => duel({}, { damage: { hp: 10 } })).toThrow(
      "Bob has fainted, and needs Downtime or a rest first.",
    );
  });

  it("ends the battle when a side has nobody left", () => {
    const battle = duel({}, { hp: 2 });
    battle.use(atBob);
    expect(battle.table.state).toMatchObject({ phase: "over", result: { winner: "s1" } });
  });

  it("brings a reserve into the same Arena for free, to act from the next round", () => {
    const battle = fight([
      { Ann: { at: "f1a2" }, Dot: {} },
      { Bob: { hp: 2, at: "f1a2" }, Cat: reserve },
    ]);
    battle.use(atBob);
    battle.pass();
    battle.play({ type: "sendOut", reserve: "Cat" }, BLUE);
    expect([battle.get("Cat").arena, battle.acting()]).toEqual(["f1a2", "Dot"]);
    battle.pass();
    expect([battle.round(), battle.acting()]).toEqual([2, "Cat"]);
  });

  it("asks an ally with nobody on the board, when the Trainer has no reserve", () => {
    const battle = fight([{ Ann: {} }, { Bob: { hp: 2 }, Cat: { ...reserve, owner: "pink" } }]);
    battle.use(atBob);
    battle.pass();
    expect(battle.table.waitingOn()).toMatchObject([{ seat: "s2-pink", prompt: "Send out a reserve" }]);
  });

  it("makes a swap take the whole turn, and forbids it while Trapped", () => {
    const battle = fight([{ Ann: {}, Cat: reserve }, { Bob: {} }]);
    battle.play({ type: "swap", reserve: "Cat" });
    expect([battle.get("Ann").arena, battle.get("Cat").arena, battle.acting()]).toEqual([
      null,
      "f1a1",
      "Bob",
    ]);
    battle.act("Trip", { target: "Cat" });
    expect(battle.forbids({ type: "swap", reserve: "Ann" })).toBe("voltage.trapping");
  });

  it("keeps a reserve's name from the other side until it enters", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Cat: reserve }]);
    battle.override({ type: "setStat", who: "Cat", stat: "hp", value: 3 });
    expect(JSON.stringify([battle.table.view(RED), battle.log(RED)])).not.toContain("Cat");
    expect(battle.table.view(RED).board.unseen).toEqual({ s2: 1 });
  });

  it("refuses a fainted Pokémon, and a side of reserves alone", () => {
    expect(() => duel({ damage: { hp: 10 } })).toThrow("Ann has fainted");
    expect(() => lobby([{ Ann: reserve }, { Bob: {} }])).toThrow("only reserves");
  });

  it("writes the damage to the sheets when the result is confirmed", () => {
    const battle = duel({}, { hp: 2 });
    battle.use(atBob);
    const { effects } = battle.play({ type: "confirm", "experience-c1": 0, "experience-c2": 0 });
    expect(effects).toMatchObject([{ id: "Bob", change: { data: { damage: { hp: 2, defense: 1 } } } }]);
  });
});

describe("voltage.experience", () => {
  it("offers 1 for each player's Pokémon that took part, which the GM may change", () => {
    const battle = fight([{ Ann: { hp: 2 } }, { Bob: {}, Cat: { at: "reserve" }, Wild: { owner: null } }]);
    battle.pass();
    battle.use(atAnn);
    expect(battle.offer("Confirm the result").fields).toMatchObject([{ initial: 1 }, { initial: 1 }]);
    const { effects } = battle.play({ type: "confirm", "experience-c1": 1, "experience-c2": 3 });
    expect(effects.filter(({ type }) => type === "pay")).toMatchObject([
      { currency: "experience", to: "sheet:Ann", amount: 1 },
      { currency: "experience", to: "sheet:Bob", amount: 3 },
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { atAnn, atBob, BLUE, duel, fight, GM, lobby, move, RED, useAt } from "./support";

const APART = { at: "f1a3" };
const CRAMPED = { at: "f3a1" };
const knows = (...styles) => ({ moves: styles.map((style) => move(style)) });
const arenas = (battle) => [battle.get("Ann").arena, battle.get("Bob").arena];

describe("voltage.mobile", () => {
  it("must Shift after the attack, even from beside a foe", () => {
    const battle = duel(knows("Mobile"));
    expect(() => battle.use(atBob)).toThrow("Then Shift to");
    battle.use({ ...atBob, arena: "f1a2" });
    expect([battle.stats("Bob").hp, ...arenas(battle)]).toEqual([8, "f1a2", "f1a1"]);
  });

  it("may Shift before the attack, on top of its ordinary Shift", () => {
    const battle = duel(knows("Mobile"), APART);
    battle.use(atBob);
    battle.shift("f1a2");
    expect([battle.stats("Bob").hp, ...arenas(battle)]).toEqual([8, "f1a2", "f1a3"]);
  });

  it("stays put in a Field of one Arena", () => {
    const battle = duel({ ...knows("Mobile"), ...CRAMPED }, CRAMPED);
    battle.use(atBob);
    expect([battle.stats("Bob").hp, ...arenas(battle)]).toEqual([8, "f3a1", "f3a1"]);
  });
});

describe("voltage.powerful", () => {
  it("sends the target to another Arena of the Field, and harms the chosen stat", () => {
    const battle = duel(knows("Powerful"));
    for (const arena of ["f1a1", "f2a1"]) expect(() => battle.use({ ...atBob, arena, stat: "hp" })).toThrow();
    battle.use({ ...atBob, arena: "f1a2", stat: "attack" });
    expect([battle.stats("Bob").attack, ...arenas(battle)]).toEqual([3, "f1a1", "f1a2"]);
  });

  it("as a Status Move, only sends it", () => {
    const battle = duel({ moves: [move("Powerful", { category: "Status" })] });
    battle.use({ ...atBob, arena: "f1a2" });
    expect(battle.get("Bob")).toMatchObject({ arena: "f1a2", stats: battle.get("Bob").max });
  });
});

describe("voltage.offensive", () => {
  it("takes both to the same Arena", () => {
    const battle = duel(knows("Offensive"));
    battle.use({ ...atBob, arena: "f1a3", stat: "hp" });
    expect([battle.stats("Bob").hp, ...arenas(battle)]).toEqual([7, "f1a3", "f1a3"]);
  });
});

describe("voltage.ranged", () => {
  it("reaches the whole Field, and no further", () => {
    const battle = fight([{ Ann: knows("Ranged") }, { Bob: APART, Cat: { at: "f2a1" } }]);
    expect(battle.forbids(useAt("Cat"))).toBe("voltage.reach");
    battle.use(atBob);
    expect([battle.stats("Bob").hp, battle.get("Ann").arena]).toEqual([8, "f1a1"]);
  });
});

describe("voltage.priority", () => {
  const prime = (who, index = 0) => ({ type: "prime", who, move: index });

  function readied(bob = knows("Priority", null)) {
    const battle = lobby([{ Ann: { speed: 5 } }, { Bob: bob }]);
    battle.play(prime("Bob"), BLUE);
    battle.play({ type: "begin" });
    return battle;
  }

  it("acts first with that Move, in place of its usual turn", () => {
    const battle = readied();
    expect(() => battle.use(atAnn, 1)).toThrow();
    battle.use(atAnn);
    battle.pass();
    expect([battle.stats("Ann").hp, battle.round(), battle.acting()]).toEqual([8, 2, "Ann"]);
  });

  it("may wait for its usual place instead", () => {
    const battle = readied();
    battle.play({ type: "wait" });
    battle.pass();
    expect([battle.round(), battle.acting(), battle.forbids(useAt("Ann", 1))]).toEqual([1, "Bob", undefined]);
  });

  it("goes by Speed among those who readied", () => {
    const battle = fight([
      { Ann: knows("Priority"), Cat: { speed: 9 } },
      { Bob: { ...knows("Priority"), speed: 2 } },
    ]);
    battle.play(prime("Ann"));
    battle.play(prime("Bob"));
    battle.pass(3);
    expect(battle.table.view().order.map(({ id }) => id)).toEqual(["c3", "c1", "c2"]);
  });

  it("is readied in secret, and can be put away", () => {
    const battle = duel({}, knows("Priority"));
    const others = () => JSON.stringify([RED, GM, { ...BLUE, blind: true }].map(battle.table.view));
    const before = others();
    expect(battle.play(prime("Bob"), BLUE).events).toEqual([]);
    expect([others(), battle.seen(BLUE, "Bob").readied]).toEqual([before, 0]);
    battle.play({ type: "unprime", who: "Bob" }, BLUE);
    battle.pass(2);
    expect(battle.acting()).toBe("Ann");
  });

  it("takes an Active place when readied", () => {
    const moves = [move("Priority"), ...["A", "B", "C", "D"].map((name) => move(null, { name }))];
    const battle = duel({ attack: 0, moves });
    for (const index of [1, 2, 3]) {
      battle.use(atBob, index);
      battle.pass();
    }
    battle.play(prime("Ann"));
    expect(battle.forbids(useAt("Bob", 4))).toBe("voltage.active-moves");
  });

  it("works at the usual place if it wasn't readied", () => {
    const battle = duel({}, knows("Priority"));
    battle.pass();
    battle.use(atAnn);
    expect(battle.stats("Ann").hp).toBe(8);
  });
});

describe("voltage.locking", () => {
  it("bars the target's last Move for its next turn alone", () => {
    const battle = duel(knows(null, "Ranged"), knows("Locking"));
    battle.use(atBob);
    battle.use(atAnn);
    expect([battle.forbids(useAt("Bob", 0)), battle.forbids(useAt("Bob", 1))]).toEqual([
      "voltage.locking",
      undefined,
    ]);
    battle.pass(2);
    expect(battle.forbids(useAt("Bob", 0))).toBeUndefined();
  });

  it("bars nothing if the target has used no Move", () => {
    const battle = duel(knows("Locking"));
    battle.use(atBob);
    expect(battle.forbids(useAt("Ann"))).toBeUndefined();
  });
});

describe("voltage.trapping", () => {
  it.each([
    { type: "shift", arena: "f1a2" },
    { type: "cross", arena: "f2a1" },
    { type: "move", move: 0 },
    { type: "move", move: 1 },
    { type: "move", move: 2 },
    { type: "action", action: "Push" },
    { type: "action", action: "Throw" },
  ])("forbids %j on the target's next turn", (command) => {
    const battle = duel(knows("Trapping"), knows("Mobile", "Powerful", "Offensive"));
    battle.use(atBob);
    expect(battle.forbids(command)).toBe("voltage.trapping");
  });

  it("lets others move it, and is over after that turn", () => {
    const battle = fight([{ Ann: knows("Trapping"), Cat: {} }, { Bob: {} }]);
    battle.use(atBob);
    battle.act("Throw", { ...atBob, arena: "f1a2" });
    expect(battle.get("Bob")).toMatchObject({ arena: "f1a2", trapped: true });
    battle.pass();
    expect(battle.get("Bob").trapped).toBe(false);
  });
});

describe("voltage.covering", () => {
  const team = (cat = {}) => fight([{ Ann: knows("Covering"), Cat: cat }, { Bob: knows("Ranged") }]);

  it("makes the target aim its next attack at the user", () => {
    const battle = team();
    battle.use({ ...atBob, cover: "taunt" });
    battle.pass(4);
    expect(battle.forbids(useAt("Cat"))).toBe("voltage.covering");
    battle.use(atAnn);
    expect(battle.get("Bob").tauntedBy).toBeNull();
  });

  it("lets the newest taunt replace an older one", () => {
    const battle = team();
    battle.act("Taunt", atBob);
    battle.act("Taunt", atBob);
    expect([battle.forbids(useAt("Ann")), battle.forbids(useAt("Cat"))]).toEqual([
      "voltage.covering",
      undefined,
    ]);
  });

  it.each([
    { type: "setStat", stat: "hp", value: 0 },
    { type: "place", arena: "reserve" },
    { type: "place", arena: "f2a1" },
  ])("ends a taunt when the taunter meets with %j", (command) => {
    const battle = team();
    battle.act("Taunt", atBob);
    battle.override({ ...command, who: "Ann" });
    expect(battle.get("Bob").tauntedBy).toBeNull();
  });

  it("takes the Moves aimed at a second Pokémon, until the user's own next turn", () => {
    const battle = team(APART);
    battle.use({ ...atBob, cover: "Cat" });
    battle.pass();
    expect(battle.get("Ann").defending).not.toBeNull();
    battle.use({ target: "Cat" });
    expect([battle.stats("Ann").hp, battle.stats("Cat").hp]).toEqual([8, 10]);
    expect([battle.acting(), battle.get("Ann").defending]).toEqual(["Ann", null]);
  });

  it("redirects a Move once at most", () => {
    const battle = team();
    battle.act("Defend", { cover: "Cat" });
    battle.act("Defend", { cover: "Ann" });
    battle.use({ target: "Cat" });
    expect([battle.stats("Ann").hp, battle.stats("Cat").hp]).toEqual([8, 10]);
  });

  it("can't defend one in another Field", () => {
    expect(team({ at: "f2a1" }).forbids({ type: "action", action: "Defend", cover: "Cat" })).toBe(
      "voltage.covering",
    );
  });
});

describe("voltage.actions", () => {
  it.each([
    ["Taunt", {}, { tauntedBy: "c1" }],
    ["Watch", { learn: "weak" }, { learned: { s1: ["types", "weak"] } }],
    ["Push", { arena: "f1a2" }, { arena: "f1a2" }],
    ["Throw", { arena: "f1a3" }, { arena: "f1a3" }],
    ["Trip", {}, { trapped: true }],
    ["Distract", {}, { locked: "Tackle" }],
  ])("%s has its style's effect, deals no damage and takes no Active place", (action, aim, effect) => {
    const battle = duel({ moves: ["A", "B", "C", "D", "E"].map((name) => move(null, { name })) });
    battle.pass();
    battle.use(atAnn);
    battle.act(action, { ...atBob, ...aim });
    expect(battle.get("Bob")).toMatchObject({ ...effect, stats: battle.get("Bob").max });
    expect(battle.get("Ann")).toMatchObject({ active: [], arena: action === "Push" ? "f1a2" : "f1a1" });
  });
});

describe("voltage.guard", () => {
  function guarded(bobAt, to) {
    const battle = fight([{ Ann: { at: "f3a1" }, Cat: { at: "f2a2" } }, { Bob: { at: bobAt } }]);
    battle.act("Guard", { field: "f1" });
    battle.pass();
    battle.play({ type: "cross", arena: to });
    return battle;
  }

  it.each([
    ["f3a1", "f1a2", "f3a1"],
    ["f3a1", "f2a1", "f2a1"],
    ["f1a1", "f2a1", "f2a1"],
  ])("on the way from the Cave to the Meadow: a foe going from %s to %s ends in %s", (from, to, end) => {
    expect(guarded(from, to).get("Bob").arena).toBe(end);
  });

  it("catches a foe coming in, lets an ally by, and ends with the user's next turn", () => {
    const battle = fight([{ Ann: {}, Cat: { at: "f2a2" } }, { Bob: { at: "f2a1" } }]);
    battle.act("Guard", { field: "f2" });
    battle.pass();
    battle.play({ type: "cross", arena: "f1a3" });
    battle.play({ type: "cross", arena: "f1a3" });
    expect(["Cat", "Bob"].map((name) => battle.get(name).arena)).toEqual(["f1a3", "f1a1"]);
    expect(battle.get("Ann").guarding).toBeNull();
  });
});

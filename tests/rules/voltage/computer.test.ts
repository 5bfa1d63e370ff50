import { describe, expect, it } from "vitest";
import { diceFrom } from "@/lib/rules/core/dice";
import { decide } from "@/lib/rules/play/playout";
import { voltage } from "@/lib/rules/voltage";
import { raceOf } from "@/lib/rules/voltage/battle/race";
import { atAnn, duel, fight, lobby, move, RED } from "./support";

function suggested({ table, world }, below = () => 0) {
  return decide(voltage.battle, table.state, table.waitingOn()[0], "computer", {
    ...world,
    dice: diceFrom(below),
  }).command;
}
function inRound(round, battle) {
  battle.table.state.round = round;
  return battle;
}
/** Ann's side learns what the foe Resists. */
function knowing(battle, who = "Bob") {
  battle.override({ type: "reveal", who, secret: "resist", side: "s1" });
  return battle;
}
const WALL = { defense: 9, resist: ["Normal"] };
const [FORD, BENCH] = [{ at: "f2a2" }, { at: "reserve" }];
const LAST = (bound) => bound - 1;

describe("the computer's race", () => {
  /** How many hits Ann needs for Bob: with no friends of its own in the race, Bob counts for the root of that. */
  function hitsNeeded(ann, bob = {}, viewer?) {
    const [user, victim] = duel(ann, bob).table.view(viewer).board.pokemon;
    const harmless = { ...victim, moves: [], known: ["moves"] };
    return (Math.sqrt(14) - raceOf([user], [harmless])({})) ** 2;
  }

  // Attack 4 wears Defense 2 down and takes 2, 3, 4, 4… of 10 HP. The last hit counts 0.6, and 0.4 of its share that was needed.
  it.each([
    ["a plain Move", {}, {}, 3.7],
    ["an exact knock-out", {}, { hp: 2 }, 1],
    ["STAB: 3, 4, 5", { moves: [move(null, { type: "Steel" })] }, {}, 2.84],
    ["a Weakness: 2, 4, 4", {}, { weak: ["Normal"] }, 3],
    ["a Resistance: 1 each time", {}, { resist: ["Normal"] }, 10],
    ["a Finisher: 3 each time", { moves: [move("Finisher")] }, {}, 3.6 + 0.4 / 3],
    ["a Powerful Move: 3, 4, 5", { moves: [move("Powerful")] }, {}, 2.84],
    ["an Offensive Move", { moves: [move("Offensive")] }, {}, 2.84],
    [
      "a Special Move: 5, 6",
      { moves: [move(null, { category: "Special" })], spAttack: 6 },
      { spDefense: 1 },
      1.6 + 2 / 6,
    ],
    ["the better of two", { moves: [move(), move("Powerful")] }, {}, 2.84],
    ["no way through", {}, WALL, 14],
    ["only Status Moves", { moves: [move("Trapping", { category: "Status" })] }, {}, 14],
  ])("counts the hits with %s", (_what, ann, bob, hits) => expect(hitsNeeded(ann, bob)).toBeCloseTo(hits));

  it("takes a foe with unseen Moves to have STAB on its better stat", () => {
    const hitsOnAnn = (bob) => {
      const [ann, foe] = duel({ moves: [], spDefense: 0 }, bob).table.view(RED).board.pokemon;
      return (raceOf([ann], [foe])({}) + Math.sqrt(14)) ** 2;
    };
    expect([hitsOnAnn({}), hitsOnAnn({ spAttack: 9 })]).toEqual([expect.closeTo(2.84), expect.closeTo(1)]);
  });

  it("adds up the threats to each, and counts the fallen for nothing", () => {
    const [ann, ...foes] = fight([{ Ann: { hp: 2 } }, { Bob: { hp: 2 }, Bea: { hp: 2 } }]).table.view().board
      .pokemon;
    const race = raceOf([ann], foes);
    expect(race({})).toBeCloseTo(Math.sqrt(1 / 2) - 2);
    expect(race({ c2: { ...foes[0].stats, hp: 0 } })).toBeCloseTo(Math.sqrt(1 / (1 + 1 / 14)) - 1);
  });
});

describe("the computer's Move", () => {
  it("is the one that hurts most, and of equals the first", () => {
    const moves = [
      move(),
      move(null, { name: "Iron", type: "Steel" }),
      move(null, { name: "Claw", type: "Dragon" }),
    ];
    expect(suggested(duel({ moves }))).toEqual({ type: "move", move: 1, target: "c2" });
  });

  it("goes for the foe that it can finish, among those in reach", () => {
    expect(suggested(fight([{ Ann: {} }, { Bob: {}, Bea: { hp: 2 }, Far: { hp: 1, ...FORD } }])).target).toBe(
      "c3",
    );
  });

  it("puts its bonus on HP for a knock-out, and else where it blunts the foe most", () => {
    const bonus = (bob, ann = {}) => suggested(duel({ moves: [move("Powerful")], ...ann }, bob)).stat;
    expect(bonus({ hp: 3 })).toBe("hp");
    expect(bonus({ hp: 200, attack: 1, spAttack: 2 }, { hp: 20, spDefense: 0 })).toBe("spAttack");
    expect(bonus({ hp: 200, attack: 2, spAttack: 1 }, { hp: 20, defense: 0 })).toBe("attack");
  });

  it.each([
    ["Covering", { cover: "taunt" }],
    ["Testing", { learn: "resist" }],
  ])("as %s takes %j", (style, answer) => {
    expect(
      suggested(
        fight([{ Ann: { moves: [move(style)] }, Abe: {} }, { Bob: {} }]),
        style === "Covering" ? LAST : () => 0,
      ),
    ).toMatchObject(answer);
  });

  it("Locks only a foe that has used a Move", () => {
    const battle = duel({ moves: [move(), move("Locking")] });
    expect(suggested(battle).move).toBe(0);
    battle.pass();
    battle.use(atAnn);
    expect(suggested(battle).move).toBe(1);
  });

  it("scratches a foe that it can't wear down, but wastes no Move that does nothing", () => {
    expect(suggested(duel({}, { hp: 200 })).type).toBe("move");
    expect(suggested(knowing(duel({}, WALL)))).toEqual({ type: "pass" });
    expect(suggested(duel({ moves: [move("Trapping", { category: "Status" })] }))).toEqual({ type: "pass" });
  });

  it("is never one that its own ally would take", () => {
    const battle = fight([{ Ann: {}, Abe: {} }, { Bob: {} }]);
    battle.override({ type: "setCondition", who: "Abe", condition: "defending", to: "Bob" });
    expect(suggested(battle)).toEqual({ type: "pass" });
  });

  it.each([
    [4, 0, 1],
    [5, 0, 0],
    [15, 11, 1],
    [16, 11, 0],
  ])("in round %i, on a draw of %i in 12, is Move %i of an attack and a healing", (round, draw, index) => {
    const battle = duel({ moves: [move(), move("Recovering")], hp: 20, damage: { hp: 18 } }, { hp: 200 });
    expect(suggested(inRound(round, battle), (bound) => (bound === 12 ? draw : 0)).move).toBe(index);
  });
});

describe("the computer, with nobody to hit,", () => {
  it("crosses at once to a foe that an ally is fighting", () => {
    const battle = fight([
      { Ann: {}, Abe: { at: "f2a1" } },
      { Far: { at: "f3a1" }, Bob: FORD, Farther: { at: "f3a1" } },
    ]);
    expect(suggested(battle, LAST)).toEqual({ type: "cross", arena: "f2a2" });
  });

  it.each([
    [2, 0, "pass"],
    [3, 0, "cross"],
    [3, 1, "pass"],
  ])("alone in round %i, on a toss of %i, will %s", (round, toss, type) => {
    expect(suggested(inRound(round, duel({}, FORD)), (bound) => (bound === 2 ? toss : 0))).toEqual(
      type === "pass" ? { type } : { type, arena: "f2a2" },
    );
  });

  it("stays where a foe is near, and chases none that it can't harm", () => {
    const near = fight([
      { Ann: {}, Abe: FORD },
      { Bob: { at: "f1a2", hp: 200 }, Bea: FORD },
    ]);
    expect(suggested(near).type).toBe("move");
    expect(suggested(inRound(3, knowing(duel({}, { ...WALL, ...FORD }))))).toEqual({ type: "pass" });
  });

  it("Disengages towards one that taunts it", () => {
    const battle = fight([{ Ann: {} }, { Bob: {}, Bea: { at: "f1a3" } }]);
    battle.override({ type: "setCondition", who: "Ann", condition: "tauntedBy", to: "Bea" });
    expect(suggested(battle)).toEqual({ type: "shift", arena: "f1a3" });
  });

  it("swaps for a reserve that can do harm, if it can do none itself", () => {
    const team = { Ann: {}, Abe: BENCH, Amy: { ...BENCH, moves: [move(null, { type: "Fire" })] } };
    expect(suggested(knowing(fight([team, { Bob: WALL }])))).toEqual({ type: "swap", reserve: "c3" });
    expect(suggested(fight([team, { Bob: FORD }]))).toEqual({ type: "pass" });
  });

  it("waits at an early place", () => {
    const battle = lobby([{ Ann: { moves: [move("Priority")] } }, { Bob: WALL }]);
    battle.play({ type: "prime", who: "Ann", move: 0 });
    battle.play({ type: "begin" });
    expect(suggested(knowing(battle))).toEqual({ type: "wait" });
  });
});

describe("voltage.resistance: the computer gives way", () => {
  const NPC = { owner: null };

  it.each([
    ["from round 12, when level", 12, { Ann: NPC }, {}, true],
    ["not before", 11, { Ann: NPC }, {}, false],
    ["not while it has more of its HP left", 12, { Ann: { ...NPC, hp: 4 } }, { damage: { hp: 1 } }, false],
    [
      "whatever its reserves have left",
      12,
      { Ann: { ...NPC, damage: { hp: 2 } }, Abe: { ...NPC, ...BENCH, hp: 100 } },
      { damage: { hp: 1 } },
      true,
    ],
    ["not in a player's seat", 12, { Ann: {} }, {}, false],
    ["not while a reserve can do harm", 12, { Ann: NPC, Abe: { ...NPC, ...BENCH, attack: 20 } }, {}, false],
    [
      "not while a bonus would get through",
      12,
      { Ann: { ...NPC, moves: [move("Powerful")], attack: 10 } },
      {},
      false,
    ],
  ])("%s", (_when, round, team, bob, concedes) => {
    expect(
      suggested(inRound(round, knowing(fight([team, { Bob: { ...WALL, ...bob } }])))).type === "concede",
    ).toBe(concedes);
  });

  it("in a player's seat in practice", () => {
    const battle = inRound(12, knowing(duel({}, WALL)));
    battle.table.state.practice = true;
    expect(suggested(battle)).toEqual({ type: "concede", seat: "s1-red" });
  });
});

it("harm is all that a Pokémon's stats have lost, and orders watch its HP, up to full", () => {
  const { computer, orders } = voltage.battle.rules;
  const battle = duel({ damage: { hp: 3, attack: 1 } });
  battle.override({ type: "setStat", who: "Bob", stat: "hp", value: 12 });
  expect([
    computer.harm(battle.get("Ann")),
    ...["c1", "c2"].map((id) => orders.healthOf(battle.table.view(), id)),
  ]).toEqual([4, 0.7, 1]);
  expect(
    [{ who: "c1" }, { who: "c1", early: true }, null].map((turn) => orders.actorOf({ board: { turn } })),
  ).toEqual(["c1", undefined, undefined]);
});

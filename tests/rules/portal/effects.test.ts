import { describe, expect, it } from "vitest";
import { damage, fight, heal, modifier, move, passive } from "./fight";

const against = (mode, B = {}) => fight({ A: { moves: [mode] }, B });
const pierce = { kind: "pierce", amount: 3 };

describe("portal.pierce", () => {
  const stab = move(3, damage("2d4"), pierce);
  const stabbed = (battle) => battle.use(0, "B", [3, 3]).events.findLast(({ type }) => type === "hit").hit;
  it.each([
    [3, 6, 0],
    [4, 2, 4],
  ])("a roll of 6 against Block %i deals %i, and uses up %i", (block, dealt, blocked) => {
    expect(stabbed(against(stab).set("B", "block", block))).toMatchObject({ damage: dealt, blocked });
  });
  it("judges each reduction by itself", () => {
    const passives = [passive([modifier("taken", -2), modifier("taken", -3), modifier("taken", -4)])];
    expect(stabbed(against(stab, { passives })).damage).toBe(2);
  });
});

describe("portal.sever", () => {
  const slash = move(3, damage("2d4"), { kind: "sever" });
  const jointed = {
    passives: [passive([], [{ name: "Arm", parts: [modifier("dealt", -2)] }])],
    moves: [move(3, damage(5))],
  };
  it("takes the named part on maximum damage, with its effect", () => {
    const battle = against(slash, jointed).use(0, "B", [4, 4], { aim: "Arm" });
    expect([battle.get("B").severed, battle.use(0, "A").get("A").health]).toEqual([["Arm"], 7]);
  });
  it("fails on less, or when anything reduces it", () => {
    expect(against(slash, jointed).use(0, "B", [4, 3], { aim: "Arm" }).get("B").severed).toEqual([]);
    expect(
      against(slash, jointed).set("B", "block", 1).use(0, "B", [4, 4], { aim: "Arm" }).get("B").severed,
    ).toEqual([]);
  });
  it("needs a severable part, and shows the chance", () => {
    expect(against(slash).use(0, "B", [4, 4]).get("B").severed).toEqual([]);
    expect(against(slash, jointed).offers()[0].fields[0].options[0].next[0].options[0].detail).toMatch(
      /^6% to sever/,
    );
  });
});

describe("portal.translation", () => {
  it("never heals with a roll below 0", () => {
    expect(
      against(move(3, damage("1d6-2")), { hurt: 2 })
        .use(0, "B", [1])
        .get("B").health,
    ).toBe(8);
  });
  it("hits all enemies, or all allies, with one roll", () => {
    const moves = [
      { ...move(3, damage("1d4")), target: "enemies" },
      { ...move(3, heal(9)), target: "allies" },
    ];
    const healths = (mode, faces) =>
      fight({ A: { moves, hurt: 1 }, Pal: { ally: "A", hurt: 1 }, B: {}, C: {} })
        .use(mode, null, faces)
        .state.combatants.map(({ health }) => health);
    expect([healths(0, [3]), healths(1)]).toEqual([
      [9, 9, 7, 7],
      [10, 10, 10, 10],
    ]);
  });
  it("drains the target and feeds the user", () => {
    const parts = [
      { kind: "drain", dice: "5" },
      { kind: "energize", dice: "2", onUser: true },
    ];
    const battle = against(move(1, ...parts)).use(0, "B");
    expect([battle.get("A").energy, battle.get("B").energy]).toEqual([4, 0]);
  });
  it("deals damage each turn for as many of the bearer's turns as it says", () => {
    const battle = against(move(3, { kind: "burn", dice: "2", turns: 2 })).use(0, "B");
    const healths = Array.from({ length: 5 }, () => battle.wait().get("B").health);
    expect(healths).toEqual([8, 8, 6, 6, 6]);
  });
  it("ends a modifier on its bearer's turn, with equal Speeds", () => {
    const battle = fight({ A: { moves: [move(3, modifier("health", -4, 1))] }, B: {}, C: {} }).use(0, "C");
    expect([battle.get("C").health, battle.wait().get("C").conditions.length]).toEqual([6, 1]);
    expect(battle.wait().get("C").conditions).toEqual([]);
  });
  it("runs a passive each turn", () => {
    expect(
      fight({ A: { hurt: 3, passives: [passive([heal(1)])] }, B: {} })
        .wait()
        .get("A").health,
    ).toBe(8);
  });
  it("shows the GM written effects when they apply, and doesn't wait", () => {
    const passives = [passive([{ kind: "text", text: "It shrieks" }])];
    const battle = against(move(3, damage(1), { kind: "text", text: "Sparks" }), { passives }).use(0, "B");
    expect([battle.view().board.notes, battle.turn()]).toEqual([
      ["B's Hide: It shrieks", "A's Sword > Mode 0: Sparks"],
      "B1",
    ]);
    const player = { seats: ["s1-A"], gm: false };
    expect(JSON.stringify([battle.view(player), battle.log(player)])).not.toContain("shrieks");
  });
  it("previews the damage after reductions", () => {
    const [offer] = against(move(3, damage("2d4")), { hurt: 4 })
      .set("B", "block", 1)
      .offers();
    expect(offer.fields[0].options[0].detail).toBe("1 to 7 damage · 19% to leave them Near Death");
  });
});

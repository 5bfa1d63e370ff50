import { describe, expect, it } from "vitest";
import { attackOdds, controlChance } from "@/lib/rules/soakmod/odds";
import { CLOSE, fight, FIRST_WINS, FLYER, hits } from "./fight";

const duel = (options) => fight({ A: CLOSE, B: CLOSE }, options);
const misses = (count) => hits(0, count);

describe("soakmod.roll", () => {
  it("deals attack successes less defense successes", () => {
    expect(
      duel()
        .attack("standard", "B", "claw", [...hits(4, 7), ...hits(1, 5)])
        .get("B").wounds,
    ).toBe(3);
  });
  it("never heals", () => {
    const battle = fight({ A: CLOSE, B: { ...CLOSE, wounds: 2 } });
    expect(battle.attack("standard", "B", "claw", [...misses(7), ...hits(5)]).get("B").wounds).toBe(2);
  });
  it.each([
    ["5", 2],
    ["4", 3],
    ["6", 1],
  ])("succeeds on %s and up", (successOn, wounds) => {
    const battle = duel({ successOn }).attack("standard", "B", "claw", [1, 1, 2, 3, 4, 5, 6, ...misses(5)]);
    expect(battle.get("B").wounds).toBe(wounds);
    expect(battle.log().findLast((line) => line.dice).dice[0].hitOn).toBe(Number(successOn));
  });
  it("puts out one whose boxes are full, and writes the wounds once confirmed", () => {
    const battle = fight({ A: CLOSE, B: { ...CLOSE, health: 3 } });
    battle.attack("standard", "B", "claw", [...hits(7), ...misses(5)]).do("confirm");
    expect(battle.state.result.text).toBe("Victory for A");
    expect(battle.effects.map(({ change }) => change.data.wounds)).toEqual([0, 3]);
  });
  it("keeps one with no boxes left out of the next battle", () => {
    expect(() => fight({ A: {}, B: { wounds: 20 } })).toThrow("B has no wound boxes left");
  });
  it("works out the odds that counting every roll gives", () => {
    let [damaging, total] = [0, 0];
    for (let roll = 0; roll < 6 ** 5; roll++) {
      const hit = [0, 1, 2, 3, 4].map((die) => Number(Math.floor(roll / 6 ** die) % 6 >= 4));
      const damage = Math.max(0, hit[0] + hit[1] + hit[2] - hit[3] - hit[4]);
      damaging += Math.sign(damage);
      total += damage;
    }
    expect(attackOdds(3, 2, 5).chance).toBeCloseTo(damaging / 6 ** 5, 12);
    expect(attackOdds(3, 2, 5).average).toBeCloseTo(total / 6 ** 5, 12);
    expect(attackOdds(0, 0, 5).chance).toBe(0);
    expect(controlChance({ count: 1, sides: 6, bonus: 0 }, 1)).toBeCloseTo(21 / 31, 12);
  });
});

describe("soakmod.standard and soakmod.action", () => {
  it("rolls the usual dice, and takes the whole turn", () => {
    const battle = duel().attack("standard", "B", "claw", misses(12));
    expect([battle.pools(), battle.turn()]).toEqual([[7, 5], "B1"]);
  });
});

describe("soakmod.all-out", () => {
  it("doubles the attack, and halves Defense, rounded up", () => {
    const battle = duel().attack("all-out", "B", "claw", misses(19));
    expect(battle.pools()).toEqual([14, 5]);
    expect(battle.attack("standard", "A", "claw", misses(10)).pools()).toEqual([7, 3]);
  });
  it("lasts until its owner's turn, with equal initiatives", () => {
    const battle = fight({ A: {}, B: {}, C: {} }).wait().attack("all-out", "A", "bolt", misses(19)).wait();
    expect([battle.turn(), battle.get("B").guard]).toEqual(["A2", "open"]);
    expect(battle.wait().get("B").guard).toBeNull();
  });
});

describe("soakmod.charge and soakmod.crash", () => {
  it("closes in with half the dice, and every success is damage", () => {
    const battle = fight({ A: {}, B: {} }).attack("charge", "B", "claw", hits(2, 3));
    expect([battle.pools(), battle.get("B").wounds, battle.close("A", "B")]).toEqual([
      [3, undefined],
      2,
      true,
    ]);
  });
  it("is Melee only, and from Far only", () => {
    expect(fight({ A: {}, B: {} }).attackRefusal("charge", "B", "bolt").rule).toBe("soakmod.charge");
    expect(duel().attackRefusal("charge", "B", "claw").refused).toBe("B is already Close.");
  });
  it("lands a flier that charges the ground", () => {
    const battle = fight({ A: FLYER, B: {} }).aloft("A").attack("charge", "B", "claw", misses(3));
    expect(battle.get("A").inAir).toBe(false);
  });
});

describe("soakmod.fallback", () => {
  it("leaves the group and shoots anyone with half the dice", () => {
    const battle = fight({ A: CLOSE, B: CLOSE, C: {} }).attack("fallback", "C", "bolt", misses(8));
    expect([battle.pools(), battle.close("A", "B")]).toEqual([[3, 5], false]);
  });
  it("is Ranged only, and from Close only", () => {
    expect(duel().attackRefusal("fallback", "B", "claw").rule).toBe("soakmod.fallback");
    expect(fight({ A: {}, B: {} }).attackRefusal("fallback", "B", "bolt").refused).toBe("Nobody is Close.");
  });
});

describe("soakmod.flight-penalty and soakmod.pools", () => {
  it.each([
    ["standard", "bolt", 3],
    ["all-out", "bolt", 7],
    ["fallback", "bolt", 1],
    ["standard", "claw", 7],
  ])("a %s %s in flight rolls %i of 7", (style, attack, dice) => {
    const battle = fight({ A: FLYER, B: FLYER }).aloft("A", "B");
    expect(battle.attack(style, "B", attack, misses(dice + 5)).pools()).toEqual([dice, 5]);
  });
  it("spares attacks from the ground", () => {
    const battle = fight({ A: {}, B: FLYER }).aloft("B");
    expect(battle.attack("standard", "B", "bolt", misses(12)).pools()).toEqual([7, 5]);
  });
  it("shows the pool, how it came about and the chance", () => {
    const battle = fight({ A: FLYER, B: {} }).aloft("A");
    expect(battle.offers()[0].detail).toBe("7, halved in flight: 3 dice · 19% to damage B");
  });
  it("doubles before it halves", () => {
    const battle = duel().do("stand-firm").override("set-status", { who: "A", status: "Paralysis" });
    expect(battle.attack("standard", "A", "claw", misses(12)).pools()).toEqual([7, 5]);
  });
});

describe("soakmod.stand-firm", () => {
  it("doubles Defense until the next turn", () => {
    const battle = duel().do("stand-firm").attack("standard", "A", "claw", misses(17));
    expect([battle.pools(), battle.get("A").guard]).toEqual([[7, 10], null]);
  });
});

describe("soakmod.clash-attack and soakmod.point-blank", () => {
  /** B starts the Clash and loses it, so A acts in control. */
  const inControl = (b = {}) =>
    fight({ B: { ...CLOSE, ...b }, A: CLOSE, C: CLOSE }).do(
      "clash",
      { target: "A" },
      FIRST_WINS.toReversed(),
    );
  it("takes 3 dice from the defender, down to 0", () => {
    expect(inControl().attack("standard", "B", "claw", misses(9)).pools()).toEqual([7, 2]);
    expect(inControl({ defense: 2 }).attack("all-out", "B", "claw", misses(14)).pools()).toEqual([14, 0]);
  });
  it("takes none when an outsider attacks", () => {
    const battle = inControl()
      .wait()
      .attack("standard", "B", "claw", [...misses(12), ...FIRST_WINS]);
    expect(battle.pools()).toEqual([7, 5]);
  });
  it("makes a Ranged attack a Point Blank Blast: half the dice, with Crash", () => {
    expect(inControl().attackRefusal("standard", "B", "bolt").rule).toBe("soakmod.clash-attack");
    expect(inControl().attack("point-blank", "B", "bolt", hits(3)).get("B").wounds).toBe(3);
  });
  it("needs control, a Ranged attack, and the one who is held", () => {
    expect(duel().attackRefusal("point-blank", "B", "bolt").rule).toBe("soakmod.point-blank");
    expect(inControl().attackRefusal("point-blank", "B", "claw").rule).toBe("soakmod.point-blank");
    expect(inControl().attackRefusal("point-blank", "C", "bolt").rule).toBe("soakmod.clash");
  });
});

describe("soakmod.status", () => {
  const wounding = [...hits(1, 7), ...misses(5)];
  it("needs damage", () => {
    expect(duel().attack("standard", "B", "stun", misses(12)).turn()).toBe("B1");
  });
  it("Stun takes a turn, and can't take the next one too", () => {
    const battle = duel().attack("standard", "B", "stun", wounding);
    expect(battle.waitingOn()[0].prompt).toBe("Choose A's action");
    expect(battle.attack("standard", "B", "stun", wounding).turn()).toBe("B2");
    expect(battle.wait().attack("standard", "B", "stun", wounding).turn()).toBe("A4");
  });
  it("Paralysis forbids movement until the end of the next turn", () => {
    const battle = fight({ A: CLOSE, B: { ...CLOSE, ...FLYER } }).attack("standard", "B", "numb", wounding);
    const barred = battle.offers().filter(({ disabled }) => disabled?.rule === "soakmod.status");
    expect(barred.map(({ label }) => label)).toEqual([
      "Charge Attack",
      "Fallback Fire",
      "Shift closer",
      "Shift away",
      "Take off",
    ]);
    expect(battle.wait().get("B").statuses).toEqual([]);
  });
  it("Paralysis halves Defense, rounded up", () => {
    const battle = duel().override("set-status", { who: "B", status: "Paralysis" });
    expect(battle.attack("standard", "B", "claw", misses(10)).pools()).toEqual([7, 3]);
  });
  it("loses a Clash roll, unless both have one", () => {
    const numb = (battle, who) => battle.override("set-status", { who, status: "Paralysis" });
    expect(numb(duel(), "A").do("clash", { target: "B" }).controller()).toBe("B");
    expect(numb(numb(duel(), "A"), "B").do("clash", { target: "B" }, FIRST_WINS).controller()).toBe("A");
  });
});

import { describe, expect, it } from "vitest";
import { fight, FIRST_WINS, FLYER, hits, SECOND_WINS } from "./fight";

/** Everyone acts in the order given. Pinner has just pinned Held in mid-air, in round 1. */
function pinned(cast, faces = []) {
  const battle = fight(cast).aloft("Pinner", "Held");
  const order = Object.keys(cast);
  // The Clash is begun out of turn, so that the pin can fall in round 1 whatever the order.
  battle.state.board.clashes.push({
    controller: battle.get("Pinner").id,
    held: battle.get("Held").id,
    pinnedIn: null,
  });
  order.slice(0, order.indexOf("Pinner")).forEach(() => battle.wait());
  return battle.do("pin", {}, faces);
}
const early = (held = {}, C = {}) => pinned({ Pinner: FLYER, C, Held: { ...FLYER, ...held } });
const where = (battle) => [battle.turn(), battle.get("Pinner").inAir, battle.get("Held").inAir];

describe("soakmod.pin-fall", () => {
  it("with the pinner early: they land as round 2 opens, and neither acts in it", () => {
    const battle = early();
    expect(where(battle)).toEqual(["C1", true, true]);
    expect(where(battle.wait())).toEqual(["Held1", true, true]);
    expect(where(battle.do("struggle", {}, [...FIRST_WINS, 3, 4]))).toEqual(["C2", false, false]);
    expect([battle.wait().turn(), battle.wait().wait().turn()]).toEqual(["Pinner3", "Held3"]);
    expect([battle.close("Pinner", "Held"), battle.controller()]).toEqual([true, undefined]);
  });
  it("with the pinner late: they fall through round 2, and land at its end", () => {
    const battle = pinned({ Held: FLYER, C: {}, Pinner: FLYER }, FIRST_WINS);
    expect(where(battle)).toEqual(["C2", true, true]);
    expect(where(battle.wait([3, 4]))).toEqual(["Held3", false, false]);
    expect([battle.get("Pinner").wounds, battle.get("Held").wounds]).toEqual([1, 2]);
    expect([battle.wait().wait().turn(), battle.close("Pinner", "Held")]).toEqual(["Pinner3", true]);
  });
  it.each([
    ["Huge", FIRST_WINS, 1, 4],
    ["Tiny", FIRST_WINS, 4, 0],
    ["Huge", SECOND_WINS, 1, 0],
    ["Huge", SECOND_WINS, 6, 4],
  ])("adds a size for the loser only: %s, case %#", (size, roll, face, damage) => {
    const battle = early({ size, wounds: 2 })
      .wait()
      .wait([...roll, 1, face]);
    expect(battle.get("Held").wounds).toBe(2 + damage);
  });
  it("lands at the pinner's place even if the pinner is out", () => {
    const battle = pinned({ Held: { ...FLYER, size: "Large" }, C: {}, Pinner: FLYER }, FIRST_WINS);
    battle.override("set-wounds", { who: "Pinner", value: 20 });
    expect(where(battle)).toEqual(["C2", false, true]);
    expect(battle.wait([3]).get("Held")).toMatchObject({ inAir: false, wounds: 4 });
    expect(battle.turn()).toBe("Held3");
  });
  it("ends when one of the two leaves the battle", () => {
    const battle = early().do("leave", { who: "Pinner" }).wait();
    expect([battle.turn(), battle.get("Held").inAir, battle.state.board.falls]).toEqual(["Held1", true, []]);
  });
});

describe("soakmod.status-fall", () => {
  const wounding = hits(1, 12);
  const lateFlier = (attack) =>
    fight({ A: {}, F: { ...FLYER, size: "Large" } })
      .aloft("F")
      .attack("standard", "F", attack, wounding);
  const earlyFlier = (attack, faces) =>
    fight({ F: FLYER, A: {} })
      .do("fly")
      .attack("standard", "F", attack, wounding)
      .do("underneath", { who: "F", target: "nobody" }, faces);
  it.each(["stun", "numb"])(
    "late in the order, %s costs a turn in the air, and it acts on landing",
    (attack) => {
      const battle = lateFlier(attack);
      expect([battle.turn(), battle.get("F").inAir]).toEqual(["A2", true]);
      expect(battle.wait([4]).get("F")).toMatchObject({ inAir: false, wounds: 6, statuses: [] });
      expect(battle.turn()).toBe("F2");
    },
  );
  it("early in the order, it lands stunned and loses that turn", () => {
    const battle = earlyFlier("stun", [1]);
    expect([battle.turn(), battle.get("F").inAir, battle.get("F").wounds]).toEqual(["A2", false, 1]);
    expect(battle.wait().turn()).toBe("F3");
  });
  it("early in the order, it lands paralysed and acts without moving", () => {
    const battle = earlyFlier("numb", [6]);
    expect([battle.turn(), battle.get("F").wounds, battle.refusal("fly").rule]).toEqual([
      "F2",
      5,
      "soakmod.status",
    ]);
  });
  it("is in the air as a target until it lands", () => {
    expect(lateFlier("stun").attackRefusal("charge", "F", "claw").rule).toBe("soakmod.fly");
  });
  it("ends a Clash, and leaves the other flying", () => {
    const battle = fight({ A: FLYER, F: FLYER }).aloft("A", "F").do("clash", { target: "F" }, FIRST_WINS);
    battle.override("set-status", { who: "F", status: "Paralysis" });
    expect([battle.controller(), battle.turn(), battle.get("A").inAir]).toEqual([undefined, "A2", true]);
    expect(battle.refusal("clash", { target: "F" }).refused).toBe("F is falling.");
  });
  it("just brings down a flier that is out", () => {
    const battle = fight({ A: {}, F: { ...FLYER, health: 1 }, C: {} }).aloft("F");
    expect(battle.attack("standard", "F", "stun", wounding).get("F").inAir).toBe(false);
    expect(battle.state.board.falls).toEqual([]);
  });
});

describe("soakmod.fall-on", () => {
  const falling = () =>
    fight({ A: {}, F: { ...FLYER, size: "Huge" } })
      .aloft("F")
      .override("set-status", { who: "F", status: "Stun" });
  it("Slams whom the GM names, on top of the usual fall damage", () => {
    const battle = falling().do("underneath", { who: "F", target: "A" }).wait().wait([2]);
    expect([battle.get("F").wounds, battle.get("A").wounds, battle.close("A", "F")]).toEqual([5, 5, true]);
  });
  it("hits nobody by default, and is the GM's to say", () => {
    expect(falling().wait().wait([2]).get("A").wounds).toBe(0);
    expect(
      falling()
        .offers({ seats: ["s2-F"], gm: false })
        .map(({ group }) => group),
    ).not.toContain("Falling");
  });
  const sudden = () =>
    fight({ F: { ...FLYER, size: "Huge" }, A: {} })
      .do("fly")
      .attack("standard", "F", "stun", hits(1, 12));
  it("waits for the GM when the last in the order stuns the first", () => {
    const battle = sudden();
    expect(battle.waitingOn()).toMatchObject([{ seat: null, prompt: "Say who is underneath F" }]);
    battle.do("underneath", { who: "F", target: "A" }, [2]);
    expect([battle.get("A").wounds, battle.get("F").inAir, battle.turn()]).toEqual([5, false, "A2"]);
  });
  it("goes on from that wait after a skip, or once the GM has ended the fall", () => {
    expect(sudden().wait([2]).get("A").wounds).toBe(0);
    expect(sudden().override("move", { who: "F", to: "ground" }).turn()).toBe("A2");
  });
  it("gives no turn ahead of the landing to those who join during that wait", () => {
    const battle = sudden().do("join", { sheet: "Wild", side: "s2", copies: 2, near: "nobody" });
    expect(battle.waitingOn()).toMatchObject([{ seat: null }]);
    expect(battle.wait([2]).turn()).toBe("A2");
  });
  it("in a pin fall, the loser Slams", () => {
    const battle = early({ size: "Large" }).do("underneath", { who: "Pinner", target: "C" });
    battle.wait().wait([...FIRST_WINS, 1, 1]);
    expect([battle.get("C").wounds, battle.close("Pinner", "C"), battle.close("Held", "C")]).toEqual([
      3,
      true,
      true,
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { CLOSE, fight, FIRST_WINS, FLYER, form, hits } from "./fight";

const trio = () => fight({ A: {}, B: {}, C: {} });

describe("soakmod.order", () => {
  it("is 3d6 and Agility, rolled once", () => {
    const battle = fight({ A: {}, B: { agility: 5 } }, { initiativeDice: "3d6", faces: [4, 4, 4, 3, 3, 3] });
    expect([battle.get("A").initiative, battle.get("B").initiative]).toEqual([13, 14]);
    expect([battle.turn(), battle.wait().turn(), battle.wait().turn()]).toEqual(["B1", "A1", "B2"]);
  });
});

describe("table.sides", () => {
  it("keeps the turn where it is when another leaves", () => {
    expect(trio().wait().do("leave", { who: "A" }).turn()).toBe("B1");
  });
  it("starts one new round when the last leaves on its turn", () => {
    expect(trio().wait().wait().do("leave", { who: "C" }).turn()).toBe("A2");
  });
  it("gives a newcomer whose place has passed its first turn in the next round", () => {
    const battle = fight({ A: {}, B: {} }).do("join", { sheet: "Wild", side: "s2", copies: 1, near: "A" });
    expect([battle.close("A", "Wild"), battle.wait().turn(), battle.wait().turn()]).toEqual([
      true,
      "B1",
      "Wild2",
    ]);
  });
  it("keeps copies apart, and writes nothing back for them", () => {
    const battle = fight({ A: {}, B: {} }).do("join", {
      sheet: "Wild",
      side: "s2",
      copies: 2,
      near: "nobody",
    });
    battle.override("set-wounds", { who: "Wild 2", value: 4 });
    expect([battle.get("Wild 1").wounds, battle.get("Wild 2").wounds]).toEqual([0, 4]);
    battle.override("end", { winner: "none" }).do("confirm");
    expect(battle.effects.map(({ id }) => id)).toEqual(["A", "B"]);
  });
});

describe("soakmod.range", () => {
  it("starts all Far, where only Ranged attacks reach", () => {
    expect(trio().attackRefusal("standard", "B", "claw")).toEqual({
      code: "rule",
      rule: "soakmod.range",
      refused: "B is Far, and Melee needs Close.",
    });
  });
  it("closing joins the target's group and leaves one's own", () => {
    const battle = fight({ A: CLOSE, B: CLOSE, C: { group: 2 }, D: { group: 2 } }).do("close", {
      target: "C",
    });
    expect(["B", "C", "D"].map((other) => battle.close("A", other))).toEqual([false, true, true]);
  });
  it("moving away leaves one alone", () => {
    const battle = fight({ A: CLOSE, B: CLOSE, C: CLOSE }).do("away");
    expect([battle.close("A", "B"), battle.close("B", "C")]).toEqual([false, true]);
  });
});

describe("soakmod.fly", () => {
  it("is for Flyers, and puts them out of reach, even of a Flyer on the ground", () => {
    expect(trio().refusal("fly").rule).toBe("soakmod.fly");
    const battle = fight({ A: { ...CLOSE, ...FLYER }, B: { ...CLOSE, ...FLYER } }).do("fly");
    expect(battle.close("A", "B")).toBe(false);
    expect(battle.refusal("close", { target: "A" }).rule).toBe("soakmod.fly");
    expect(battle.attackRefusal("charge", "A", "claw").rule).toBe("soakmod.fly");
  });
  it("lets fliers close on each other", () => {
    const battle = fight({ A: FLYER, B: FLYER }).do("fly").do("fly").do("close", { target: "B" });
    expect([battle.close("A", "B"), battle.get("A").inAir]).toEqual([true, true]);
  });
  it("lands one that Shifts to the ground, or that lands alone", () => {
    const flying = () => fight({ A: FLYER, B: {} }).aloft("A");
    expect(flying().do("close", { target: "B" }).get("A").inAir).toBe(false);
    const landed = flying().do("land");
    expect([landed.get("A").inAir, landed.close("A", "B")]).toEqual([false, false]);
  });
});

describe("soakmod.hold-back", () => {
  it("acts at the end of the round, several in initiative order", () => {
    const battle = trio().do("hold-back").do("hold-back").wait();
    expect([battle.turn(), battle.do("pass").turn(), battle.do("pass").turn()]).toEqual(["A1", "B1", "A2"]);
  });
  it("allows a Standard Attack or any Shift, and nothing else", () => {
    const battle = fight({ A: { ...CLOSE, ...FLYER }, B: CLOSE, C: {} })
      .do("hold-back")
      .wait()
      .wait();
    const open = battle.offers().filter((offer) => offer.decision && !offer.disabled);
    expect(open.map(({ label }) => label)).toEqual([
      "Standard Attack",
      "Charge Attack",
      "Fallback Fire",
      "Shift closer",
      "Shift away",
      "Do nothing",
    ]);
  });
  it("is lost to Stun, which then takes the next turn as well", () => {
    const battle = fight({ A: {}, B: {} }).do("hold-back");
    expect(battle.attack("standard", "A", "stun", hits(1, 12)).turn()).toBe("B2");
  });
  it("is lost in a Clash or a fall", () => {
    const clashed = fight({ A: CLOSE, B: CLOSE }).do("hold-back");
    expect(clashed.do("clash", { target: "A" }, [...FIRST_WINS, ...FIRST_WINS]).turn()).toBe("A2");
    const falling = fight({ A: FLYER, B: {} }).aloft("A").do("hold-back");
    expect(falling.attack("standard", "A", "numb", hits(1, 12)).wait([1]).turn()).toBe("A2");
  });
  it("isn't a new turn, so Paralysis outlasts it", () => {
    const battle = fight({ A: {}, B: {} }).do("hold-back").attack("standard", "A", "numb", hits(1, 12));
    expect([battle.do("pass").turn(), battle.get("A").statuses]).toEqual(["A2", ["Paralysis"]]);
  });
});

describe("soakmod.digivolve", () => {
  const withForm = (more, first = {}) =>
    fight({ A: { ...first, forms: [form({ name: "Big", ...more })] }, B: CLOSE });
  it("is an action, and wounds stay", () => {
    const battle = withForm({ stage: "Champion" }, { wounds: 4 }).do("digivolve", { form: "1" });
    expect(battle.get("A")).toMatchObject({ wounds: 4, boxes: 25, form: { name: "Big" } });
    expect(battle.turn()).toBe("B1");
  });
  it("refuses a form that the wounds would fill, or that is locked", () => {
    expect(withForm({ health: 4 }, { wounds: 4 }).refusal("digivolve", { form: "1" }).refused).toBe(
      "Big has 4 wound boxes, which 4 wounds would fill.",
    );
    const locked = withForm({}).override("lock-form", { who: "A", form: "1" });
    expect(locked.refusal("digivolve", { form: "1" }).refused).toBe("The GM has locked Big.");
  });
  it("is refused in a Clash", () => {
    const battle = withForm({}, CLOSE)
      .do("clash", { target: "B" }, FIRST_WINS)
      .do("struggle", {}, FIRST_WINS);
    expect(battle.refusal("digivolve", { form: "1" }).refused).toBe("A can't do this in a Clash.");
  });
  it("drops one that loses Flyer in the air", () => {
    const battle = withForm({ size: "Large" }, FLYER).aloft("A").do("digivolve", { form: "1" }).wait([3]);
    expect(battle.get("A")).toMatchObject({ inAir: false, wounds: 4 });
  });
  it("hides other forms from other players", () => {
    expect(JSON.stringify(withForm({}).view({ seats: ["s2-B"], gm: false }))).not.toContain("Big");
  });
});

import { describe, expect, it } from "vitest";
import { soakmodText } from "@/lib/rules/soakmod/paste";
import { lineOf, texts } from "@/tests/support/in-short";
import { CLOSE, fight, FIRST_WINS, FLYER, form, hits, SECOND_WINS } from "./fight";

const LIGHT = { attack: 2, defense: 1 };
const pop = (id, text, tone) => [{ spot: `token:${id}`, text, tone }];
/** The lines that these steps add. */
function after(table, steps) {
  const before = texts(table).length;
  steps(table);
  return texts(table)
    .slice(before)
    .filter((text) => !text.includes("is skipped"));
}

describe("soakmod.roll: the log of an attack", () => {
  it("shows both pools, the dice and the sum", () => {
    expect(lineOf(fight({ A: LIGHT, B: LIGHT }).attack("standard", "B", "bolt", [5, 6, 5]), "uses")).toEqual({
      text: "A uses Bolt on B: 1 damage.",
      rules: ["soakmod.standard", "soakmod.roll"],
      detail: ["Attack: 2 dice, 2 successes", "Defense: 1 die, 1 success", "2 − 1, at least 0: 1"],
      dice: [
        { label: "Attack", faces: [5, 6], hitOn: 5 },
        { label: "Defense", faces: [5], hitOn: 5 },
      ],
      pops: pop("c2", "−1", "harm"),
      cue: { kind: "attack", by: ["A"], on: ["B"] },
    });
  });

  it("soakmod.crash: names the style, and has no Defense dice", () => {
    expect(lineOf(fight({ A: LIGHT, B: LIGHT }).attack("charge", "B", "claw", [4]), "uses")).toMatchObject({
      text: "A uses Claw on B (Charge Attack): no damage.",
      rules: ["soakmod.charge", "soakmod.roll", "soakmod.crash", "soakmod.pools"],
      detail: ["Attack: 2, halved for the Charge: 1 die, 0 successes", "Crash: no defense roll", "Damage: 0"],
      dice: [{ label: "Attack", faces: [4] }],
      pops: pop("c2", "Unhurt", "plain"),
    });
  });

  it("cites the flight penalty for Ranged attacks alone, and a Clash attack's", () => {
    const cited = (table) => lineOf(table, "uses").rules.slice(2);
    const fliers = () => fight({ A: { ...LIGHT, ...FLYER }, B: { ...LIGHT, ...FLYER } }).aloft("A", "B");
    expect(cited(fliers().attack("standard", "B", "bolt", [1, 1]))).toEqual([
      "soakmod.flight-penalty",
      "soakmod.pools",
    ]);
    expect(cited(fliers().attack("standard", "B", "claw", [1, 1, 1]))).toEqual([]);
    const held = fliers().do("clash", { target: "B" }, FIRST_WINS).wait(FIRST_WINS);
    expect(cited(held.attack("standard", "B", "claw", [1, 1]))).toEqual([
      "soakmod.clash-attack",
      "soakmod.pools",
    ]);
  });

  it("says who is out, who then suffers no status", () => {
    const table = fight({ A: LIGHT, B: { ...LIGHT, health: 1 }, C: {} }).attack(
      "standard",
      "B",
      "stun",
      [6, 6, 1],
    );
    expect(table.log().at(-1)).toEqual({
      text: "B has no wound boxes left, and is out.",
      cue: { kind: "fall", on: ["B"] },
    });
    expect(table.get("B")).toMatchObject({ wounds: 1, statuses: [] });
    expect(table.view().order.map(({ id }) => id)).toEqual(["c1", "c3"]);
  });
});

describe("soakmod.status: the log", () => {
  it("follows a Stun from the hit to the immunity", () => {
    const table = fight({ A: LIGHT, B: LIGHT });
    const stun = () => table.attack("standard", "B", "stun", [6, 1, 1]);
    expect(after(table, stun).slice(1)).toEqual([
      "B suffers Stun until the end of its next turn.",
      "B is stunned, and loses its turn.",
      "B's Stun wears off.",
      "Round 2",
    ]);
    expect(lineOf(table, "suffers")).toMatchObject({ cue: { kind: "result" }, rules: ["soakmod.status"] });
    expect(lineOf(table, "wears off")).toMatchObject({ cue: { kind: "routine" }, rules: ["soakmod.status"] });
    expect(after(table, stun).slice(1)).toEqual([
      "B shrugs off the Stun: it hasn't had a turn since the last one.",
    ]);
    table.wait();
    expect(after(table, stun)[1]).toContain("suffers Stun");
  });

  it("gives a status once, and lets Paralysis follow a Stun", () => {
    const table = fight({ A: LIGHT, B: LIGHT, C: LIGHT }).attack("standard", "C", "numb", [6, 1, 1]);
    expect(after(table, () => table.attack("standard", "C", "numb", [6, 1, 1]))).toEqual([
      "B uses Numb on C: 1 damage.",
    ]);
    const duel = fight({ A: LIGHT, B: LIGHT }).attack("standard", "B", "stun", [6, 1, 1]);
    expect(duel.attack("standard", "B", "numb", [6, 1, 1]).get("B").statuses).toEqual(["Paralysis"]);
  });

  it("takes the turn of one whom the GM stuns in it, and leaves it immune", () => {
    const table = fight({ A: {}, B: {} });
    expect(after(table, () => table.override("set-status", { who: "A", status: "Stun" }))).toEqual([
      "Override: A suffers Stun. Reason: Test",
      "A is stunned, and loses its turn.",
      "A's Stun wears off.",
    ]);
    expect([table.turn(), table.get("A").stunImmune]).toEqual(["B1", true]);
  });
});

describe("the log of an action", () => {
  const cast = { A: { ...CLOSE, ...FLYER, forms: [form({ name: "Big" })] }, B: CLOSE, C: {} };
  const act = { kind: "act", by: ["A"] };

  it.each([
    ["close", { target: "C" }, "A closes in on C.", "soakmod.range", undefined],
    ["away", {}, "A moves away, Far from everyone.", "soakmod.range", undefined],
    ["fly", {}, "A takes off.", "soakmod.fly", undefined],
    [
      "stand-firm",
      {},
      "A stands firm, with twice its Defense dice until its next turn.",
      "soakmod.stand-firm",
      act,
    ],
    ["hold-back", {}, "A holds back until the end of the round.", "soakmod.hold-back", undefined],
    ["digivolve", { form: "1" }, "A changes form to Big.", "soakmod.digivolve", act],
  ])("%s", (type, more, text, rule, cue) => {
    const table = fight(cast).do(type, more);
    expect([table.log().at(-1), table.events.at(-1).rules]).toEqual([{ text, cue }, [rule]]);
  });

  it.each([
    ["close", { target: "C" }, "A swoops down and lands Close to C."],
    ["land", {}, "A lands, Far from everyone."],
  ])("%s, from the air", (type, more, text) => {
    expect(texts(fight(cast).aloft("A").do(type, more)).at(-1)).toBe(text);
  });

  it("soakmod.fly: keeps in the air one that closes on a flier, or moves away", () => {
    const table = fight({ A: FLYER, B: FLYER }).aloft("A").aloft("B").do("close", { target: "B" }).do("away");
    expect([lineOf(table, "closes").text, table.get("A").inAir, table.get("B").inAir]).toEqual([
      "A closes in on B.",
      true,
      true,
    ]);
  });

  it("soakmod.hold-back: says when the held action comes, is passed up or is lost", () => {
    const held = () => fight({ A: {}, B: {}, C: {} }).do("hold-back").wait().wait();
    expect(held().log().at(-1)).toEqual({ text: "A held back, and acts now.", cue: { kind: "routine" } });
    expect(after(held(), (table) => table.do("pass"))).toEqual(["A lets the moment pass.", "Round 2"]);
    expect(after(held(), (table) => table.override("set-status", { who: "A", status: "Stun" }))[1]).toBe(
      "A is in no state to use the action that it held back.",
    );
    const out = fight({ A: {}, B: {}, C: {} })
      .do("hold-back")
      .override("set-wounds", { who: "A", value: 20 })
      .wait();
    expect(after(out, (table) => table.wait())).toEqual(["Round 2"]);
  });

  it("soakmod.order: shows the initiative roll", () => {
    expect(
      lineOf(fight({ A: { agility: 4 }, B: {} }, { initiativeDice: "1d6", faces: [3, 1] }), "A has init"),
    ).toEqual({
      text: "A has initiative 7.",
      detail: ["1d6 (3) +4 Agility = 7"],
      cue: { kind: "routine" },
      rules: ["soakmod.order"],
    });
    expect(lineOf(fight({ A: {}, B: {} }), "A has init").detail).toEqual(["0 +1 Agility = 1"]);
  });
});

describe("soakmod.clash: the log", () => {
  const clash = (faces, b = {}) =>
    fight({ A: CLOSE, B: { ...CLOSE, ...b }, C: {} }, { clashDice: "1d6" }).do(
      "clash",
      { target: "B" },
      faces,
    );

  it("shows each try, with the winner first", () => {
    const table = clash([3, 2, 1, 4], { size: "Medium" });
    expect(lineOf(table, "starts").cue).toEqual({ kind: "attack", by: ["A"], on: ["B"] });
    expect(lineOf(table, "has control")).toEqual({
      text: "B has control of the Clash, 5 to 1.",
      rules: ["soakmod.clash", "soakmod.size"],
      detail: [
        "B: 1d6 (2) +1 for being Medium = 3",
        "A: 1d6 (3) = 3",
        "A tie: both roll again",
        "B: 1d6 (4) +1 for being Medium = 5",
        "A: 1d6 (1) = 1",
      ],
      dice: [
        { label: "B", faces: [4] },
        { label: "A", faces: [1] },
      ],
      pops: pop("c2", "In control", "help"),
    });
  });

  it("adds a struggle to one roll only", () => {
    const table = clash([6, 1]).do("struggle").wait([6, 1]);
    expect(lineOf(table, "struggles").text).toBe("B struggles: +2 on its next Clash roll.");
    expect(lineOf(table, "has control").detail).toEqual([
      "A: 1d6 (6) = 6",
      "B: 1d6 (1) +2 for struggling = 3",
    ]);
    expect(table.get("B").struggle).toBe(0);
    expect(clash([6, 1]).do("struggle").override("break-clash", { who: "A" }).get("B").struggle).toBe(0);
  });

  it("gives control without a roll against a status", () => {
    const table = fight({ A: CLOSE, B: CLOSE }).override("set-status", { who: "B", status: "Paralysis" });
    expect(lineOf(table.do("clash", { target: "B" }), "has control")).toEqual({
      text: "A has control of the Clash, because B can't resist.",
      rules: ["soakmod.clash", "soakmod.status"],
    });
  });

  it("tells of a pin, of letting go, and of a Clash that ends with one who is out", () => {
    const pinned = clash([1, 6]).do("pin").wait();
    expect(lineOf(pinned, " pins ")).toMatchObject({
      text: "B pins A.",
      cue: { kind: "attack", by: ["B"], on: ["A"] },
    });
    expect(texts(pinned).at(-1)).toBe("B has A pinned, and keeps control without a roll.");
    expect(after(clash([1, 6]), (table) => table.do("let-go"))).toEqual(["B lets go of A."]);
    expect(after(clash([1, 6]), (table) => table.override("set-wounds", { who: "A", value: 20 }))).toEqual([
      "Override: A's wounds are set to 20. Reason: Test",
      "The Clash between B and A is over.",
    ]);
  });

  it("soakmod.toss: shows the landing and the Slam", () => {
    const table = fight({ A: { ...CLOSE, size: "Large" }, B: { ...CLOSE, size: "Medium" }, C: {} });
    table.do("clash", { target: "B" }, SECOND_WINS).do("toss", { target: "C" }, [4]);
    expect(table.log().slice(-3)).toEqual([
      { text: "B tosses A at C.", cue: { kind: "act", by: ["B"] } },
      {
        text: "A lands from the toss: 3 damage.",
        detail: ["1d6−2 (4) +1 for a Medium tosser = 3"],
        dice: [{ label: "Toss", faces: [4] }],
        pops: pop("c1", "−3", "harm"),
      },
      {
        text: "A slams into C: 3 damage.",
        detail: ["Large on Small: 3"],
        pops: pop("c3", "−3", "harm"),
        cue: { kind: "attack", by: ["A"], on: ["C"] },
      },
    ]);
    expect(table.events.slice(-2).map(({ rules }) => rules)).toEqual([
      ["soakmod.toss", "soakmod.size"],
      ["soakmod.slam", "soakmod.toss"],
    ]);
  });

  it.each([
    ["1d6-2", [1], "1d6−2 (1) = −1, which counts as 0", 1],
    ["1d6-2", [2], "1d6−2 (2) = 0", 1],
    ["0", [], "0 = 0", 0],
  ])("soakmod.toss: %s on %j does no damage", (tossDamage, faces, detail, drawn) => {
    const table = fight({ A: CLOSE, B: CLOSE, C: {} }, { tossDamage }).do(
      "clash",
      { target: "B" },
      SECOND_WINS,
    );
    const line = lineOf(table.do("toss", { target: "nobody" }, faces), "from the toss");
    expect([line.text, line.detail, line.dice.length]).toEqual([
      "A lands from the toss: no damage.",
      [detail],
      drawn,
    ]);
  });

  it("soakmod.toss: knocks a flier out of the sky and out of its Clash", () => {
    const table = fight({ A: FLYER, B: FLYER, C: FLYER, D: FLYER }).aloft("A", "B").aloft("C", "D");
    table
      .do("clash", { target: "B" }, FIRST_WINS)
      .wait()
      .do("clash", { target: "D" }, FIRST_WINS)
      .wait([...FIRST_WINS, ...FIRST_WINS]);
    expect(after(table, () => table.do("toss", { target: "C" }, [1])).slice(-2)).toEqual([
      "C is knocked out of the sky.",
      "The Clash between C and D is over.",
    ]);
  });
});

describe("the log of a fall", () => {
  const pinned = () =>
    fight({ A: { ...FLYER, size: "Large" }, B: FLYER, C: {} })
      .aloft("A", "B")
      .do("clash", { target: "B" }, SECOND_WINS)
      .do("pin");

  it("soakmod.pin-fall: runs from the pin to the lost turns", () => {
    const table = pinned();
    expect(table.log().at(-1)).toEqual({
      text: "B pins A in mid-air, and both fall.",
      cue: { kind: "attack", by: ["B"], on: ["A"] },
    });
    expect(
      after(table, () => table.do("underneath", { who: "B", target: "C" }).wait([...FIRST_WINS, 3, 3])),
    ).toEqual([
      "C is underneath B and A.",
      "Round 2",
      "B comes out on top in the fall, 18 to 6.",
      "A loses its turn to the pin fall.",
      "B hits the ground: 1 damage.",
      "A hits the ground: 4 damage.",
      "A slams into C: 3 damage.",
      "B loses its turn to the pin fall.",
    ]);
    expect(lineOf(table, "A hits")).toMatchObject({
      detail: ["1d6−2 (3) +3 for being Large = 4"],
      dice: [{ label: "Fall", faces: [3] }],
      rules: ["soakmod.pin-fall", "soakmod.size"],
    });
    expect([table.close("A", "C"), table.close("B", "C"), table.wait().turn()]).toEqual([true, true, "A3"]);
  });

  it("soakmod.pin-fall: lets one fly on when the other leaves, and fall on as the winner when the other is out", () => {
    expect(after(pinned(), (table) => table.do("leave", { who: "B" })).slice(1)).toEqual([
      "The Clash between B and A is over.",
      "With the pin gone, A stops falling.",
    ]);
    const table = pinned();
    expect(after(table, () => table.override("set-wounds", { who: "B", value: 20 })).at(-1)).toBe(
      "B sinks to the ground.",
    );
    expect(table.wait([3]).get("A").wounds).toBe(1);
  });

  it("soakmod.status-fall: runs from the hit to the ground", () => {
    const table = fight({ A: {}, B: FLYER, C: {} }).aloft("B");
    const steps = () =>
      table
        .attack("standard", "B", "numb", [...hits(1, 7), ...hits(0, 5)])
        .do("underneath", { who: "B", target: "nobody" })
        .wait()
        .wait([6]);
    expect(after(table, steps).slice(2)).toEqual([
      "B starts to fall.",
      "B is falling, and can't act.",
      "B's Paralysis wears off.",
      "Nobody is underneath B.",
      "Round 2",
      "B hits the ground: 4 damage.",
    ]);
  });

  it.each([
    ["takes off", (table) => table.aloft("C")],
    ["is out", (table) => table.override("set-wounds", { who: "C", value: 20 })],
  ])("soakmod.fall-on: has no Slam if the one underneath %s first", (_, change) => {
    const table = fight({ A: {}, B: {}, C: FLYER, D: {} })
      .aloft("B")
      .do("underneath", { who: "B", target: "C" });
    change(table.wait().wait()).wait().wait([1]);
    expect([lineOf(table, "slams"), table.get("B").inAir, table.close("B", "C")]).toEqual([
      undefined,
      false,
      false,
    ]);
  });
});

describe("table.override: Soakmod's log", () => {
  it.each([
    ["set-initiative", { value: 9 }, "B's initiative is set to 9"],
    ["set-form", { form: "1" }, "B takes the form Egg"],
    ["lock-form", { form: "0" }, "one of B's forms is locked"],
    ["lock-form", { form: "1" }, "one of B's forms is unlocked"],
    ["move", { to: "ground" }, "B is put alone on the ground"],
    ["move", { to: "air" }, "B is put alone in the air"],
    ["move", { to: "C" }, "B is put Close to C"],
    ["give-control", {}, "B has control of its Clash"],
    ["break-clash", {}, "B's Clash is broken"],
  ])("%s %j", (type, more, text) => {
    const table = fight({
      A: CLOSE,
      B: { ...CLOSE, ...FLYER, forms: [form({ name: "Egg", locked: true })] },
      C: {},
    });
    table.do("clash", { target: "B" }, SECOND_WINS).override(type, { who: "B", ...more });
    expect(texts(table).at(-1)).toBe(`Override: ${text}. Reason: Test`);
    expect(table.controller()).toBe(["move", "break-clash"].includes(type) ? undefined : "B");
  });

  it("reorders those yet to act by a new initiative", () => {
    expect(
      fight({ A: {}, B: {}, C: {} }).override("set-initiative", { who: "C", value: 9 }).wait().turn(),
    ).toBe("C1");
  });
});

describe("a Soakmod battle as text", () => {
  const status = (table, id) => soakmodText.status(table.view(), id).filter(Boolean);
  const marks = (table) =>
    table.state.combatants.map(({ id }) =>
      soakmodText.token(table.view(), id).marks.filter(Boolean).join(", "),
    );

  it("gives each Digimon's form, wounds and bar", () => {
    const table = fight({ A: { wounds: 3 }, B: {} });
    expect(status(table, "c1")).toEqual(["Testmon (Fresh)", "3 of 20 wound boxes filled"]);
    expect(soakmodText.token(table.view(), "c1").health).toEqual({ left: 17, max: 20 });
    expect([status(table, "c9"), soakmodText.token(table.view(), "c9")]).toEqual([[], undefined]);
  });

  it("marks what each is doing", () => {
    const table = fight({ A: {}, B: LIGHT, C: {}, D: FLYER, E: LIGHT, F: {} }).do("stand-firm");
    table.attack("all-out", "E", "numb", [6, 1, 1, 1, 1]).do("hold-back").do("fly").aloft("F");
    expect(marks(table)).toEqual([
      "standing firm",
      "open after All-out",
      "holding back",
      "in the air",
      "Paralysis",
      "falling",
    ]);
  });

  it("says who holds whom, and who is pinned", () => {
    const table = fight({ A: CLOSE, B: CLOSE, C: {} }).do("clash", { target: "B" }, SECOND_WINS);
    expect(marks(table)).toEqual(["held by B", "holds A", ""]);
    expect(marks(table.do("pin"))).toEqual(["pinned by B", "holds A", ""]);
  });

  it("lists the sky's groups, and then the ground's", () => {
    expect(soakmodText.places(fight({ A: CLOSE, B: CLOSE, C: FLYER }).aloft("C").view())).toEqual([
      { area: "Sky", name: "Alone", ids: ["c3"] },
      { area: "Ground", name: "Close", ids: ["c1", "c2"] },
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { gistOf } from "@/lib/rules/soakmod/battle/outlook";
import { groupsOf } from "@/lib/rules/soakmod/battle/scene";
import { asks, caption, labels, mainOffers, offerOf, why } from "@/tests/support/in-short";
import { CLOSE, fight, FIRST_WINS, FLYER, form, hits, SECOND_WINS } from "./fight";

const [CLAW, BOLT] = form().attacks;
/** 2 dice against 1 do damage 11 times in 27, 4 against 1 163 times in 243, and 1 against 1 twice in 9. */
const LIGHT = { attack: 2, defense: 1, attacks: [CLAW, BOLT] };
const NEAR = { ...LIGHT, ...CLOSE };
const A = { seats: ["s1-A"], gm: false };
const GM = { seats: [], gm: true };
const menu = (table) => mainOffers(table, A).map(caption);
const says = (table, label) => caption(offerOf(table, label));
const holding = (more = {}) => fight({ A: NEAR, B: NEAR, ...more }).do("clash", { target: "B" }, FIRST_WINS);
/** A's turn in round 2, in control of B. */
function inControl(more = {}) {
  const table = holding(more);
  Object.keys(more).forEach(() => table.wait());
  return table.wait(FIRST_WINS);
}

describe("soakmod.action: a turn's offers", () => {
  it("from Far say what each would do, or why it can't be done", () => {
    expect(menu(fight({ A: LIGHT, B: LIGHT }))).toEqual([
      "Standard Attack (2 dice · 41% to damage B)",
      "All-out Attack (2, doubled for All-out: 4 dice · 67% to damage B · Halves your Defense)",
      "Charge Attack (2, halved for the Charge: 1 die · 33% to damage B · Closes in, with no defense roll)",
      "Fallback Fire ✗ Nobody is Close.",
      "Point Blank Blast ✗ A must be in control of a Clash.",
      "Shift closer (Join another's Close group)",
      "Shift away ✗ Nobody is Close.",
      "Take off ✗ Testmon isn't a Flyer.",
      "Start a Clash ✗ Nobody is Close.",
      "Stand Firm (Defense 1, doubled for Stand Firm: 2 dice)",
      "Hold Back (Attack or Shift at the end of the round)",
      "Change form ✗ A has no other form.",
    ]);
  });

  it("from Close open Fallback Fire, leaving and a Clash", () => {
    expect(menu(fight({ A: { ...NEAR, ...FLYER, size: "Medium" }, B: NEAR })).slice(2, 9)).toEqual([
      "Charge Attack ✗ B is already Close.",
      "Fallback Fire (2, halved for Fallback Fire: 1 die · 22% to damage B · Moves you away)",
      "Point Blank Blast ✗ A must be in control of a Clash.",
      "Shift closer ✗ B is already Close.",
      "Shift away (End up Far from everyone)",
      "Take off (Out of Melee reach, with Ranged attacks halved)",
      "Start a Clash (3d6 +1 for control)",
    ]);
  });

  it("in control of a Clash begin with the Clash's own", () => {
    expect(menu(inControl())).toEqual([
      "Struggle ✗ A already has control.",
      "Pin (Keep control next round without a roll)",
      "Toss (1d6−2 · 67% to damage B)",
      "Let go (End the Clash and stay Close)",
      "Standard Attack (2 dice · 56% to damage B)",
      "All-out Attack (2, doubled for All-out: 4 dice · 80% to damage B · Halves your Defense)",
      "Charge Attack ✗ A can't do this in a Clash.",
      "Fallback Fire ✗ A can't do this in a Clash.",
      "Point Blank Blast (2, halved at Point Blank: 1 die · 33% to damage B · No defense roll)",
      "Shift closer ✗ A can't do this in a Clash.",
      "Shift away ✗ A can't do this in a Clash.",
      "Take off ✗ Testmon isn't a Flyer.",
      "Stand Firm ✗ A can't do this in a Clash.",
      "Hold Back ✗ A can't do this in a Clash.",
      "Change form ✗ A has no other form.",
    ]);
  });

  it("leave the one who is held nothing but a struggle", () => {
    const table = holding();
    const open = mainOffers(table).filter(({ disabled }) => !disabled);
    expect(open.map(caption)).toEqual(["Struggle (+2 on your next Clash roll)"]);
    expect(says(table, "Standard Attack")).toBe("Standard Attack ✗ Without control, B can only struggle.");
    expect(says(table, "Toss")).toBe("Toss ✗ B must be in control of a Clash.");
  });

  it("go to the acting seat alone, answer its decision, and let a tap make a Standard Attack", () => {
    const table = fight({ A: LIGHT, B: LIGHT });
    expect(table.waitingOn()).toEqual([{ id: "turn:1", seat: "s1-A", prompt: "Choose A's action" }]);
    expect(new Set(mainOffers(table, A).map(({ seat, decision }) => `${seat} ${decision}`))).toEqual(
      new Set(["s1-A turn:1"]),
    );
    expect(labels(table.offers(A).filter(({ direct }) => direct))).toEqual(["Standard Attack"]);
    expect(labels(table.offers({ seats: ["s2-B"], gm: false }))).toEqual(["Concede"]);
    expect(table.wait().waitingOn()[0].id).toBe("turn:2");
  });

  it("soakmod.hold-back: for a held action are attacks, Shifts and doing nothing", () => {
    const table = fight({ A: { ...NEAR, ...FLYER, forms: [form({ name: "Big" })] }, B: NEAR }).do(
      "hold-back",
    );
    expect(table.view().order).toEqual([
      { id: "c1", acting: false },
      { id: "c2", acting: true },
      { id: "c1", acting: false, note: "held back" },
    ]);
    table.wait();
    expect(table.view().order.map(({ acting }) => acting)).toEqual([false, false, true]);
    expect(table.waitingOn()[0].prompt).toBe("Choose A's held action");
    expect(labels(mainOffers(table, A).filter(({ disabled }) => !disabled))).toEqual([
      "Standard Attack",
      "Fallback Fire",
      "Shift away",
      "Do nothing",
    ]);
    expect(table.do("pass").turn()).toBe("A2");
  });
});

describe("an attack's targets", () => {
  const cast = { A: NEAR, Pal: { ...NEAR, ally: "A" }, B: LIGHT };
  const odds = "2 dice against 1 die · 41% to damage, 0.5 on average";

  it("list foes before allies, and start on the first attack that reaches", () => {
    const offer = offerOf(fight(cast), "Standard Attack");
    expect(asks(offer, { target: "c3" })).toEqual([
      `Target: B (${odds}) | Pal (ally) (${odds})`,
      `Attack: Claw (Melee) ✗ B is Far, and Melee needs Close. | Bolt (Ranged) (${odds}) = 1`,
    ]);
    expect(offer.fields[0].options[0].spot).toBe("token:c3");
  });

  it("soakmod.charge: say whom a Charge can't reach, and which attacks don't fit", () => {
    const crash = "2, halved for the Charge: 1 die with Crash · 33% to damage, 0.3 on average";
    expect(asks(offerOf(fight(cast), "Charge Attack"), { target: "c3" })).toEqual([
      `Target: B (${crash}) | Pal (ally) ✗ Pal is already Close.`,
      `Attack: Claw (Melee) (${crash}) | Bolt (Ranged) ✗ Charge Attack needs a Melee attack. = 0`,
    ]);
  });

  it("preview an ally when no foe is in reach", () => {
    const table = fight({ ...cast, A: { ...NEAR, attacks: [CLAW] } });
    expect(says(table, "Standard Attack")).toBe("Standard Attack (2 dice · 41% to damage Pal (ally))");
  });

  it.each([
    [[BOLT], "Charge Attack", "soakmod.charge: Charge Attack needs a Melee attack."],
    [[CLAW], "Standard Attack", "soakmod.range: B is Far, and Melee needs Close."],
    [[], "Standard Attack", "soakmod.sheet: Testmon has no attacks."],
  ])("with only %j bar the %s", (attacks, label, cause) => {
    const offer = offerOf(fight({ A: { attacks }, B: {}, C: {} }), label);
    expect([why(offer.disabled), offer.detail]).toEqual([cause, undefined]);
  });

  it("give the reason of an attack that fits the style before that of one that doesn't", () => {
    expect(says(fight({ A: { ...NEAR, attacks: [BOLT, CLAW] }, B: NEAR }), "Charge Attack")).toBe(
      "Charge Attack ✗ B is already Close.",
    );
  });

  it("soakmod.clash: put the one who is held first, and bar the rest", () => {
    const table = fight({ A: NEAR, B: NEAR, C: NEAR })
      .do("clash", { target: "C" }, FIRST_WINS)
      .wait()
      .wait(FIRST_WINS);
    const held = "2 dice against 1, less 3 in the Clash: 0 dice · 56% to damage, 0.7 on average";
    expect(asks(offerOf(table, "Standard Attack"), { target: "c3" })).toEqual([
      `Target: C (${held}) | B ✗ A can attack only the one that it holds.`,
      `Attack: Claw (Melee) (${held}) | Bolt (Ranged) ✗ In a Clash, a Ranged attack is a Point Blank Blast. = 0`,
    ]);
  });

  it.each([
    ["standard", "41% to damage B · 0.5 on average"],
    ["all-out", "67% to damage B · Halves your Defense"],
  ])("have a gist for the button of a %s attack", (style, gist) => {
    const view = fight({ A: LIGHT, B: LIGHT }).view();
    expect(gistOf(view, view.board.fighters[0], style, view.board.fighters[1], BOLT)).toBe(gist);
  });
});

describe("soakmod.fly: the offers", () => {
  const cast = { A: FLYER, B: FLYER, C: {} };

  it("tell a flier which Shift would land it", () => {
    const table = fight(cast).aloft("A").aloft("B");
    expect(asks(offerOf(table, "Shift closer"))).toEqual(["Toward: B | C (This lands you)"]);
    expect(says(table, "Land")).toBe("Land (Come down alone)");
  });

  it("keep one on the ground from a flier", () => {
    expect(asks(offerOf(fight(cast).aloft("B"), "Shift closer"))).toEqual([
      "Toward: B ✗ B is in the air, out of reach from the ground. | C",
    ]);
  });

  it("warn of a pin in the air, and of a form that can't fly", () => {
    const forms = [
      form({ name: "Stone" }),
      form({ name: "Wing", ...FLYER }),
      form({ name: "Egg", locked: true }),
    ];
    const stats = "Attack 7, Defense 5, Health 20, Agility 1";
    const table = fight({ A: { ...FLYER, forms }, B: FLYER });
    expect(asks(offerOf(table, "Change form"))[0]).not.toContain("fall");
    table.aloft("A", "B");
    expect(asks(offerOf(table, "Change form"))).toEqual([
      `Form: Stone (Fresh · Small · ${stats} · You will fall) | Wing (Fresh · Small · Flyer · ${stats}) | Egg ✗ The GM has locked Egg.`,
    ]);
    table.do("clash", { target: "B" }, FIRST_WINS).wait(FIRST_WINS);
    expect(says(table, "Pin")).toBe("Pin (You both fall, lose next round's turns and take fall damage)");
  });

  it("soakmod.range: group the sky and the ground apart, without those who left", () => {
    const table = fight({ A: FLYER, B: FLYER, C: CLOSE, D: {}, E: CLOSE, F: {} })
      .aloft("A", "B")
      .do("leave", { who: "F" });
    const names = (inAir) =>
      groupsOf(table.view().board, inAir).map((group) => group.map(({ name }) => name).join(""));
    expect([names(true), names(false)]).toEqual([["AB"], ["CE", "D"]]);
  });
});

describe("soakmod.clash: the chance of control", () => {
  const chances = (table) => asks(offerOf(table, "Start a Clash"))[0];

  it("counts sizes, with ties rolled again", () => {
    // With 1d2 each and a lead of 1, every roll is a win or a tie.
    const cast = {
      A: { ...CLOSE, size: "Medium" },
      B: CLOSE,
      C: { ...CLOSE, size: "Medium" },
      D: { ...CLOSE, size: "Huge" },
      E: {},
    };
    expect(chances(fight(cast, { clashDice: "1d2" }))).toBe(
      "With: B (100% to take control) | C (50% to take control) | D (0% to take control) | E ✗ E is Far. A Clash needs Close.",
    );
    // With 1d3 and a lead of 1: 6 wins, 2 ties and 1 loss.
    expect(chances(fight(cast, { clashDice: "1d3" }))).toContain("B (86% to take control)");
  });

  it.each([
    [["A"], "0%"],
    [["B"], "100%"],
    [["A", "B"], "50%"],
  ])("with %j paralysed is %s", (numb, chance) => {
    const table = fight({ A: CLOSE, B: CLOSE });
    for (const who of numb) table.override("set-status", { who, status: "Paralysis" });
    expect(chances(table)).toBe(`With: B (${chance} to take control)`);
  });

  it("isn't offered against one who is in a Clash, or falling", () => {
    const busy = fight({ A: CLOSE, B: CLOSE, C: CLOSE }).do("clash", { target: "B" }, SECOND_WINS).wait();
    expect(says(busy, "Start a Clash")).toBe("Start a Clash ✗ A is already in a Clash.");
    const falling = fight({ A: FLYER, B: {} }).aloft("A", "B");
    expect(says(falling, "Start a Clash")).toBe("Start a Clash ✗ B is falling.");
  });
});

describe("soakmod.toss: the offer", () => {
  it("gives the Slam damage for each Far target, and the reason for each other", () => {
    const table = inControl({ C: { size: "Tiny" }, D: CLOSE, E: FLYER }).aloft("E");
    expect(asks(offerOf(table, "Toss"))).toEqual([
      "Toss at: C (Takes 2 Slam damage) | D ✗ D is Close. Toss at one that is Far. | E ✗ Only a tosser in the air can aim at a flier. | Nobody (B ends up alone)",
    ]);
  });

  it("adds the tosser's size, and bars a target that is falling", () => {
    const table = fight({ A: { ...FLYER, size: "Medium" }, B: FLYER, C: {} }).aloft("A", "B");
    table.do("clash", { target: "B" }, FIRST_WINS).wait().wait(FIRST_WINS).aloft("C");
    expect(says(table, "Toss")).toBe("Toss (1d6−2 +1 for size · 83% to damage B)");
    expect(asks(offerOf(table, "Toss"))[0]).toContain("C ✗ C is already falling.");
  });
});

describe("soakmod.fall-on: the GM's offer", () => {
  it("lists those on the ground who can fight, says who is there now, and holds nobody up", () => {
    const table = fight({ A: {}, B: {}, C: {}, D: FLYER, E: {} }).aloft("B").aloft("D");
    table.override("set-wounds", { who: "E", value: 20 });
    const offer = () => offerOf(table, "Say who is underneath B", GM);
    expect(offer()).toMatchObject({ seat: null, decision: null, detail: "For now: nobody" });
    expect(asks(offer())).toEqual(["Underneath: A | C | Nobody"]);
    table.do("underneath", { who: "B", target: "C" });
    expect(offer().detail).toBe("For now: C");
  });

  it("is the pending decision when the landing comes next", () => {
    const table = fight({ A: FLYER, B: {} })
      .do("fly")
      .attack("standard", "A", "stun", [...hits(1, 7), ...hits(0, 5)]);
    expect(table.waitingOn()).toEqual([
      { id: "landing:c1:2", seat: null, prompt: "Say who is underneath A" },
    ]);
    expect(mainOffers(table, GM).map(({ decision }) => decision)).toEqual(["landing:c1:2"]);
  });
});

describe("table.override: Soakmod's offers", () => {
  const REASON = "Reason: 1 to 300 characters";
  const own = (table) => labels(table.offers(GM).filter(({ group }) => group === "Override")).slice(0, -3);

  it("add the Clash's two only while there is one that isn't falling", () => {
    const usual = [
      "Set wounds",
      "Move a Digimon",
      "Add or clear a status",
      "Set a form",
      "Lock or unlock a form",
      "Set initiative",
    ];
    expect(own(fight({ A: {}, B: {} }))).toEqual(usual);
    const table = holding({ C: {} });
    expect(own(table)).toEqual([...usual, "Give control of a Clash", "Break a Clash"]);
    expect(asks(offerOf(table, "Break a Clash"))).toEqual(["Who: A | B", REASON]);
    const diving = fight({ A: FLYER, B: FLYER }).aloft("A", "B").do("clash", { target: "B" }, SECOND_WINS);
    expect(own(diving.do("pin", {}, FIRST_WINS.concat([1, 1])))).toEqual(usual);
  });

  it.each([
    ["Set wounds", "A | B | C", "Wounds: 0 to 20 = 3"],
    ["Move a Digimon", "A | B", "Where: Alone on the ground | Alone in the air | Close to B"],
    ["Add or clear a status", "A | B", "Status: Add Stun | Clear Paralysis"],
    ["Set a form", "A | B | C", "Form: Testmon | Egg (locked)"],
    ["Set initiative", "A | B", "Initiative: -99 to 999 = 1"],
  ])("“%s” is for %s", (label, who, next) => {
    const table = fight({
      A: { wounds: 3, forms: [form({ name: "Egg", locked: true })] },
      B: {},
      C: {},
      D: {},
    });
    table.override("set-wounds", { who: "C", value: 20 }).do("leave", { who: "D" });
    table.override("set-status", { who: "A", status: "Paralysis" });
    expect(asks(offerOf(table, label), { who: "c1" })).toEqual([`Who: ${who}`, next, REASON]);
  });

  it("end with the fight", () => {
    const table = fight({ A: {}, B: {} }).override("set-wounds", { who: "B", value: 20 });
    expect(labels(table.offers())).toEqual(["Confirm the result", "Call the battle off"]);
    expect(table.view().board.turn).toBeNull();
  });
});

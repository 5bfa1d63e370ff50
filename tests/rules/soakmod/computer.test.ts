import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { decide } from "@/lib/rules/play/playout";
import { soakmod } from "@/lib/rules/soakmod";
import { clashOutlook, exchangeOf, paceOf, tossShare } from "@/lib/rules/soakmod/battle/prospects";
import { CLOSE, fight, FIRST_WINS, FLYER, form, hits, SECOND_WINS } from "./fight";

const [CLAW, BOLT, JOLT, NUMB] = form().attacks;
const plays = (table) =>
  decide(soakmod.battle, table.state, table.waitingOn()[0], "computer", bareWorld(seededDice(1), {})).command;
const HARMLESS = { attacks: [] };

describe("the computer's reckoning in Soakmod", () => {
  // Against no Defense dice, each die deals a third.
  const A = { attack: 6, defense: 0, health: 10, attacks: [CLAW] };
  const B = { attack: 3, defense: 0, health: 25, wounds: 5, attacks: [CLAW, BOLT] };
  const both = (table) => [table.view(), ...table.view().board.fighters];

  it("takes the best blow in reach, as a share of the boxes left", () => {
    const [far, near] = [
      both(fight({ A, B })),
      both(fight({ A: { ...A, ...CLOSE }, B: { ...B, ...CLOSE } })),
    ];
    expect(paceOf(...far)).toBeCloseTo(1 / 20);
    expect(paceOf(...near)).toBeCloseTo(4 / 20);
    expect(paceOf(...near, undefined, ["standard"])).toBeCloseTo(2 / 20);
    expect(paceOf(...both(fight({ A, B: { ...B, wounds: 24 } })))).toBeCloseTo(1);
    expect(exchangeOf(...near)).toBeCloseTo(4 / 20 - 2 / 10);
    expect(exchangeOf(...far)).toBeCloseTo(1 / 20 - 2 / 10);
  });

  it("looks past a guard or a status that will have worn off", () => {
    const table = fight({ A: { ...A, defense: 3 }, B });
    const before = exchangeOf(...both(table));
    table.do("stand-firm").override("set-status", { who: "A", status: "Paralysis" });
    expect(exchangeOf(...both(table))).toBe(before);
  });

  it("weighs a Clash by who would control it, and by the better of a blow and a toss", () => {
    const table = fight({ A: { ...A, ...CLOSE }, B: { ...B, ...CLOSE } }, { tossDamage: "6" });
    expect(tossShare(...both(table))).toBe(6 / 20);
    expect(clashOutlook(...both(table))).toEqual({
      control: expect.closeTo(0.5),
      takes: 6 / 10,
      round: expect.closeTo(0.5 * (4 / 20) - 0.5 * (6 / 10)),
      toss: expect.closeTo(0.5 * (6 / 20 - 4 / 20)),
    });
    expect(tossShare(...both(fight({ A, B }, { tossDamage: "50" })))).toBe(1);
  });
});

describe("the computer in Soakmod", () => {
  const shoots = (target, attack = "0", style = "all-out") => ({ type: "attack", style, target, attack });
  const gunner = (...attacks) => ({ attacks });

  it.each([
    ["goes All-out at a foe that can't answer", { A: gunner(BOLT), B: HARMLESS }, shoots("c2")],
    [
      "goes for the foe with the fewest boxes left",
      { A: gunner(BOLT), B: HARMLESS, C: { ...HARMLESS, wounds: 15 } },
      shoots("c3"),
    ],
    [
      "goes for the foe with the weaker Defense",
      { A: gunner(BOLT), B: { ...HARMLESS, defense: 12 }, C: HARMLESS },
      shoots("c3"),
    ],
    [
      "spares an ally, however weak",
      { A: gunner(BOLT), Pal: { ally: "A", wounds: 19 }, B: HARMLESS },
      shoots("c3"),
    ],
    ["prefers a Stun against a foe that hits back", { A: gunner(BOLT, JOLT), B: {} }, shoots("c2", "1")],
    ["prefers Paralysis to a plain hit", { A: gunner(BOLT, NUMB), B: HARMLESS }, shoots("c2", "1")],
    [
      "stuns the more dangerous of two",
      { A: gunner(JOLT), B: { attack: 3 }, C: { attack: 12 } },
      shoots("c3"),
    ],
    [
      "fells the more dangerous of two that it can finish",
      { A: gunner(BOLT), B: { attack: 1, wounds: 19 }, C: { attack: 12, wounds: 19 } },
      shoots("c3"),
    ],
    ["Charges a foe that it can't shoot", { A: gunner(CLAW), B: HARMLESS }, shoots("c2", "0", "charge")],
    [
      "keeps its guard up against a foe that only its Defense holds off",
      {
        A: { attack: 2, defense: 20, health: 3, attacks: [BOLT] },
        B: { attack: 6, defense: 0, health: 99, attacks: [BOLT] },
      },
      shoots("c2", "0", "standard"),
    ],
    [
      "falls back from a brawler",
      {
        A: { ...CLOSE, attack: 4, attacks: [BOLT] },
        B: { ...CLOSE, attack: 20, size: "Huge", attacks: [CLAW] },
      },
      shoots("c2", "0", "fallback"),
    ],
    [
      "takes off from a brawler that is still Far",
      { A: { ...FLYER, attack: 2, health: 5, attacks: [BOLT] }, B: { attack: 20, attacks: [CLAW] } },
      { type: "fly" },
    ],
    [
      "takes its strongest form that isn't locked",
      {
        A: {
          attack: 1,
          forms: [form({ attack: 9 }), form({ attack: 60, locked: true }), form({ attack: 20 })],
        },
        B: {},
      },
      { type: "digivolve", form: "3" },
    ],
    [
      "keeps its form when the other is weaker",
      { A: { forms: [form({ attack: 2 })] }, B: {} },
      { type: "attack" },
    ],
    [
      "finishes a foe rather than change form",
      { A: { forms: [form({ attack: 20 })] }, B: { wounds: 19 } },
      { type: "attack" },
    ],
  ])("%s", (_, cast, command) => {
    expect(plays(fight(cast))).toMatchObject(command);
  });

  it("doesn't count on a Stun against one that is immune", () => {
    const table = fight({ A: gunner(BOLT, JOLT), B: {} }).do("attack", shoots("B", "1", "standard"), [
      ...hits(1, 7),
      ...hits(0, 5),
    ]);
    expect(plays(table).attack).toBe("0");
  });

  it("goes All-out once the foe that held it back is stunned", () => {
    const table = fight({
      A: { attack: 2, defense: 20, health: 3, attacks: [BOLT] },
      B: { attack: 6, defense: 0, health: 99, attacks: [BOLT] },
    });
    expect(plays(table.override("set-status", { who: "B", status: "Stun" })).style).toBe("all-out");
  });

  it("tosses at the foe that a Slam hurts most, and never at an ally", () => {
    const table = fight({
      A: { ...CLOSE, attack: 1, size: "Huge" },
      Pal: { ally: "A", size: "Tiny" },
      B: { ...CLOSE, size: "Large" },
      C: { size: "Large" },
      D: { size: "Small" },
    });
    table.do("clash", { target: "B" }, FIRST_WINS).wait().wait().wait().wait(FIRST_WINS);
    expect(plays(table)).toEqual({ type: "toss", target: "c5" });
  });

  it("attacks the one that it holds when that does more than a toss", () => {
    const table = fight({ A: { ...CLOSE, size: "Small" }, B: { ...CLOSE, attack: 20 } }).do(
      "clash",
      { target: "B" },
      SECOND_WINS,
    );
    expect(plays(table)).toMatchObject({ type: "attack", style: "all-out", target: "c1" });
  });

  it.each([
    ["Huge", "Tiny", true],
    ["Tiny", "Huge", false],
  ])("as a %s one beside a %s foe that its blows barely hurt, starts a Clash: %s", (own, size, starts) => {
    const table = fight({ A: { ...CLOSE, size: own, attack: 3 }, B: { ...CLOSE, size, defense: 10 } });
    expect(plays(table).type === "clash").toBe(starts);
  });

  it("tosses at nobody when no other foe is Far", () => {
    const table = fight({ A: { ...CLOSE, attack: 1, size: "Huge" }, B: CLOSE });
    table.do("clash", { target: "B" }, FIRST_WINS).wait(FIRST_WINS);
    expect(plays(table)).toEqual({ type: "toss", target: "nobody" });
  });

  it("soakmod.hold-back: waits for a foe that must come to it, and has yet to act", () => {
    // Its 7 dice in full do more to one with no Defense than the 3 of a Charge.
    const [A, B] = [gunner(CLAW), { attack: 1, defense: 0, attacks: [CLAW] }];
    const tables = [
      fight({ A, B }),
      fight({ B, A }).wait(),
      fight({ A, B: { ...B, attacks: [CLAW, BOLT] } }),
    ];
    expect(tables.map((table) => plays(table).type)).toEqual(["hold-back", "attack", "attack"]);
  });

  it("goes All-out where allies share the foe's blows, and not alone", () => {
    const A = { attack: 6, defense: 8, health: 6, attacks: [BOLT] };
    const B = { attack: 5, defense: 0, health: 40, attacks: [BOLT] };
    const allies = { Pal: { ally: "A" }, Mate: { ally: "A" } };
    expect([{}, allies].map((more) => plays(fight({ A, ...more, B })).style)).toEqual([
      "standard",
      "all-out",
    ]);
  });

  it("lets go of an ally, and struggles when it is held", () => {
    const friends = fight({ A: CLOSE, Pal: { ...CLOSE, ally: "A" }, B: {} }).do(
      "clash",
      { target: "Pal" },
      SECOND_WINS,
    );
    expect(plays(friends)).toEqual({ type: "let-go" });
    expect(plays(fight({ A: CLOSE, B: CLOSE }).do("clash", { target: "B" }, FIRST_WINS))).toEqual({
      type: "struggle",
    });
  });

  it("stands firm with nothing in reach, and puts nobody under a fall", () => {
    const stuck = fight({ A: FLYER, B: gunner(CLAW) }).do("fly");
    expect(plays(stuck)).toEqual({ type: "stand-firm" });
    const falling = fight({ A: FLYER, B: {} })
      .do("fly")
      .attack("standard", "A", "stun", [...hits(1, 7), ...hits(0, 5)]);
    expect(plays(falling)).toEqual({ type: "underneath", who: "c1", target: "nobody" });
  });
});

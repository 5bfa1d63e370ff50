import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { spheres } from "@/lib/rules/spheres";
import { paceOf, turnsToFell } from "@/lib/rules/spheres/battle/computer/stances";
import { spentOn, withLevel } from "@/lib/rules/spheres/sheets/build";
import { A, ability, armed, B, build, fight, gifted, made, part, using } from "./fight";

const setHp = (battle, who, value) => (
  battle.send({ type: "set", what: "hp", who, value, reason: "Test" }),
  battle
);

/** What the computer does for one combatant, with the dice on this face of 30, or of as many as they have. */
function picks(battle, name, face = 0) {
  const view = battle.view(battle.as(name));
  const choices = spheres.battle
    .choices(view)
    .filter(({ command, aside, disabled }) => command.who === battle.get(name).id && !aside && !disabled);
  const { who: _, ...command } = spheres.battle.computer.suggest(view, choices, {
    below: (bound) => face % bound,
  });
  return command;
}

/** Every tactic that it may draw. */
function habits(battle, name) {
  const drawn = Array.from({ length: 30 }, (_, face) => picks(battle, name, face));
  return [...new Set(drawn.map(({ stance, guess }) => stance ?? `Counter ${guess}`))].sort();
}

describe("the computer's stances in Spheres", () => {
  it("reckons a foe's pace from a Strong attack on each stance", () => {
    const battle = fight({ A }, { B });
    const [a, b] = [battle.get("A"), battle.get("B")];
    // 80 against 10, 20 and 40.
    expect(paceOf(a, b)).toBeCloseTo(170 / 3);
    expect(turnsToFell(a, b)).toBeCloseTo(400 / (170 / 3 + 0.01));
    battle.play({ type: "allowKilling", allowed: true });
    battle.announce("A", "B");
    expect(turnsToFell(a, battle.get("B"))).toBeCloseTo(800 / (170 / 3 + 0.01));
  });

  it("counters the Strong attack that a plain foe would make", () => {
    expect(habits(fight({ A }, { Twin: A }), "A")).toContain("Counter Strong");
  });

  it.each(["yes", "no"])("only counters a foe that it can't hurt (counterAttacks: %s)", (counterAttacks) => {
    const battle = fight(
      { Weakling: build([9, 0, 0, 1]) },
      { Wall: build([3, 9, 9, 2]) },
      { options: { counterAttacks } },
    );
    expect(habits(battle, "Weakling").every((each) => each.startsWith("Counter"))).toBe(true);
  });

  it("simply attacks a foe that it can fell at once", () => {
    const battle = fight({ Brute: build([9, 9, 0, 3]) }, { Mite: build([1, 1, 0, 0]) });
    expect(habits(battle, "Brute").filter((each) => each.startsWith("Counter") || each === "Weak")).toEqual(
      [],
    );
  });

  it("attacks in full while a frailer ally draws the blows, and counters while it draws them itself", () => {
    const beside = (hp) => habits(fight({ A, Pal: build([hp, 0, 2, 0]) }, { B }), "A");
    expect([beside(1), beside(9)]).toEqual([["Strong"], expect.arrayContaining(["Counter Strong"])]);
  });

  it("keeps its Defense up when many foes can get through it", () => {
    const foe = build([9, 4, 2, 1]);
    const battle = fight(
      { A: build([3, 4, 4, 2]) },
      { One: foe, Two: foe, Three: foe, Four: foe, Five: foe },
    );
    expect(habits(battle, "A")).toEqual(["Weak"]);
  });

  it("goes for the foe that does most harm for the time that it takes to fell", () => {
    const foes = { Tank: build([9, 5, 2, 1]), Glass: build([2, 5, 2, 1]), Meek: build([2, 0, 2, 1]) };
    expect(picks(fight({ A }, foes), "A").target).toBe("c3");
  });

  it("spreads an attack over several foes, but not over one", () => {
    const meek = build([9, 0, 0, 0]);
    const targets = [{ meek }, { meek, other: meek }].map(
      (foes) => picks(fight({ A: gifted({ area: 1 }) }, foes), "A").target,
    );
    expect(targets).toEqual(["c2", "everyone"]);
  });

  it("after three idle rounds draws among the stances and one Counter, and after ten calls a draw", () => {
    const battle = fight({ Weakling: build([9, 0, 0, 1]) }, { Wall: build([3, 9, 9, 2]) })
      .round({})
      .round({});
    expect(habits(battle, "Weakling")).not.toContain("Weak");
    expect(habits(battle.round({}), "Weakling")).toEqual(["Counter Strong", "Normal", "Strong", "Weak"]);
    expect(
      spheres.battle.computer.suggest(battle.view(), [{ command: { type: "lull", draw: false } }]),
    ).toEqual({ type: "lull", draw: true });
  });
});

describe("the computer's abilities in Spheres", () => {
  const npc = { sheets: { A: { kind: "npc" } } };

  it("evolves, unless it is faster and one blow will do", () => {
    const typeAt = (hp, foe) =>
      picks(setHp(fight({ A: gifted({ evolution: 1 }) }, { foe }), "foe", hp), "A").power;
    const [slow, fast] = [1, 2].map((speed) => build([4, 20, 2, speed]));
    expect([typeAt(400, B), typeAt(56, slow), typeAt(56, fast)]).toEqual([
      "evolution",
      undefined,
      "evolution",
    ]);
  });

  it("powers up the attribute that helps most", () => {
    const against = (foe) => picks(fight({ A: gifted({ powerUp: 2 }) }, { foe }), "A").attribute;
    expect([against(build([9, 9, 8, 1])), against(build([9, 2, 0, 1]))]).toEqual(["attack", "defense"]);
  });

  it("heals a bad wound but no scratch, and stops once that only stalls", () => {
    const hurt = (hp) => setHp(fight({ A: gifted({ heal: 5 }) }, { B }, npc), "A", hp);
    expect([picks(hurt(295), "A").power, picks(hurt(50), "A")]).toEqual([
      undefined,
      { type: "use", power: "heal", target: "c1" },
    ]);
    expect(
      [2, 3].map((lull) => {
        const battle = hurt(50);
        battle.state.board.lull = lull;
        return picks(battle, "A").power;
      }),
    ).toEqual(["heal", undefined]);
  });

  it("disables what matters", () => {
    const battle = fight({ A: gifted({ disable: 5 }) }, { E: gifted({ area: 1, evolution: 1 }) });
    expect(picks(battle, "A").power).toBeUndefined();
    expect(picks(battle.round({ E: using("evolution") }), "A")).toEqual({
      type: "use",
      power: "disable",
      target: "c2",
      which: "evolution",
    });
  });

  it.each([
    // Its attack takes about 57 HP a round, and it needs 7 rounds.
    [part("action", "enemy", "damage", 20), undefined],
    [part("action", "enemy", "damage", 40), "made"],
    [part("action", "enemy", "damage", 200), "made"],
    [part("action", "self", "damage", 200), undefined],
    [part("action", "self", "raise", 20), "made"],
    [part("action", "self", "raise", 20, { rounds: 1 }), undefined],
  ])("uses one of the GM's making only where it beats an attack (%#)", (one, power) => {
    expect(picks(armed(made(one)), "A").power).toBe(power);
  });

  it("judges each ability by how long its own parts last", () => {
    const own = made(part("action", "self", "raise", 20));
    const battle = fight(
      { A: withLevel(gifted({ disable: 1 }), own, 2) },
      { B },
      { catalogue: [ability("disable"), own] },
    );
    expect(picks(battle, "A").power).toBe("made");
  });

  it("doesn't burn out for an Evolution that is at its top or Disabled", () => {
    const catalogue = [{ ...ability("evolution"), topLevel: 2 }, ability("heal"), ability("disable")];
    const burns = (level, disabled) => {
      const battle = fight(
        { A: gifted({ heal: 1, evolution: level }) },
        { D: gifted({ disable: 2 }) },
        { catalogue },
      );
      battle.send({ type: "set", what: "stage", who: "A", value: level, reason: "Test" });
      if (disabled) battle.round({ D: using("disable", { target: "A", which: "evolution" }) });
      battle.state.practice = true;
      return picks(battle, "A").ability;
    };
    expect([burns(1), burns(2), burns(1, true)]).toEqual(["evolution", undefined, undefined]);
  });

  it("fuses the first two of one seat that can", () => {
    const fuser = gifted({ heal: 1, fusion: 1 });
    const sheets = Object.fromEntries(
      ["Plain", "One", "Two", "Three"].map((name) => [name, { ownerId: "same" }]),
    );
    const battle = fight({ Other: fuser, Plain: A, One: fuser, Two: fuser, Three: fuser }, { B }, { sheets });
    const partners = ["Other", "One", "Two", "Three"]
      .map((name) => picks(battle, name))
      .map(({ power, target }) => power && `${power} ${target}`);
    expect(partners).toEqual([undefined, "fusion c4", "fusion c3", undefined]);
  });

  it("burns out for Evolution only below half its HP, or in practice", () => {
    const hurt = (hp, more) => setHp(fight({ A }, { B }, more), "A", hp);
    const practice = hurt(300);
    practice.state.practice = true;
    expect([hurt(150), hurt(149), practice].map((battle) => picks(battle, "A").ability)).toEqual([
      undefined,
      "evolution",
      "evolution",
    ]);
    for (const flaw of [{ passive: true }, { withdrawn: true }, { topLevel: 0 }]) {
      const catalogue = [{ ...ability("evolution"), ...flaw }, ability("heal")];
      expect(picks(hurt(149, { catalogue }), "A").ability).toBeUndefined();
    }
  });
});

describe("a simulation of Spheres", () => {
  const { simulation } = spheres.battle.rules;

  it("has teams of a Tamer's monsters, or a character and its support, of 10 to 20 points each", () => {
    const dice = seededDice(1);
    const teams = Array.from({ length: 80 }, () => simulation.randomTeam(dice));
    const shapes = new Set(teams.map((team) => team.map(({ kind }) => kind[0]).join("")));
    const totals = teams.flat().map(({ data }) => spentOn(data));
    expect([[...shapes].sort(), Math.min(...totals), Math.max(...totals)]).toEqual([
      ["c", "cs", "m", "mm", "mmm"],
      10,
      20,
    ]);
  });

  it("says what it leaves out", () => {
    const catalogue = [
      { ...ability("heal"), effect: "text", text: "It rains." },
      { ...made(part("always", "self", "area")), text: "It glows." },
      { ...ability("team"), effect: "text", text: "Nobody has it." },
      ability("area"),
    ];
    const sheets = [{ data: { abilities: [{ id: "heal" }, { id: "made" }, { id: "area" }] } }];
    expect(simulation.leftOut(sheets, { record: () => catalogue })).toEqual([
      "Heal, which is text for the referee",
      "Made's text for the referee",
      "Guts, which comes of bidding",
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { attributeOf } from "@/lib/rules/spheres/battle/fighter";
import { STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { A, ability, B, build, counter, fight, gifted, normal, strong, using, weak } from "./fight";

describe("spheres.abilities", () => {
  it("Evolution multiplies every attribute, keeps the damage, and stops at its level", () => {
    const battle = fight({ E: gifted({ evolution: 1 }) }, { B }).round({ B: strong("E") });
    battle.round({ E: using("evolution") });
    expect([...battle.hp("E"), attributeOf(battle.get("E"), "speed")]).toEqual([560, 40]);
    expect(battle.refusal({ ...using("evolution"), who: "E" }).refused).toBe("Stage 1 is its last.");
  });

  it("Divided Attack splits Attack before each Defense, over at most level + 1", () => {
    const battle = fight({ D: gifted({ divided: 1 }) }, { B, C: B, F: B });
    expect(battle.refusal({ ...strong("several", ["B", "C", "F"]), who: "D" }).refused).toMatch(/at most 2/);
    expect(battle.round({ D: strong("several", ["B", "C"]) }).hp("B", "C", "F")).toEqual([380, 380, 400]);
  });

  it("Disable suspends an Evolution for its rounds, but never Guts", () => {
    const battle = fight({ E: gifted({ evolution: 2 }) }, { D: gifted({ disable: 1 }) }, { guts: { E: 2 } });
    battle.round({ E: using("evolution"), D: using("disable", { target: "E", which: "evolution" }) });
    expect(battle.hp("E")).toEqual([600]);
    expect(battle.refusal({ ...using("evolution"), who: "E" }).refused).toMatch(
      /Disabled until the end of round 2/,
    );
    expect(battle.round({}).hp("E")).toEqual([1200]);
  });

  it("Team Attack adds Attack before Defense, at the slowest one's Speed", () => {
    const team = { Fast: build([1, 4, 0, 9], { team: 1 }), Slow: build([3, 2, 0, 1], { team: 1 }) };
    const battle = fight(team, { Wall: build([3, 0, 2, 5]) });
    battle.round({ Fast: normal("Wall"), Slow: normal("Wall"), Wall: weak("Slow") });
    expect(battle.hp("Wall")).toEqual([280]);
    expect([battle.get("Fast").dealt, battle.get("Slow").dealt]).toEqual([13, 6]);
  });

  it("a Counter turns back only the named member's part of a Team Attack", () => {
    const battle = fight(
      { T: gifted({ team: 1 }), U: gifted({ team: 1 }) },
      { B },
      { options: { counterAttacks: "no" } },
    );
    expect(
      battle.round({ T: normal("B"), U: normal("B"), B: counter("T", "Normal") }).hp("T", "U", "B"),
    ).toEqual([260, 300, 380]);
  });

  it("Heal gives 50 HP a level, up to the maximum", () => {
    const battle = fight({ H: gifted({ heal: 1 }), B }, { A }).round({ A: strong("B") });
    expect(battle.round({ H: using("heal", { target: "B" }) }).hp("B")).toEqual([390]);
    expect(battle.round({ H: using("heal", { target: "B" }) }).hp("B")).toEqual([400]);
  });

  it("Fusion takes both, sums their attributes, and gives them one fate", () => {
    const pair = { F: gifted({ fusion: 1 }), G: gifted({ fusion: 1 }) };
    const battle = fight(pair, { Doom: build([1, 70, 0, 1]) }, { official: true });
    expect(battle.round({ F: using("fusion", { target: "G" }) }).hp("F")).toEqual([300]);
    battle.round({
      F: using("fusion", { target: "G" }),
      G: using("fusion", { target: "F" }),
      Doom: weak("G"),
    });
    expect([...battle.hp("F"), attributeOf(battle.get("F"), "attack"), battle.waitingOn().length]).toEqual([
      290, 80, 2,
    ]);
    battle.announce("Doom", "F");
    battle.round({ Doom: strong("F") });
    expect(battle.view().settlement.filter((line) => /is dead/.test(line))).toHaveLength(2);
  });

  it("Power Up raises an attribute by half a level, once", () => {
    const battle = fight({ P: gifted({ powerUp: 3 }) }, { B }).round({
      P: using("powerUp", { attribute: "attack" }),
    });
    expect(battle.refusal({ ...using("powerUp", { attribute: "attack" }), who: "P" })).toHaveProperty(
      "code",
      "invalid",
    );
    expect(battle.round({ P: normal("B") }).hp("B")).toEqual([320]);
  });

  it("Regeneration gives 10 HP a level at the round's end", () => {
    expect(
      fight({ R: gifted({ regeneration: 2 }) }, { A })
        .round({ A: strong("R") })
        .hp("R"),
    ).toEqual([260]);
  });

  it("uses the GM's numbers, and hands a text effect to the referee", () => {
    const catalogue = [
      { ...ability("regeneration"), amount: 25 },
      { ...ability("heal"), effect: "text", text: "It rains." },
    ];
    const battle = fight({ R: gifted({ regeneration: 2, heal: 1 }) }, { A }, { catalogue });
    expect(battle.round({ R: using("heal"), A: strong("R") }).hp("R")).toEqual([290]);
    expect(battle.text()).toContain("for the referee to apply: It rains.");
  });
});

describe("spheres.special", () => {
  it("takes the round's action, and puts Defense back to normal", () => {
    const battle = fight({ P: gifted({ powerUp: 1 }) }, { B }).round({ P: strong("B") });
    expect(
      battle.round({ P: using("powerUp", { attribute: "speed" }), B: normal("P") }).hp("P", "B"),
    ).toEqual([290, 340]);
  });
});

describe("spheres.targets", () => {
  it("allows one target without an ability, and every enemy with Area Effect", () => {
    const battle = fight({ A, S: gifted({ area: 1 }) }, { B, C: B });
    expect(battle.refusal({ ...normal("everyone"), who: "A" })).toHaveProperty("code", "invalid");
    expect(battle.round({ S: normal("everyone") }).hp("A", "B", "C")).toEqual([300, 380, 380]);
  });
});

describe("spheres.burn-out", () => {
  const burn = (who, ability) => ({ type: "burnOut", who, ability });

  it("is sealed, serves the same round's action, and works once", () => {
    const battle = fight({ A }, { B });
    expect(battle.send(burn("A", "evolution")).events).toEqual([]);
    expect(battle.round({ A: using("evolution") }).hp("A")).toEqual([600]);
    expect(battle.get("A").burnOut.marks).toBe(1);
    expect(battle.refusal(burn("A", "heal"))).toMatchObject({ rule: "spheres.burn-out" });
  });

  it("brings n + 1 Marks at stage n", () => {
    const battle = fight({ E: gifted({ evolution: 2 }) }, { B })
      .round({ E: using("evolution") })
      .round({ E: using("evolution") });
    battle.send(burn("E", "heal"));
    expect(battle.round({}).get("E").burnOut.marks).toBe(3);
  });

  it("brings no passive ability, and is closed to NPCs", () => {
    const battle = fight({ A }, { B }, { sheets: { B: { kind: "npc" } } });
    expect(battle.refusal(burn("A", "regeneration")).refused).toBe("It is passive.");
    expect(battle.refusal(burn("B", "heal")).refused).toBe("An NPC can't burn out.");
    expect(STARTER_CATALOGUE.filter(({ passive }) => passive)).toHaveLength(1);
  });

  it("can be taken back, unless the sealed action needs it", () => {
    const battle = fight({ A }, { B });
    battle.send(burn("A", "evolution"));
    battle.send({ ...using("evolution"), who: "A" });
    expect(battle.refusal({ type: "coolDown", who: "A" }).rule).toBe("spheres.burn-out");
    battle.send({ ...normal("B"), who: "A" });
    battle.send({ type: "coolDown", who: "A" });
    expect(battle.round({}).get("A").burnOut).toBeNull();
  });
});

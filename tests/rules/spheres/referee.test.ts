import { describe, expect, it } from "vitest";
import { A, B, build, fight, normal, strong, using } from "./fight";

const reason = "The story asks for it";
const Killer = build([1, 8, 0, 1]);
const Frail = build([1, 2, 1, 0]);
const end = (battle, winner) => (battle.play({ type: "end", winner, reason }), battle.view().settlement);

describe("table.override in Spheres", () => {
  it("sets Guts or a stage without touching the damage taken", () => {
    const battle = fight({ A: build([3, 4, 2, 2], { evolution: 1 }) }, { B }).round({ B: normal("A") });
    const set = (what, value) => (
      battle.send({ type: "set", who: "A", what, value, reason }),
      battle.hp("A")[0]
    );
    expect([set("guts", 2), set("stage", 1), set("hp", 7)]).toEqual([590, 1190, 7]);
  });

  it("brings a fainted combatant back with HP above 0", () => {
    const battle = fight({ Killer }, { Frail, B }).round({ Killer: strong("Frail") });
    const set = (value) => (
      battle.send({ type: "set", who: "Frail", what: "hp", value, reason }),
      battle.get("Frail").fate
    );
    expect([set(0), set(1), set(0)]).toEqual(["fainted", "fighting", "fainted"]);
  });
});

describe("spheres.forfeit", () => {
  it("lets a player take back an offer to play live, and the referee end live play or pause", () => {
    const battle = fight({ A }, { B }, { official: true });
    const after = (command) => (battle.play(command), battle.waitingOn()[0].clock);
    const live = (seat, agree) => after({ type: "live", seat, agree }).seconds / 60;
    expect([live("s1-A", true), live("s1-A", false), live("s2-B", true), live("s1-A", true)]).toEqual([
      5760, 5760, 5760, 30,
    ]);
    expect(after({ type: "byMail" }).seconds / 60).toBe(5760);
    expect([true, false].map((paused) => after({ type: "pause", paused }).paused)).toEqual([true, false]);
  });
});

describe("spheres.abilities", () => {
  it("powers each attribute up once, and shows it in the arithmetic", () => {
    const battle = fight({ A: build([3, 4, 2, 2], { powerUp: 1 }) }, { B });
    for (const attribute of ["defense", "attack"]) battle.round({ A: using("powerUp", { attribute }) });
    battle.round({ A: normal("B") });
    const boosts = battle.get("A").bodies[0].boosts;
    expect(boosts.map(({ attribute }) => attribute)).toEqual(["defense", "attack"]);
    expect(battle.log().findLast(({ detail }) => detail?.length).detail[0]).toContain(
      `40 × ${1 + boosts[1].percent / 100} (powered up)`,
    );
  });

  it("shares a fusion's damage between its two members", () => {
    const fuser = build([3, 4, 2, 2], { fusion: 1 });
    const battle = fight({ One: fuser, Two: fuser, Three: A }, { B });
    battle.round({ One: using("fusion", { target: "Two" }), Two: using("fusion", { target: "One" }) });
    battle.round({ [battle.get("One").fusedInto ? "Two" : "One"]: normal("B") });
    expect(["One", "Two", "Three"].map((name) => battle.get(name).dealt)).toEqual([30, 30, 0]);
  });
});

describe("spheres.battle-reward", () => {
  it("is put in words before the referee confirms it", () => {
    expect(end(fight({ A }, { B }), "s1")).toEqual(["An unofficial battle earns nothing."]);
    expect(end(fight({ A }, { B }, { official: true }), "s2")).toEqual([
      "A gains 1 point (for taking part).",
      "B gains 3 points (1 for taking part, and 2 for 11 TP ÷ 10 TP, rounded up).",
    ]);
  });

  it.each([
    [
      "s1",
      [
        { wins: 1, losses: 0 },
        { wins: 0, losses: 1 },
      ],
    ],
    [
      "none",
      [
        { draws: 1, losses: 0 },
        { draws: 1, losses: 0 },
      ],
    ],
  ])("with the winner %s is tallied as %j", (winner, tallies) => {
    const battle = fight({ A }, { B }, { official: true });
    end(battle, winner);
    expect(
      battle
        .play({ type: "confirm" })
        .effects.filter(({ kind }) => kind === "tally")
        .map(({ data }) => data),
    ).toMatchObject(tallies);
  });
});

describe("spheres.marks", () => {
  it("of a Burn-Out go on the sheet with their cause", () => {
    const battle = fight({ A }, { B });
    battle.send({ type: "burnOut", who: "A", ability: "evolution" });
    expect(end(battle.round({ A: normal("B") }), "s1")).toEqual(["A gains 1 Sphere Mark."]);
    expect(battle.play({ type: "confirm" }).effects).toMatchObject([
      { kind: "result" },
      {
        id: "A",
        change: { data: { marks: [{ count: 1, cause: expect.stringMatching(/^Burn-Out \(Evolution/) }] } },
      },
    ]);
  });
});

describe("spheres.character-death", () => {
  it("names the monsters that pass to the Pool, and pays the dead nothing", () => {
    const sheets = { Pet: { kind: "monster", parentId: "Frail", ownerId: "Frail" } };
    const battle = fight({ Killer }, { Frail, Pet: B }, { official: true, sheets });
    battle.announce("Killer", "Frail");
    battle.round({ Killer: strong("Frail") }).round({ Killer: strong("Frail") });
    const lines = end(battle, "s1");
    expect(lines.at(-1)).toBe("Frail is dead, and its player starts over. Left to the Pool as NPCs: Pet.");
    expect(lines.filter((line) => line.startsWith("Frail gains"))).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import { absorbedPoints } from "@/lib/rules/spheres/battle/verdict";
import { A, B, build, fight, normal, strong } from "./fight";

const Killer = build([1, 8, 0, 1]);
const Prey = build([1, 0, 24, 0]);
const Frail = build([1, 2, 1, 0]);
const official = { official: true };

function paid(battle, answers = {}) {
  battle.play({ type: "confirm", ...answers });
  const payments = battle.effects.filter(({ type, amount }) => type === "pay" && amount > 0);
  return Object.fromEntries(
    payments.map(({ currency, to, amount }) => [`${to.slice(6)} ${currency}`, amount]),
  );
}

describe("spheres.kill", () => {
  it("can't be escaped by conceding, until it is withdrawn", () => {
    const battle = fight({ A }, { B }, official);
    battle.announce("A", "B");
    expect(battle.refusal({ type: "concede", seat: "s2-B" }).rule).toBe("spheres.kill");
    battle.announce("A", "B", "spare");
    battle.play({ type: "concede", seat: "s2-B" });
    expect(battle.state.result.winner).toBe("s1");
  });

  it("needs an official battle, or the referee's leave", () => {
    const battle = fight({ A }, { B });
    expect(battle.refusal({ type: "announce", seat: "s1-A", target: "B" }).rule).toBe("spheres.kill");
    battle.play({ type: "allowKilling", allowed: true });
    expect(battle.announce("A", "B").events[0].text).toMatch(/until −400 HP/);
  });

  it("lets the target fight on below 0, down to minus its maximum", () => {
    const battle = fight({ Killer }, { Frail }, official);
    battle.announce("Killer", "Frail");
    expect(battle.round({ Killer: strong("Frail"), Frail: normal("Killer") }).hp("Frail", "Killer")).toEqual([
      -50, 80,
    ]);
    expect(battle.round({ Killer: normal("Frail") }).get("Frail").fate).toBe("killed");
  });

  it("only knocks out without an announcement, or once it is withdrawn", () => {
    expect(
      fight({ Killer: build([1, 99, 0, 1]) }, { Frail }, official)
        .round({ Killer: strong("Frail") })
        .get("Frail").fate,
    ).toBe("fainted");
    const battle = fight({ Killer }, { Frail }, official);
    battle.announce("Killer", "Frail");
    battle.round({ Killer: strong("Frail") }).announce("Killer", "Frail", "spare");
    expect([battle.get("Frail").fate, battle.state.phase]).toEqual(["fainted", "over"]);
  });

  it("hands back an action that was sealed before the announcement", () => {
    const battle = fight({ A }, { B }, official);
    const [mine, theirs] = battle.waitingOn();
    battle.send({ ...strong("A"), who: "B" });
    battle.announce("A", "B");
    expect(battle.waitingOn().map(({ id }) => [id === mine.id, id === theirs.id])).toEqual([
      [true, false],
      [false, false],
    ]);
  });
});

describe("spheres.absorb", () => {
  const killing = (left, right, more) => {
    const battle = fight(left, right, { official: true, toTheDeath: true, ...more });
    const blows = Object.fromEntries(Object.keys(left).map((name) => [name, strong(Object.keys(right)[0])]));
    while (battle.state.phase === "fight") battle.round(blows);
    return battle;
  };

  it.each([
    [10, 25, false, 10],
    [10, 4, false, 4],
    [10, 25, true, 25],
    [10, 4, true, 10],
  ])("TP %i absorbing %i (a player's: %s) gains %i", (own, victim, players, gain) => {
    expect(absorbedPoints(own, victim, players)).toBe(gain);
  });

  it("earmarks the points for the top dealer, with a Mark", () => {
    const battle = killing({ Killer, A }, { Frail });
    expect(battle.attempt({ type: "confirm", "absorb:c3": "c2" })).toHaveProperty("code", "invalid");
    expect(paid(battle, { "absorb:c3": "c1" })).toMatchObject({ "Killer earmarked": 10 });
    expect(
      battle.effects.find(({ id, type }) => type === "changeSheet" && id === "Killer").change.data.marks,
    ).toEqual([{ count: 1, cause: "Absorbed Frail in “Test”" }]);
  });

  it("leaves a tie to the referee, who can't force it on a player who declines", () => {
    const battle = killing({ Killer, Twin: Killer }, { Frail });
    expect(battle.view().settlement).toContain(
      "Killer (for 10 points) or Twin (for 10 points) may absorb Frail's Sphere.",
    );
    battle.send({ type: "wish", who: "Twin", victim: "Frail", absorb: false });
    expect(battle.attempt({ type: "confirm", "absorb:c3": "c2" }).rule).toBe("spheres.absorb");
  });
});

describe("spheres.battle-reward", () => {
  const won = (battle, winner) => (battle.play({ type: "end", winner, reason: "Test" }), battle);

  it("pays 4 to TP 10 for beating TP 25, whatever its Guts, and 1 to the loser", () => {
    const battle = fight({ Killer }, { Prey }, { official: true, guts: { Killer: 5 } });
    expect(paid(won(battle, "s1"))).toEqual({ "Killer points": 4, "Prey points": 1 });
  });

  it("pays the fallen of the winning side the same", () => {
    const battle = fight({ Frail, Prey }, { Killer }, official).round({ Killer: strong("Frail") });
    expect(paid(won(battle, "s1"))).toEqual({ "Frail points": 2, "Prey points": 2, "Killer points": 1 });
  });

  it("pays 1 each for a draw, nothing for an NPC, and nothing unofficially", () => {
    expect(
      paid(won(fight({ A }, { B, C: B }, { official: true, sheets: { C: { kind: "npc" } } }), "none")),
    ).toEqual({ "A points": 1, "B points": 1 });
    expect(paid(won(fight({ A }, { B }), "s1"))).toEqual({});
  });

  it("counts one who concedes, but not one whom the referee takes out", () => {
    const battle = fight({ Killer }, { Prey, Extra: Prey }, official);
    battle.send({ type: "leave", who: "Extra" });
    battle.play({ type: "concede", seat: "s2-Prey" });
    expect(paid(battle)).toEqual({ "Killer points": 4, "Prey points": 1 });
  });
});

describe("spheres.forfeit", () => {
  it("gives 4 days by mail, and 30 minutes once all agree to play live", () => {
    const battle = fight({ A }, { B }, official);
    battle.play({ type: "live", seat: "s1-A", agree: true });
    expect(battle.waitingOn()[0].clock.seconds).toBe(4 * 86_400);
    battle.play({ type: "live", seat: "s2-B", agree: true });
    expect(battle.waitingOn()[0].clock.seconds).toBe(1800);
  });

  it("pays the winner as usual, the absentee nothing, and allows no absorbing", () => {
    const battle = fight({ Killer }, { Frail, Prey }, { official: true, toTheDeath: true });
    battle.round({ Killer: strong("Frail") }).round({ Killer: strong("Frail") });
    battle.timeOut(battle.waitingOn().slice(1));
    expect(paid(battle)).toEqual({ "Killer points": 4 });
  });

  it("takes a late player's fainted combatants with it", () => {
    const sheets = { Frail: { ownerId: "Prey" } };
    const battle = fight({ Killer }, { Frail, Prey }, { official: true, sheets }).round({
      Killer: strong("Frail"),
    });
    battle.timeOut(battle.waitingOn().slice(1));
    expect(battle.state.combatants.map(({ fate }) => fate)).toEqual(["fighting", "forfeited", "forfeited"]);
  });

  it("has no winner if all sides run out together", () => {
    const battle = fight({ A }, { B }, official);
    battle.timeOut();
    expect([battle.state.result.winner, paid(battle)]).toEqual([null, {}]);
  });
});

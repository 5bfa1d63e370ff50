import { describe, expect, it } from "vitest";
import { attributeOf } from "@/lib/rules/spheres/battle/fighter";
import { stanceTable } from "@/lib/rules/spheres/battle/preview";
import { A, B, build, counter, fight, normal, protect, strong, using, weak } from "./fight";

describe("spheres.stances", () => {
  it.each([
    [normal("B"), normal("A"), [290, 380]],
    [strong("B"), normal("A"), [280, 340]],
    [weak("B"), strong("A"), [280, 400]],
    [strong("B"), counter("A", "Strong"), [200, 400]],
    [strong("B"), counter("A", "Weak"), [280, 320]],
    [counter("B", "Weak"), counter("A", "Weak"), [300, 400]],
  ])("plays worked example %#", (a, b, hp) => {
    expect(fight({ A }, { B }).round({ A: a, B: b }).hp("A", "B")).toEqual(hp);
  });

  it("changes Defense from the round's start, and only for that round, with wholeRound", () => {
    const battle = fight({ A }, { B }, { options: { stanceDefense: "wholeRound" } });
    expect(battle.round({ A: weak("B"), B: strong("A") }).hp("A", "B")).toEqual([280, 390]);
    expect(battle.get("B").stance).toBe("Normal");
  });

  it("keeps a slow combatant's stance until it acts again", () => {
    const battle = fight({ A }, { B }).round({ B: strong("A") });
    expect(battle.round({ A: normal("B"), B: weak("A") }).hp("B")).toEqual([370]);
  });

  it("previews what each stance would deal and take, and changes nothing", () => {
    const battle = fight({ A }, { B });
    const [strongRow, , , counterRow] = stanceTable(battle.state.options, battle.get("B"), battle.get("A"));
    expect(strongRow.cells[2]).toEqual({ deals: 20, takes: 0 });
    expect(counterRow.cells[0]).toEqual({ deals: 100, takes: 0 });
    expect(battle.hp("A", "B")).toEqual([300, 400]);
  });
});

describe("spheres.round", () => {
  const Brute = build([1, 20, 0, 5]);

  it("takes the action of one who falls first, and an attack on one who has fallen", () => {
    const battle = fight({ Brute, B }, { Frail: build([1, 9, 0, 3]), A });
    battle.round({ Brute: normal("Frail"), Frail: normal("Brute"), B: normal("Frail") });
    expect(battle.hp("Brute", "Frail", "A")).toEqual([100, 0, 300]);
    expect(battle.text()).toMatch(/Frail has fallen, and loses its action[^]*attack on Frail is lost/);
  });

  it("shows others who has chosen but not what, and nothing of a change of mind", () => {
    const battle = fight({ A }, { B });
    battle.send({ ...strong("B"), who: "A" });
    expect(battle.view(battle.as("B")).board).toMatchObject({ chosen: ["c1"], actions: {} });
    expect(battle.view({ seats: [], gm: true }).board.actions).toEqual({});
    expect(battle.send({ ...weak("B"), who: "A" }).events).toEqual([]);
    expect(battle.round({ B: strong("A") }).hp("A")).toEqual([280]);
  });

  it("plays the round once when the last one it waits for is taken out", () => {
    const battle = fight({ A }, { B, C: B });
    battle.send({ ...normal("B"), who: "A" });
    battle.send({ ...normal("A"), who: "B" });
    battle.send({ type: "leave", who: "C" });
    expect([battle.state.round, ...battle.hp("A", "B")]).toEqual([2, 290, 380]);
  });

  it("keeps equal Speeds in the order that the tie settled", () => {
    const battle = fight({ First: Brute }, { Second: Brute }).round({
      Second: normal("First"),
      First: normal("Second"),
    });
    expect(battle.hp("First", "Second")).toEqual([100, 0]);
  });
});

describe("spheres.damage", () => {
  it("never heals, however high the Defense", () => {
    expect(
      fight({ A }, { Wall: build([1, 0, 9, 0]) })
        .round({ A: strong("Wall") })
        .hp("Wall"),
    ).toEqual([100]);
  });

  it("multiplies everything before rounding once", () => {
    const battle = fight({ Odd: build([1, 0, 0, 1], { powerUp: 1 }) }, { B }, { guts: { Odd: 3 } });
    battle.round({ Odd: using("powerUp", { attribute: "attack" }) });
    expect(
      ["Weak", "Normal", "Strong"].map((stance) => attributeOf(battle.get("Odd"), "attack", stance)),
    ).toEqual([2, 4, 9]);
  });

  it("stays exact at 25,000 TP, evolved, with Guts", () => {
    const Knight = build([10_001, 14_001, 500, 458], { evolution: 5 });
    const battle = fight({ Knight }, { Peak: build([100_000, 0, 7, 0]) }, { guts: { Knight: 5 } });
    for (let stage = 1; stage <= 5; stage++) battle.round({ Knight: using("evolution") });
    expect(battle.get("Knight").tp).toBe(25_000);
    expect(battle.round({ Knight: strong("Peak") }).hp("Knight", "Peak")).toEqual([
      30_003_000,
      10_000_000 - 8_400_530,
    ]);
    expect(battle.log().findLast((line) => line.pops).detail[0]).toBe(
      "Knight's Attack: 140,010 × 6 (stage 5) × 5 (Guts) × 2 (Strong) = 8,400,600",
    );
  });

  it("asks the referee about a draw after 10 rounds without harm, and plays on meanwhile", () => {
    const battle = fight({ A }, { B });
    for (let round = 0; round < 10; round++) battle.round({ A: weak("B"), B: weak("A") });
    expect(battle.waitingOn().map(({ seat }) => seat)).toEqual([null, "s1-A", "s2-B"]);
    battle.play({ type: "lull", draw: true });
    expect(battle.state.result.winner).toBeNull();
  });
});

describe("spheres.counter", () => {
  it("makes a faster counterer wait for its opponent", () => {
    expect(
      fight({ A }, { B })
        .round({ A: counter("B", "Strong"), B: strong("A") })
        .hp("A", "B"),
    ).toEqual([300, 310]);
  });

  it("makes no attack of its own with counterAttacks off", () => {
    const battle = fight({ A }, { B }, { options: { counterAttacks: "no" } });
    expect(battle.round({ A: strong("B"), B: counter("A", "Strong") }).hp("A", "B")).toEqual([220, 400]);
  });

  it("is void if the opponent attacks another, and others meet the usual Defense", () => {
    const battle = fight({ A, A2: A }, { B, C: B });
    battle.round({ A: normal("C"), A2: normal("B"), B: counter("A", "Normal") });
    expect(battle.hp("A", "B", "C")).toEqual([290, 380, 380]);
  });

  it("lets each target of an Area Effect reflect it, and spares only those", () => {
    const battle = fight({ Storm: build([5, 4, 9, 5], { area: 1 }) }, { B, C: B, D: B });
    battle.round({ Storm: normal("everyone"), B: counter("Storm", "Normal"), C: counter("Storm", "Normal") });
    expect(battle.hp("Storm", "B", "C", "D")).toEqual([420, 400, 400, 380]);
    expect(battle.get("B").dealt).toBe(40);
  });

  it("cancels both attacks when the countered one is countering a third", () => {
    const battle = fight({ A, A2: A }, { B }).round({ A: counter("B", "Weak"), B: counter("A2", "Weak") });
    expect(battle.hp("A", "A2", "B")).toEqual([300, 300, 400]);
  });

  it("cancels nothing once the one who countered the counterer has fallen", () => {
    const battle = fight({ A, Frail: build([0, 1, 0, 0]) }, { B, Quick: build([1, 1, 1, 9]) }).round({
      Quick: normal("Frail"),
      Frail: counter("B", "Weak"),
      B: counter("A", "Weak"),
    });
    expect(battle.hp("Frail", "A")).toEqual([0, 290]);
  });
});

describe("spheres.protect", () => {
  const guarded = (Guard, more = {}) =>
    fight({ A }, { B, Guard, ...more }).round({
      A: strong("B"),
      ...Object.fromEntries(["Guard", ...Object.keys(more)].map((name) => [name, protect("B", "A", "Weak")])),
    });

  it("lets a faster blocker attack, and take the hit in its stance", () => {
    expect(guarded(build([2, 6, 3, 3])).hp("A", "B", "Guard")).toEqual([290, 400, 180]);
  });

  it("has one of equal Speed give up its attack, and block with plain Defense", () => {
    expect(guarded(build([2, 6, 3, 2])).hp("A", "B", "Guard")).toEqual([300, 400, 150]);
  });

  it("sends the hit to the fastest of several", () => {
    expect(guarded(build([2, 0, 3, 1]), { Quick: build([2, 0, 3, 2]) }).hp("Guard", "Quick")).toEqual([
      200, 150,
    ]);
  });

  it("redirects a hit once at most", () => {
    const battle = fight({ A }, { B, C: B, D: B }).round({
      A: normal("B"),
      C: protect("B", "A"),
      D: protect("C", "A"),
    });
    expect(battle.hp("B", "C", "D")).toEqual([400, 380, 400]);
  });
});

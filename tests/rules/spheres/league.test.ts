import { describe, expect, it } from "vitest";
import { resultText } from "@/lib/rules/spheres/league/result-text";
import { ANA, BEN, CY, GM, START, WATCHER } from "../../support/desk";
import { DAY, duel, fought, league, SATURDAY, worth } from "./league";

describe("the League page", () => {
  it("ranks by total and then by wins, and keeps each record", () => {
    const desk = league();
    desk.edit("Mote", { marks: [{ count: 2, cause: "" }] });
    fought(desk, "Bo", "none");
    fought(desk, "Cur", "s2");
    fought(desk, "Cur", "s1");
    fought(desk, "Bo", "s1", { official: false });
    desk.give("Cur", 2);
    const page = desk.load("league", ANA);
    const row = (id, player, className, [total, stored, marks, challengePoints], [wins, losses, draws]) => ({
      ...{ id, name: id, player, className, total, stored, marks, challengePoints, wins, losses, draws },
    });
    expect(page.standings).toEqual([
      row("Ash", "Ana", "Hunter", [20, 9, 0, 2], [1, 1, 1]),
      row("Cur", "Cy", "Free Monster", [11, 7, 0, 5], [1, 1, 0]),
      row("Bo", "Ben", "Tamer", [11, 1, 2, 5], [0, 0, 1]),
    ]);
    expect(page.rivalries).toEqual([
      { id: "Cur", name: "Cur", wins: 1, losses: 1, draws: 0 },
      { id: "Bo", name: "Bo", wins: 0, losses: 0, draws: 1 },
    ]);
    expect(desk.load("league", BEN).rivalries.map(({ id }) => id)).toEqual(["Ash"]);
    expect(page.results.map((result) => `${result.kind}: ${resultText(result)}`)).toEqual([
      "unofficial: Ash beat Bo",
      "official: Ash beat Cur",
      "official: Cur beat Ash",
      "official: Ash and Bo drew",
    ]);
    expect(page.results[2]).toMatchObject({
      ...{ at: START, forfeit: false, rounds: 0 },
      sides: [{ characters: [{ id: "Ash", name: "Ash", gain: 1 }] }, { characters: [{ gain: 4 }] }],
    });
    expect(page.history).toBeNull();
    desk.change("Cur", { ownerId: "ana" });
    expect(desk.load("league", ANA).rivalries).toEqual([]);
  });

  it("says when a result came by forfeit", () => {
    const desk = league();
    for (const late of [1, 0]) {
      const battle = duel(desk);
      battle.timeOut(battle.waitingOn().slice(late));
      battle.play({ type: "confirm" });
    }
    const { results, standings } = desk.load("league", ANA);
    expect(results.map(resultText)).toEqual(["Ash and Cur both forfeited", "Ash beat Cur by forfeit"]);
    expect(standings[2]).toMatchObject({ id: "Cur", losses: 2, draws: 0 });
  });

  it("shows whom the viewer can challenge as, and whom", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(3));
    desk.enter("Shy", "npc", null, worth(1), { hidden: true });
    desk.enter("Imp", "motd", ANA, worth(2));
    const bids = desk.challenge(BEN, "Bo", ["Ash"], { bid: 2, combatants: ["Mote"] });
    desk.battle([["Ash"], ["Cur"]], { practice: true });
    const battle = desk.battle([["Shy"], ["Cur"]]);
    const page = desk.load("league", BEN);
    expect(page.challengers).toEqual([
      {
        ...{ id: "Bo", name: "Bo", has: 5, held: 2 },
        roster: [
          { id: "Bo", name: "Bo", tp: 1, tamer: true, busy: false },
          { id: "Mote", name: "Mote", tp: 10, tamer: false, busy: true },
        ],
      },
    ]);
    expect(page.rivals.map(({ id, label, tp, barred }) => `${id}, ${label}, ${tp}: ${barred}`)).toEqual([
      "Ash, Hunter, 11: null",
      "Bo, Tamer, 10: Mote is frozen until “Bo against Ash” has its result.",
      "Cur, Free Monster, 4: Cur is frozen until “Brawl” has its result.",
      "Ogre, Pool NPC, 3: null",
      "Imp, Monster of the Day, 2: Imp's creator has not offered it to others.",
    ]);
    expect([page.challenges, page.battles]).toEqual([[bids.id], [{ id: battle.id, title: "Brawl" }]]);
    expect(desk.load("league", GM).challengers.map(({ id }) => id)).toEqual(["Ogre"]);
  });

  it("has a panel of the week, with each purse once", () => {
    const desk = league();
    for (const name of ["Gog", "Mog"]) desk.enter(name, "character", GM, worth(1));
    desk.enter("Ogre", "npc", null, worth(3));
    desk.enter("Old", "character", WATCHER, worth(1));
    expect(desk.load("week", GM)).toEqual({
      resetAt: SATURDAY,
      tournamentAt: Date.parse("2027-03-01T08:00:00Z"),
      purses: ["Yours", "Ogre"].map((name) => ({ name, has: 5, held: 0 })),
      needsCharacter: false,
    });
    expect(desk.load("week", WATCHER).purses).toEqual([]);
    const needs = (status) => (desk.change("Cur", { status }), desk.load("week", CY).needsCharacter);
    expect(["approved", "dead", "draft"].map(needs)).toEqual([false, true, false]);
    expect(desk.load("week", { id: "new", role: "cogm" }).needsCharacter).toBe(false);
  });

  it("charts a character's total, which spending and refunds don't move", () => {
    const desk = league();
    const days = [
      () => fought(desk, "Bo", "s2"),
      () => desk.give("Mote", 2, "earmarked"),
      () => desk.deed("buy", BEN, { sheetId: "Mote", item: "hp", count: 3 }),
      () =>
        desk.deed("reversePurchase", GM, {
          sheetId: "Mote",
          purchaseId: desk.panel("Mote", GM).purchases[0].id,
        }),
      () => desk.enter("Nib", "monster", BEN, worth(1), { parentId: "Bo" }),
      () => desk.change("Mote", { status: "dead" }),
      () => fought(desk, "Cur", "s1"),
    ];
    for (const act of days) {
      desk.world.now += DAY;
      act();
    }
    const history = desk.load("league", ANA, { character: "Bo" }).history;
    expect(history.points.map(({ at, total }) => `${(at - START) / DAY}: ${total}`)).toEqual([
      "0: 10",
      "1: 13",
      "2: 15",
      "6: 3",
      "7: 3",
    ]);
    expect(history).toMatchObject({
      name: "Bo",
      player: "Ben",
      tally: { wins: 1 },
      rivalries: [{ id: "Ash" }],
      results: [{ kind: "official" }],
    });
  });

  it("charts changes a second apart as one, and 120 points at most", () => {
    const totals = (count, gap) => {
      const desk = league();
      for (let gift = 0; gift < count; gift++) {
        desk.world.now += gap;
        desk.give("Cur", 1);
      }
      return desk.load("league", ANA, { character: "Cur" }).history.points.map(({ total }) => total);
    };
    expect([totals(2, 1000), totals(2, 1001)]).toEqual([
      [6, 6],
      [4, 5, 6, 6],
    ]);
    expect(totals(120, 1001).slice(0, 3)).toEqual([4, 6, 8]);
  });

  it("has no history of a monster, a draft or a hidden character", () => {
    const desk = league();
    desk.enter("Draft", "character", ANA, worth(1), { status: "draft" });
    desk.change("Cur", { hidden: true });
    const histories = ["Mote", "Draft", "Cur", "none"].map(
      (character) => desk.load("league", ANA, { character }).history,
    );
    expect(histories).toEqual([null, null, null, null]);
  });

  it("works out, once, the results of battles from before they were kept", () => {
    const desk = league();
    expect(desk.due("earlierResults")).toBeNull();
    duel(desk).play({ type: "abandon", reason: "Test" });
    desk.battle([["Ash"], ["Cur"]]);
    desk.decide("s1");
    fought(desk, "Cur", "s1");
    fought(desk, "Bo", "s1");
    desk.commit(
      desk.world.records("result").map(({ id }) => ({ type: "record", kind: "result", id, data: null })),
    );
    duel(desk);
    desk.world.now += DAY;
    desk.decide("s2");
    expect(desk.due("earlierResults")).toBe(0);
    desk.job("earlierResults");
    expect(desk.load("league", ANA).results.map((each) => `${each.at - START} ${resultText(each)}`)).toEqual([
      `${DAY} Cur beat Ash`,
      "0 Ash beat Bo",
      "0 Ash beat Cur",
    ]);
    expect(desk.due("earlierResults")).toBeNull();
  });
});

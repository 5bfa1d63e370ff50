import { describe, expect, it } from "vitest";
import { playComputerTurns } from "@/lib/server/host/scheduler";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { noticesOf, tasksOf } from "../../support/inbox";
import { DAY, MINUTE, WEEK, openLeague } from "./league";
import { ok } from "../../support/server";

const HOUR = 60 * MINUTE;

function pair(options) {
  const league = openLeague({ options });
  const [ana, ben] = [league.member("Ana", "free", [3, 9, 2, 2]), league.member("Ben", "free", [1, 1, 1, 1])];
  const isOpen = (id) => league.facts().procedure(id).open;
  const won = (terms) => league.slug(league.duel(ana, ben, terms), ana, ben);
  return {
    ...league,
    ana,
    ben,
    isOpen,
    won,
    frozen: ({ character }) => league.facts().engagedIn(character) !== undefined,
  };
}

describe("spheres.chores: a result", () => {
  it("waits for a referee unless the house rule is on", () => {
    const { won, hall, isOpen, look, ben } = pair();
    const id = won();
    hall.wait(60 * DAY);
    expect([isOpen(id), look(ben, id).offers]).toEqual([true, []]);
  });

  it("confirms itself on time, pays once, and reports nobody as late", () => {
    const { won, hall, isOpen, stored, ana, ben, gm, frozen } = pair({ confirmHours: 24 });
    const id = won();
    expect(noticesOf(ben, /confirms itself in 24 hours/)).toHaveLength(1);
    expect(tasksOf(gm)).toEqual([]);
    hall.wait(23 * HOUR);
    expect(isOpen(id)).toBe(true);
    hall.wait(HOUR);
    hall.wait(DAY);
    expect([isOpen(id), stored(ana), stored(ben), frozen(ana), noticesOf(gm, /time/i)]).toEqual([
      false,
      2,
      1,
      false,
      [],
    ]);
  });

  it("waits while a player objects, and starts its time again when they stop", () => {
    const { won, hall, isOpen, ben, gm, ...league } = pair({ confirmHours: 24 });
    const id = won();
    league.do(ben, id, "object", { reason: "Wrong stance" });
    hall.wait(WEEK);
    expect(tasksOf(gm)).toMatchObject([{ text: "Settle an objection to the result", dueAt: null }]);
    league.do(ben, id, "dropObjection");
    hall.wait(23 * HOUR);
    expect(isOpen(id)).toBe(true);
    hall.wait(HOUR);
    expect(isOpen(id)).toBe(false);
  });

  it("waits while a Sphere is on offer, and honours the answer", () => {
    const { won, hall, isOpen, ana, facts, ...league } = pair({ confirmHours: 1 });
    const id = won({ toTheDeath: true });
    hall.wait(WEEK);
    league.do(ana, id, "wish");
    hall.wait(HOUR);
    expect([isOpen(id), facts().balance("earmarked", `sheet:${ana.character}`)]).toEqual([false, 16]);
  });

  it("lets the offer of a Sphere lapse", () => {
    const { won, hall, ana, ben, facts, status } = pair({ confirmHours: 1, lapseDays: 3 });
    won({ toTheDeath: true });
    hall.wait(3 * DAY);
    hall.wait(HOUR);
    expect([status(ben.character), facts().balance("earmarked", `sheet:${ana.character}`)]).toEqual([
      "dead",
      0,
    ]);
  });

  it("calls the draw that the referee was asked about", () => {
    const league = openLeague({ options: { confirmHours: 2 } });
    const [ana, ben] = ["Ana", "Ben"].map((name) => league.member(name, "free", [1, 1, 9, 1]));
    const id = league.duel(ana, ben);
    for (let round = 0; round < 10; round++) for (const user of [ana, ben]) league.do(user, id, "attack");
    league.hall.wait(2 * HOUR);
    league.hall.wait(2 * HOUR);
    expect(league.page(ana, "league").standings).toMatchObject([{ draws: 1 }, { draws: 1 }]);
  });
});

describe("spheres.chores: NPCs", () => {
  const small = { points: { hp: 1, attack: 1, defense: 0, speed: 0 }, abilities: [] };

  it("lets an unanswered request lapse, and frees its sheet and its bid", () => {
    const { ana, hall, frozen, facts, challengePoints, ...league } = pair({ lapseDays: 3 });
    league.challenge(ana, [league.npc(ana, "Scrap", [1, 1, 0, 0], "motd")], { bid: 2 });
    hall.wait(2 * DAY);
    expect(frozen(ana)).toBe(true);
    hall.wait(DAY);
    expect([frozen(ana), challengePoints(ana), facts().held("challengePoints", `person:${ana.id}`)]).toEqual([
      false,
      [5],
      0,
    ]);
    expect(noticesOf(ana, /it has lapsed/)).toHaveLength(1);
  });

  it("approves a legal Monster of the Day, and has the computer play it", () => {
    const { ana, submit, status, ...league } = pair({ npcPlayer: "computer" });
    const [legal, huge] = [
      submit(ana, "motd", small),
      submit(ana, "motd", { ...small, points: { ...small.points, hp: 99 } }),
    ];
    expect([status(legal), status(huge)]).toEqual(["approved", "submitted"]);
    const id = league.battleOf(league.challenge(ana, [legal], { quickStart: true }));
    while (league.state(id).phase === "fight") {
      playComputerTurns();
      league.do(ana, id, "attack");
    }
    expect(league.state(id).result).not.toBeNull();
  });

  it("has the computer bid for the GM's Pool NPC", () => {
    const { ana, gm, ...league } = pair({ npcPlayer: "computer" });
    const npc = league.npc(null, "Queen", [2, 2, 1, 1]);
    ok(setSheetHidden(gm, { sheetId: npc, hidden: false }));
    const id = league.challenge(ana, [npc], { bid: 2, quickStart: true });
    playComputerTurns();
    league.do(ana, id, "endBidding");
    expect(league.state(id).parties).toMatchObject([{ bid: 2 }, { bid: 2, standing: "fights" }]);
    expect(league.look(ana, league.battleOf(id)).waiting.map(({ who }) => who)).toEqual([
      "Ana",
      "the computer",
    ]);
  });
});

describe("spheres.chores: a tournament", () => {
  function drawn(before = () => {}) {
    const league = pair({ matches: "automatic", confirmHours: 1 });
    for (const user of [league.ana, league.ben])
      ok(league.deed(user, "signUp", { characterId: user.character, enter: true }));
    ok(league.deed(league.gm, "drawTournament"));
    before(league);
    league.hall.wait(MINUTE);
    const bracket = () => league.page(league.gm, "tournament").drawn[0];
    return { ...league, final: () => bracket().rounds[0][0], champion: () => bracket().champion?.name };
  }

  it("starts a match by itself, and its clock decides it", () => {
    const { ben, hall, final, champion, ...league } = drawn();
    league.do(ben, final().battleId, "attack");
    hall.wait(4 * DAY);
    hall.wait(HOUR);
    expect(champion()).toBe("Ben");
  });

  it("draws lots after two battles that nobody came to", () => {
    const { ana, hall, final } = drawn();
    for (let day = 0; day < 16; day++) hall.wait(DAY);
    expect([final().tries, noticesOf(ana, /by lot: 2 battles had no winner/).length]).toEqual([2, 1]);
  });

  it("gives a walkover at once against one who has left", () => {
    const { champion } = drawn(({ gm, id, ana }) => ok(removeMember(gm, { campaignId: id, userId: ana.id })));
    expect(champion()).toBe("Ben");
  });

  it("gives a walkover against one who stays busy for a week", () => {
    const { hall, champion } = drawn((league) =>
      league.challenge(league.ana, [league.npc(league.ana, "Scrap", [1, 1, 0, 0], "motd")]),
    );
    hall.wait(6 * DAY);
    expect(champion()).toBeUndefined();
    hall.wait(DAY);
    expect(champion()).toBe("Ben");
  });
});

describe("spheres.chores: the digest", () => {
  it("tells of the week's results, the standings, the Pool and what comes, once", () => {
    const { won, hall, page, ben } = pair({ confirmHours: 1, digest: "on" });
    hall.wait(WEEK);
    won();
    hall.wait(HOUR);
    hall.wait(WEEK);
    expect(page(ben, "league").digest.sections.map(({ lines }) => lines)).toEqual([
      ["Ana beat Ben."],
      ["Ana stays at number 1, with 18 points (+2).", "Ben stays at number 2, with 5 points (+1)."],
      ["It holds 0 points, 0 of them free."],
      [expect.stringMatching(/tournament is drawn in 42 days/)],
    ]);
    hall.wait(WEEK);
    expect(page(ben, "league").digest.sections[0].lines).toEqual(["No battle was decided."]);
    expect(noticesOf(ben, /digest/)).toHaveLength(3);
  });

  it("is off at first", () => {
    const { hall, page, ben } = pair();
    hall.wait(WEEK);
    expect([page(ben, "league").digest, noticesOf(ben, /digest/)]).toEqual([null, []]);
  });
});

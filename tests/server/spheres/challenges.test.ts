import { describe, expect, it } from "vitest";
import { startBattle } from "@/lib/server/verbs/procedures/battles";
import { ok } from "../../support/server";
import { DAY, MINUTE, openLeague } from "./league";

function pair(options) {
  const league = openLeague({ options });
  return { league, x: league.member("X"), y: league.member("Y") };
}
const gutsIn = (league, id) =>
  league.state(league.battleOf(id)).combatants.map(({ bodies }) => bodies[0].guts);

describe("spheres.bidding", () => {
  it.each([
    ["ownBid", 3],
    ["allBids", 5],
  ])("plays the worked example, with spheres.guts by %s", (guts, multiplier) => {
    const { league, x, y } = pair({ guts });
    const id = league.challenge(x, [y], { bid: 2 });
    league.do(y, id, "answer", { bid: 2 });
    league.do(x, id, "raise", { bid: 3 });
    expect(league.challengePoints(x, y)).toEqual([5, 5]);
    league.do(y, id, "endBidding");
    expect(league.challengePoints(x, y)).toEqual([2, 3]);
    expect(league.look(y, id).offers.map(({ label }) => label)).toEqual(["Fight", "Refuse, and lose"]);
    league.do(y, id, "fight");
    expect(gutsIn(league, id)).toEqual([multiplier, 1]);
  });

  it("refuses a bid of 0, an overbid, and points that another bid holds", () => {
    const { league, x, y } = pair();
    const ally = league.follower(x, "Ally", [1, 1, 0, 0], "support");
    expect(league.attempt(x, [y], { bid: 0 }).refused).toMatch(/at least 1/);
    expect(league.attempt(x, [y], { bid: 6 })).toEqual({
      code: "rule",
      rule: "spheres.bidding",
      refused: "X has 5 Challenge Points and can't bid 6.",
    });
    const id = league.challenge(x, [y], { bid: 4 });
    expect(league.attempt(x, [y], { bid: 2, combatants: [ally] }).refused).toMatch(
      /5 Challenge Points, 4 of them held.*can't bid 2/,
    );
    expect(league.try(y, id, "answer", { bid: 6 }).refused).toMatch(/from 0 to 5/);
  });

  it("ends by itself when nobody can raise, and a tie gives no Guts", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y], { bid: 5 });
    league.do(y, id, "answer", { bid: 5 });
    league.do(y, id, "fight");
    expect([league.challengePoints(x, y), gutsIn(league, id)]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  it("alternates between teams, waits for all to answer, and gives Guts to allies tied at the top", () => {
    const { league, x, y } = pair();
    const [ally, z] = [league.member("Ally"), league.member("Z")];
    const id = league.challenge(x, [y, z], { bid: 2, allies: [ally.character] });
    expect(league.try(ally, id, "answer")).toHaveProperty("code", "forbidden");
    expect(league.try(y, id, "answerAndEnd").refused).toMatch(/before all have answered/);
    league.do(y, id, "answer", { bid: 1 });
    league.do(ally, id, "answer", { bid: 2 });
    league.do(z, id, "answer", { bid: 0 });
    league.do(x, id, "endBidding");
    for (const opponent of [z, y]) league.do(opponent, id, "fight");
    expect(gutsIn(league, id)).toEqual([2, 2, 1, 1]);
  });

  it("freezes the named sheets until the result, and frees a withdrawn bid", () => {
    const league = openLeague();
    const [x, y] = [league.member("X", "free", [1, 1, 1, 1], 3), league.member("Y")];
    const buy = () => league.deed(x, "buy", { sheetId: x.character, item: "hp" });
    const id = league.challenge(x, [y], { bid: 5 });
    expect(buy().refused).toMatch(/X is frozen until “X against Y”/);
    league.do(x, id, "withdraw");
    ok(buy());
    league.duel(x, y, { bid: 5 });
    expect(buy().rule).toBe("spheres.bidding");
  });

  it("lets nobody challenge, or fight, with another's sheets", () => {
    const { league, x, y } = pair();
    expect(league.attempt(x, [x], { challengerId: y.character })).toHaveProperty("code", "forbidden");
    expect(league.attempt(x, [y], { combatants: [y.character] }).refused).toMatch(/X's to command/);
    expect(league.attempt(x, [league.npc(x, "Pet", [1, 0, 0, 0])]).refused).toMatch(/both sides/);
  });
});

describe("spheres.refusal", () => {
  it("is free on an equal bid, though both still pay", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y], { bid: 2 });
    league.do(y, id, "answer", { bid: 2 });
    league.do(x, id, "endBidding");
    league.do(y, id, "refuse");
    expect([league.battleOf(id), ...league.challengePoints(x, y)]).toEqual([null, 3, 3]);
  });

  it("is an automatic loss on a lower bid, paid once when the referee confirms", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y]);
    league.do(y, id, "answerAndEnd");
    league.do(y, id, "refuse");
    expect(league.try(x, league.battleOf(id), "confirm")).toHaveProperty("code", "forbidden");
    league.do(league.gm, league.battleOf(id), "confirm");
    expect(league.try(league.gm, league.battleOf(id), "confirm")).toHaveProperty("code", "stale");
    expect([league.stored(x), league.stored(y)]).toEqual([2, 0]);
    expect(league.page(y, "league").standings[0]).toMatchObject({
      name: "X",
      total: 12,
      wins: 1,
      challengePoints: 4,
    });
  });
});

describe("spheres.challenge-points", () => {
  it("aren't needed for an unofficial battle, which earns nothing", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y], { official: false });
    league.do(y, id, "answer");
    league.do(league.gm, league.battleOf(id), "begin");
    league.do(league.gm, league.slug(league.battleOf(id), x, y), "confirm");
    expect([...league.challengePoints(x, y), league.stored(x), league.stored(y)]).toEqual([5, 5, 0, 0]);
  });

  it("can't be skipped by setting up an official battle by hand", () => {
    const { league, x, y } = pair();
    const terms = { official: true, toTheDeath: false, live: [], paused: false, roles: {}, match: null };
    const sides = [x, y].map(({ name, character }) => ({
      name,
      entries: [{ sheetId: character, placement: null }],
    }));
    const setup = { title: "Forged", practice: false, layout: { killing: false, terms }, sides };
    expect(startBattle(league.gm, { campaignId: league.id, setup }).rule).toBe("spheres.challenge-points");
  });
});

describe("spheres.forfeit", () => {
  it("warns, and then forfeits one who never answers, with nobody looking", () => {
    const { league, x, y } = pair();
    league.follower(y, "Aide", [5, 5, 0, 0], "support");
    const id = league.challenge(x, [y]);
    league.hall.wait(3 * DAY);
    expect(league.notices(y)).toMatch(/Time is running out/);
    league.hall.wait(DAY);
    league.do(league.gm, league.battleOf(id), "confirm");
    expect([league.stored(x), league.stored(y), ...league.challengePoints(x)]).toEqual([3, 0, 4]);
  });

  it("runs in the lobby too", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y]);
    league.do(y, id, "answerAndEnd");
    league.do(y, id, "fight");
    league.do(y, league.battleOf(id), "ready");
    league.hall.wait(4 * DAY);
    expect(league.state(league.battleOf(id)).result.text).toBe("Victory for Y");
  });

  it("gives a live battle 30 minutes, less pauses and downtime, and only to the one it waits for", () => {
    const { league, x, y } = pair();
    const battle = league.duel(x, y, { live: true }, y, { live: true });
    league.do(x, battle, "attack");
    league.hall.wait(29 * MINUTE);
    league.hall.restart(DAY);
    league.do(league.gm, battle, "pause");
    league.hall.wait(DAY);
    league.do(league.gm, battle, "pause");
    league.hall.wait(MINUTE - 1);
    expect(league.state(battle).phase).toBe("fight");
    league.hall.wait(1);
    expect(league.state(battle).result.text).toBe("Victory for X");
  });
});

describe("spheres.motd", () => {
  it("is refused beyond twice its creator's strongest", () => {
    const { league, x } = pair();
    const points = { hp: 20, attack: 1, defense: 0, speed: 0 };
    expect(() => league.sheet(x, "motd", { points, abilities: [] })).toThrow(
      /spheres.motd.*costs 21 points, but the most is 20: twice the 10 TP/,
    );
  });

  it("is approved and played by the referee, gives no Guts, and serves once", () => {
    const { league, x } = pair();
    const motd = league.npc(x, "Scrap", [1, 1, 0, 0], "motd");
    const id = league.challenge(x, [motd], { bid: 3 });
    league.do(league.gm, id, "approve");
    const battle = league.battleOf(id);
    expect([gutsIn(league, id), league.state(battle).seats.map(({ holder }) => holder)]).toEqual([
      [1, 1],
      [x.id, null],
    ]);
    league.do(league.gm, battle, "begin");
    league.do(league.gm, league.slug(battle, x, league.gm), "confirm");
    expect([league.status(motd), league.stored(x), ...league.challengePoints(x), league.pool().held]).toEqual(
      ["retired", 2, 2, 0],
    );
  });

  it("needs its creator's permission, and a referee can restrict a player", () => {
    const { league, x, y } = pair();
    const motd = league.npc(x, "Scrap", [1, 1, 0, 0], "motd");
    expect(league.attempt(y, [motd]).refused).toMatch(/has not offered it/);
    expect(league.deed(y, "shareMotd", { sheetId: motd, shared: true })).toHaveProperty("code", "forbidden");
    ok(league.deed(x, "shareMotd", { sheetId: motd, shared: true }));
    ok(league.deed(league.gm, "restrictMotd", { personId: y.id, reason: "Fifty is too many" }));
    expect(league.attempt(y, [motd]).refused).toMatch(/Fifty is too many/);
    ok(league.deed(league.gm, "restrictMotd", { personId: y.id, reason: "" }));
    ok(league.attempt(y, [motd]));
  });

  it("leaves Guts in force beside an opponent who is not one", () => {
    const { league, x, y } = pair();
    const id = league.challenge(x, [y, league.npc(x, "Scrap", [1, 1, 0, 0], "motd")], { bid: 2 });
    league.do(league.gm, id, "approve");
    league.do(y, id, "answerAndEnd");
    league.do(y, id, "fight");
    expect(gutsIn(league, id)).toEqual([2, 1, 1]);
  });
});

describe("spheres.refusal, for one who is busy", () => {
  it("can't be earned by taking up another challenge before answering", () => {
    const { league, x, y } = pair();
    const friend = league.member("Friend");
    const id = league.challenge(x, [y], { bid: 3 });
    expect(league.attempt(y, [friend], { official: false }).rule).toBe("spheres.refusal");
    const friendly = league.challenge(friend, [y], { official: false });
    expect(league.try(y, friendly, "answer").rule).toBe("spheres.refusal");
    expect(league.try(y, id, "stepOut")).toHaveProperty("code", "forbidden");
  });

  it("lets a Tamer take up another while one monster stays free", () => {
    const { league, x, y } = pair();
    const tamer = league.member("Tamer", "tamer");
    const [first] = ["First", "Second"].map((name) => league.follower(tamer, name, [1, 1, 1, 1]));
    league.challenge(x, [tamer]);
    expect(league.attempt(tamer, [y], { combatants: [first] })).not.toHaveProperty("refused");
  });
});

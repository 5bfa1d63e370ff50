import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { reverseEntry } from "@/lib/server/verbs/ledger/adjust";
import { setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { reviveSheet } from "@/lib/server/verbs/sheets/revive";
import { build } from "../../rules/spheres/fight";
import { ok } from "../../support/server";
import { DAY, openLeague } from "./league";

const SLAYER = [5, 20, 0, 5];
const deadly = { toTheDeath: true };

describe("spheres.pool and spheres.character-death", () => {
  it("plays the worked example", () => {
    const league = openLeague();
    const hunter = league.member("Hunter", "hunter", SLAYER, 5);
    const tamer = league.member("Tamer", "tamer");
    const monsters = [
      league.follower(tamer, "Big", [12, 0, 0, 0]),
      league.follower(tamer, "Small", [8, 0, 0, 0]),
    ];
    league.member("Free", "free", [40, 0, 0, 0]);
    league.npc(null, "Queen", [45, 0, 0, 0]);
    expect(league.pool()).toEqual({ total: 50, held: 45, claimed: 0, free: 5 });
    const battle = league.duel(hunter, tamer, deadly, tamer, { combatants: [tamer.character] });
    league.do(league.gm, league.slug(battle, hunter, tamer), "confirm", { "absorb:c2": "nobody" });
    expect(league.pool()).toEqual({ total: 30, held: 65, claimed: 0, free: -35 });
    expect(league.facts().sheet(monsters[0])).toMatchObject({
      kind: "npc",
      ownerId: tamer.id,
      parentId: null,
    });
    expect(
      league.deed(league.gm, "grantFromPool", { to: hunter.id, amount: 1, reason: "A gift" }).refused,
    ).toMatch(/overdrawn by 35/);
    expect(league.page(tamer, "week").needsCharacter).toBe(true);
    expect(
      league.stored({ character: league.sheet(tamer, "character", build([0, 0, 0, 0], {}, "tamer")) }),
    ).toBe(37);
  });

  it("is as it was once a death is overruled, and so are the points and the followers", () => {
    const league = openLeague();
    const hunter = league.member("Hunter", "hunter", SLAYER, 5);
    const tamer = league.member("Tamer", "tamer", undefined, 9);
    const monster = league.follower(tamer, "Big", [12, 0, 0, 0]);
    const standing = () => [league.pool(), league.stored(tamer), league.facts().sheet(monster)];
    const before = standing();
    const battle = league.duel(hunter, tamer, deadly, tamer, { combatants: [tamer.character] });
    league.do(league.gm, league.slug(battle, hunter, tamer), "confirm", { "absorb:c2": "nobody" });
    expect(league.stored(tamer)).toBe(0);
    const wiped = league.facts().entries("points", `sheet:${tamer.character}`).at(-1);
    ok(reviveSheet(league.gm, { sheetId: tamer.character, reason: "Misjudged" }));
    expect(reverseEntry(league.gm, { entryId: wiped.id, reason: "Twice" }).code).toBe("stale");
    expect(standing()).toEqual(before);
  });

  it("builds an NPC again whose removal is overruled, and leaves the claims on it", () => {
    const league = openLeague();
    const player = league.member("Hunter", "hunter", [40, 0, 0, 0]);
    const sheetId = league.npc(null, "Queen", [10, 0, 0, 0]);
    ok(league.deed(league.gm, "removeNpc", { sheetId, claimants: [player.id], reason: "Banished" }));
    const { total } = league.pool();
    ok(reviveSheet(league.gm, { sheetId, reason: "She returns" }));
    expect(league.pool()).toEqual({ total, held: 10, claimed: 10, free: total - 20 });
  });

  it("loses a retired character's points, and regains them on its return", () => {
    const league = openLeague();
    const tamer = league.member("Tamer", "tamer");
    league.follower(tamer, "Wick", [7, 0, 0, 0]);
    const totals = [true, false].map(
      (retired) =>
        ok(setSheetRetired(league.gm, { sheetId: tamer.character, retired })) && league.pool().total,
    );
    expect(totals).toEqual([0, 7]);
  });

  it("shows players a hidden NPC's points, but its name nowhere", () => {
    const league = openLeague();
    const x = league.member("X", "hunter");
    league.npc(null, "Secret Knight", [4, 0, 0, 0]);
    const seen = (person) =>
      JSON.stringify([
        spheres.queries.map(({ id }) => league.page(person, id)),
        spheres.reports[0].rows(person, league.facts()),
      ]);
    expect(seen({ ...x, role: "player" })).not.toContain("Secret Knight");
    expect(seen({ ...league.gm, role: "gm" })).toContain("Secret Knight");
    expect(league.page(x, "pool").figures.held).toBe(4);
  });
});

describe("spheres.pool-claim", () => {
  function hunt() {
    const league = openLeague();
    const [x, keeper] = [league.member("X", "hunter", SLAYER), league.member("Keeper")];
    return { league, x, keeper, npc: league.npc(keeper, "Queen", [2, 1, 4, 0]) };
  }

  it("gives the killer both the claim and the Sphere, and builds no NPC beyond the claim", () => {
    const { league, x, keeper, npc } = hunt();
    const battle = league.slug(league.duel(x, npc, deadly, keeper), x, keeper);
    expect(league.notices(x)).toMatch(/X may absorb Queen's Sphere/);
    league.do(x, battle, "wish");
    league.do(league.gm, battle, "confirm");
    expect([league.pool(), league.stored(keeper)]).toEqual([{ total: 30, held: 0, claimed: 7, free: 23 }, 0]);
    expect(league.facts().balance("earmarked", `sheet:${x.character}`)).toBe(7);
    expect(() => league.sheet(x, "npc", build([8, 0, 0, 0]))).toThrow(
      /spheres.pool-claim.*costs 8 points, but the player's claim is 7/,
    );
    const sheetId = league.sheet(x, "npc", build([5, 0, 0, 0]));
    expect(league.deed(x, "buy", { sheetId, item: "hp", count: 3 }).rule).toBe("spheres.pool-claim");
    ok(league.deed(x, "buy", { sheetId, item: "hp", count: 2 }));
    expect(league.pool()).toMatchObject({ held: 7, claimed: 0 });
  });

  it("removes an NPC that refuses a challenge to the death, and splits it evenly", () => {
    const { league, x, keeper, npc } = hunt();
    const ally = league.member("Ally");
    const id = league.challenge(x, [npc], { ...deadly, allies: [ally.character] });
    league.do(keeper, id, "answer");
    league.do(ally, id, "answerAndEnd");
    league.do(keeper, id, "refuse");
    league.do(league.gm, league.battleOf(id), "confirm");
    expect([league.status(npc), league.pool()]).toEqual([
      "dead",
      { total: 30, held: 0, claimed: 6, free: 24 },
    ]);
  });

  it("lets a referee record another removal, and grant no more than is free", () => {
    const { league, x, npc } = hunt();
    const removal = { sheetId: npc, claimants: [x.id], reason: "Sealed in a glacier" };
    expect(league.deed(x, "removeNpc", removal)).toHaveProperty("code", "forbidden");
    ok(league.deed(league.gm, "removeNpc", removal));
    const grant = { to: league.npc(null, "King", [3, 0, 0, 0]), reason: "A new arc" };
    expect(league.deed(league.gm, "grantFromPool", { ...grant, amount: 21 }).refused).toBe(
      "The Pool has 20 free, and this takes 21.",
    );
    ok(league.deed(league.gm, "grantFromPool", { ...grant, amount: 20 }));
    ok(league.deed(league.gm, "releaseClaim", { personId: x.id, amount: 2, reason: "Given up" }));
    expect(league.pool()).toEqual({ total: 30, held: 23, claimed: 5, free: 2 });
  });
});

describe("spheres.pool-absorb", () => {
  function feast(prey) {
    const league = openLeague();
    const keeper = league.member("Keeper", "hunter", [34, 0, 0, 0]);
    const other = league.member("Other", "free", [1, 0, 0, 0]);
    const eater = league.npc(keeper, "Eater", SLAYER);
    const battle = league.duel({ ...keeper, character: eater }, prey(league, other), deadly, other);
    league.do(league.gm, league.slug(battle, keeper, other), "confirm", { "absorb:c2": "c1" });
    expect([league.data(eater).marks, league.stored(keeper)]).toEqual([[], 0]);
    return league.pool();
  }

  it("takes all of another NPC's points, and no claim arises", () => {
    expect(feast((league, other) => league.npc(other, "Meal", [1, 0, 0, 39]))).toEqual({
      total: 34,
      held: 70,
      claimed: 0,
      free: -36,
    });
  });

  it("takes no more than is free from anyone else", () => {
    expect(feast((_, other) => other)).toEqual({ total: 34, held: 34, claimed: 0, free: 0 });
  });
});

describe("spheres.monster-death", () => {
  function bereaved() {
    const league = openLeague();
    const [host, guest] = [league.member("Host", "tamer"), league.member("Guest", "tamer", undefined, 2)];
    const [slayer, spare] = [
      league.follower(host, "Slayer", SLAYER),
      league.follower(host, "Spare", [2, 2, 0, 0]),
    ];
    league.follower(guest, "Wick", [1, 1, 0, 0]);
    const battle = league.slug(league.duel(host, guest, { ...deadly, combatants: [slayer] }), host, guest);
    league.do(league.gm, battle, "confirm", { "absorb:c2": "c1" });
    return { league, host, guest, slayer, spare };
  }

  it("erases its points, and spheres.absorb earmarks the gain for the absorber alone", () => {
    const { league, host, slayer, spare } = bereaved();
    expect(league.pool().total).toBe(34);
    expect(league.deed(host, "buy", { sheetId: spare, item: "hp", count: 3 })).toEqual({
      code: "rule",
      rule: "spheres.absorb",
      refused:
        "HP 500 costs 3 points, and Spare can spend 2. Another 30 are earmarked for those who absorbed them.",
    });
    ok(league.deed(host, "buy", { sheetId: slayer, item: "hp", count: 31 }));
    expect([league.stored(host), league.pool().total]).toEqual([1, 65]);
  });

  it("lets its Tamer join another who consents, and earn with a lent monster until they have their own", () => {
    const { league, host, guest, spare } = bereaved();
    const guestId = guest.character;
    const [request] = ok(league.deed(guest, "askToJoin", { guestId, hostId: host.character })).started;
    expect(league.try(guest, request, "welcome")).toHaveProperty("code", "forbidden");
    league.do(host, request, "welcome");
    expect(league.deed(guest, "lend", { guestId, monsterId: spare })).toHaveProperty(
      "rule",
      "spheres.monster-death",
    );
    ok(league.deed(host, "lend", { guestId, monsterId: spare }));
    const rival = league.member("Rival", "free", [1, 0, 0, 0]);
    league.do(
      league.gm,
      league.slug(league.duel(guest, rival, { combatants: [spare] }), guest, rival),
      "confirm",
    );
    expect([league.stored(guest), league.stored(host)]).toEqual([5, 2]);
    league.sheet(guest, "monster", build([1, 0, 0, 0]));
    expect(league.attempt(guest, [rival], { combatants: [spare] })).toHaveProperty("rule", "spheres.bidding");
  });

  it("lets its Tamer start over with nothing kept", () => {
    const { league, host, guest } = bereaved();
    expect(league.deed(host, "startOver", { sheetId: host.character }).rule).toBe("spheres.monster-death");
    ok(league.deed(guest, "startOver", { sheetId: guest.character }));
    expect([league.status(guest.character), league.stored(guest)]).toEqual(["retired", 0]);
  });
});

describe("spheres.tournament", () => {
  it.each([
    ["sinceLastTournament", 8],
    ["lastMonth", 3],
  ])("reminds, draws on the day, and pays the prize %s as a claim", (prize, amount) => {
    const league = openLeague({ options: { prize } });
    const players = [league.member("X", "hunter", SLAYER, 8), league.member("Y"), league.member("Z")];
    const [x] = players;
    for (const player of players)
      ok(league.deed(player, "signUp", { characterId: player.character, enter: true }));
    ok(league.deed(x, "buy", { sheetId: x.character, item: "hp", count: 5 }));
    league.hall.wait(50 * DAY);
    expect(league.notices(x)).toMatch(/tournament is drawn on 1 March/);
    ok(league.deed(x, "buy", { sheetId: x.character, item: "hp", count: 3 }));
    league.hall.restart(10 * DAY);
    const bracket = () => league.page(x, "tournament").drawn[0];
    for (const round of [0, 1]) {
      const index = bracket().rounds[round].findIndex(({ winner }) => !winner);
      const rivals = players.filter(({ character }) =>
        bracket().rounds[round][index].pair.includes(character),
      );
      const [battle] = ok(
        league.deed(rivals[0], "startMatch", { tournament: "2027-03-01", round, index }),
      ).started;
      league.do(league.gm, battle, "begin");
      league.do(league.gm, league.slug(battle, ...rivals), "confirm");
    }
    expect([bracket().champion, league.pool().claimed, league.stored(x)]).toEqual([
      { name: "X", paid: amount },
      amount,
      0,
    ]);
    expect(league.page(x, "tournament").next.at).toBe(Date.UTC(2027, 5, 1, 8));
  });

  it("bars a player with an NPC, and pays a walkover no more than is free", () => {
    const league = openLeague();
    const [x, y, keeper] = [
      league.member("X", "hunter", [1, 0, 0, 0], 9),
      league.member("Y"),
      league.member("Keeper"),
    ];
    ok(league.deed(x, "buy", { sheetId: x.character, item: "hp", count: 9 }));
    league.npc(keeper, "Queen", [6, 0, 0, 0]);
    const enter = (player) => league.deed(player, "signUp", { characterId: player.character, enter: true });
    expect(enter(keeper).refused).toMatch(/has an NPC in the Pool/);
    [x, y].map(enter).forEach(ok);
    ok(league.deed(league.gm, "drawTournament"));
    const final = { tournament: "2027-03-01", round: 0, index: 0 };
    expect(league.deed(keeper, "startMatch", final)).toHaveProperty("rule", "spheres.tournament");
    ok(league.deed(league.gm, "walkover", { ...final, winnerId: y.character, reason: "X is away" }));
    expect(league.pool()).toEqual({ total: 10, held: 6, claimed: 4, free: 0 });
  });

  it("stands in the calendar with the resets and the deadlines, each once", () => {
    const league = openLeague();
    league.challenge(league.member("X"), [league.member("Y")]);
    const titles = ok(readOverview(league.gm, { campaignId: league.id })).dates.map(({ title }) => title);
    expect(titles.slice(0, 2)).toEqual(["X against Y: Y's deadline", "Challenge Points refill"]);
    expect(spheres.calendar(league.facts()).at(-1).title).toBe("NPC Pool tournament");
  });
});

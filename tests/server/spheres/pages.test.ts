import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { ok } from "@/tests/support/server";
import { MINUTE, openLeague } from "./league";

const panel = (user, sheetId) => ok(readSheet(user, { sheetId })).panel;

/** A Hunter of 10 TP, a Tamer with 12 in two monsters and 1 in a support, and the GM's hidden NPC of 4. */
function small() {
  const league = openLeague();
  const hunter = league.member("Hunter", "hunter", undefined, 1);
  const tamer = league.member("Tamer", "tamer", undefined, 2);
  const big = league.follower(tamer, "Big", [7, 0, 0, 0]);
  league.follower(tamer, "Small", [5, 0, 0, 0]);
  league.follower(tamer, "Aide", [1, 0, 0, 0], "support");
  league.hall.wait(MINUTE);
  return { league, hunter, tamer, big, queen: league.npc(null, "Queen", [4, 0, 0, 0]) };
}

describe("the Pool's page", () => {
  it("says who gives and who holds what, the greatest giver first", () => {
    const { league, hunter, queen } = small();
    expect(league.page(hunter, "pool")).toMatchObject({
      referee: false,
      stakes: [
        {
          name: "Tamer",
          gives: [
            { name: "Big", points: 7 },
            { name: "Small", points: 5 },
          ],
          npcs: [],
          claim: 0,
        },
        { name: "Hunter", gives: [{ name: "Hunter", points: 10 }], npcs: [] },
        { name: "The GM", gives: [], npcs: [{ id: null, name: "A hidden sheet", held: 4 }] },
      ],
    });
    ok(league.deed(league.gm, "grantFromPool", { to: queen, amount: 2, reason: "A new arc" }));
    expect(league.page(league.gm, "pool").stakes.at(-1).npcs).toEqual([
      { id: queen, name: "Queen", held: 6, unspent: 2 },
    ]);
  });

  it("charts each moment once, and lists each entry with its cause, as its download does", () => {
    const { league, hunter } = small();
    const { history, lines } = league.page(hunter, "pool");
    expect(history.map(({ total, held }) => [total, held])).toEqual([
      [22, 0],
      [22, 4],
    ]);
    expect(lines.map(({ growth }) => growth)).toEqual([0, 5, 7, 10]);
    const rows = spheres.reports[0].rows({ ...hunter, role: "player" }, league.facts());
    expect(rows.map((row) => row.length)).toEqual([9, 9, 9, 9, 9]);
    expect(rows.at(-1).slice(1)).toEqual([
      "Known to the referees",
      "Free points",
      "A hidden sheet",
      4,
      22,
      4,
      0,
      18,
    ]);
  });

  it("pages a long ledger, and thins its chart but keeps the latest point", () => {
    const league = openLeague();
    const saver = league.member("Saver", "hunter", [1, 0, 0, 0], 130);
    for (let bought = 0; bought < 130; bought++) {
      league.hall.wait(MINUTE);
      ok(league.deed(saver, "buy", { sheetId: saver.character, item: "hp" }));
    }
    const at = (page) => league.page(saver, "pool", { page });
    expect(
      ["0", "x", "2", "99"]
        .map(at)
        .map(({ page, pages, lines }) => [page, pages, lines.length, lines[0].total]),
    ).toEqual([
      [1, 5, 30, 131],
      [1, 5, 30, 131],
      [2, 5, 30, 101],
      [5, 5, 11, 11],
    ]);
    expect([at("1").history.length, at("1").history.at(-1).total]).toEqual([66, 131]);
  });
});

describe("the league's page", () => {
  it("ranks the players, and lists whom each may send against whom", () => {
    const { league, hunter, tamer } = small();
    const [onlooker, newcomer] = [league.join("Onlooker", "spectator"), league.join("Newcomer")];
    expect(league.page(tamer, "league")).toMatchObject({
      standings: [
        { name: "Tamer", total: 15, stored: 2, marks: 0, challengePoints: 5 },
        { name: "Hunter", total: 11, stored: 1 },
      ],
      challengers: [{ id: tamer.character }],
      rivals: [{ name: "Hunter", label: "Hunter", tp: 10, barred: null }, { name: "Tamer" }],
      bans: null,
    });
    expect(
      [hunter, newcomer, onlooker, league.gm].map((user) => league.page(user, "week").needsCharacter),
    ).toEqual([false, true, false, false]);
    ok(league.deed(league.gm, "restrictMotd", { personId: hunter.id, reason: "Too many" }));
    const bans = Object.fromEntries(
      league.page(league.gm, "league").bans.map(({ name, reason }) => [name, reason]),
    );
    expect(bans).toEqual({ "Game Master": null, Hunter: "Too many", Tamer: null, Newcomer: null });
  });
});

describe("a sheet's panel", () => {
  it("shows its purse and purchases to its player, and a Tamer's monsters", () => {
    const { league, hunter, tamer, big } = small();
    ok(league.deed(tamer, "buy", { sheetId: big, item: "attack" }));
    expect(panel(tamer, big)).toMatchObject({
      mine: true,
      books: null,
      tamer: null,
      purse: { own: 0, common: 1 },
      purchases: [{ text: "Attack 10" }],
    });
    expect(panel(hunter, big)).toMatchObject({ mine: false, referee: false, purchases: [] });
    expect(panel(tamer, tamer.character)).toMatchObject({
      books: { total: 15 },
      tamer: { monsters: [{ name: "Big" }, { name: "Small" }], hosts: null, joined: null, guests: [] },
    });
  });
});

describe("spheres.tournament", () => {
  function entered(count) {
    const league = openLeague();
    const members = Array.from({ length: count }, (_, index) => league.member(`Player ${index}`, "hunter"));
    const signUp = (member, enter) => league.deed(member, "signUp", { characterId: member.character, enter });
    for (const member of members) ok(signUp(member, true));
    return { league, members, signUp, page: (user = league.gm) => league.page(user, "tournament") };
  }

  it("takes each entrant once, and lets one withdraw", () => {
    const { league, members, signUp, page } = entered(2);
    ok(signUp(members[0], true));
    ok(signUp(members[1], false));
    expect(page().next.entrants.map(({ name }) => name)).toEqual(["Player 0"]);
    expect(members.map((member) => page(member).mine)).toMatchObject([
      [{ entered: true, barred: null }],
      [{ entered: false }],
    ]);
    ok(signUp(members[0], false));
    expect(league.deed(league.gm, "drawTournament").refused).toBe("Nobody has signed up yet.");
  });

  it("bars a Tamer with no monster, and whatever isn't a player's character", () => {
    const { league, signUp } = entered(0);
    const tamer = league.member("Tamer", "tamer");
    expect(signUp(tamer, true).refused).toMatch(/no monster to fight with/);
    for (const character of [
      league.follower(tamer, "Wick", [1, 0, 0, 0]),
      league.npc(null, "Rival", [1, 0, 0, 0], "character"),
    ])
      expect(signUp({ ...league.gm, character }, true).refused).toMatch(/Only a player's character/);
  });

  it.each([
    [2, [1], 0],
    [3, [2, 1], 1],
    [4, [2, 1], 0],
    [5, [4, 2, 1], 3],
  ])("draws %i entrants into rounds of %j matches, with %i byes", (count, sizes, byes) => {
    const { league, members, page } = entered(count);
    ok(league.deed(league.gm, "drawTournament"));
    const [{ rounds }] = page().drawn;
    expect(rounds.map((round) => round.length)).toEqual(sizes);
    expect(
      rounds[0]
        .flatMap(({ pair }) => pair)
        .filter(Boolean)
        .sort(),
    ).toEqual(members.map(({ character }) => character).sort());
    expect(rounds[0].filter(({ winner }) => winner)).toHaveLength(byes);
    expect(rounds[1]?.flatMap(({ pair }) => pair).filter(Boolean) ?? []).toHaveLength(byes);
    expect(league.notices(members[0])).toContain(`The tournament is drawn: ${count} entrants`);
    expect(members.filter((member) => league.notices(member).includes("match is ready"))).toHaveLength(
      count === 5 ? 2 : 0,
    );
  });
});

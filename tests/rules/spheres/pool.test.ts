import { describe, expect, it } from "vitest";
import { BRIEF } from "@/lib/rules/core/query";
import { spheres } from "@/lib/rules/spheres";
import { dateAfter, prizeAt } from "@/lib/rules/spheres/pool/season";
import { ANA, BEN, CY, GM, START, WATCHER } from "../../support/desk";
import { DAY, emptyLeague, HOUR, league, worth } from "./league";

const grant = (desk, to, amount, reason = "Owed") => desk.deed("grantFromPool", GM, { to, amount, reason });
const NO_CAUSE = "spheres.pool-claim: Give the cause: it goes in the Pool's ledger.";

describe("spheres.pool", () => {
  it("plays the worked example: 50 in all and 5 free, then overdrawn by 35 when the Tamer dies", () => {
    const desk = emptyLeague();
    const veteran = true;
    desk.enter("Ash", "character", ANA, { ...worth(30, "hunter"), savings: 5 }, { veteran });
    desk.enter("Bo", "character", BEN, worth(0, "tamer"), { veteran });
    for (const total of [12, 8])
      desk.enter(`M${total}`, "monster", BEN, worth(total), { veteran, parentId: "Bo" });
    desk.enter("Cur", "character", CY, worth(40, "free"), { veteran });
    desk.enter("Ogre", "npc", null, worth(45));
    expect(desk.load("pool", ANA).figures).toEqual({ total: 50, held: 45, claimed: 0, free: 5 });
    desk.change("Bo", { status: "dead" });
    expect(desk.load("pool", ANA).figures).toEqual({ total: 30, held: 65, claimed: 0, free: -35 });
    expect(grant(desk, "ana", 1)).toBe(
      "spheres.pool: The Pool is overdrawn by 35. Nothing is granted until it recovers.",
    );
  });

  function busyPool() {
    const desk = league();
    desk.world.now += DAY;
    desk.enter("Shy", "npc", null, worth(4), { hidden: true });
    grant(desk, "Shy", 1);
    desk.enter("Nib", "monster", BEN, worth(2), { parentId: "Bo", hidden: true });
    grant(desk, "cy", 6);
    desk.enter("Ogre", "npc", CY, worth(2));
    grant(desk, "gm", 1);
    return desk;
  }

  it("shows everyone each figure, but nothing else of a hidden sheet", () => {
    const desk = busyPool();
    const book = (person) =>
      desk
        .load("pool", person)
        .lines.map(
          (line) =>
            `${line.amount} ${line.from} > ${line.to} (${line.cause}) ${[line.growth, line.total, line.held, line.claimed, line.free]}`,
        );
    expect(book(ANA).reverse()).toEqual([
      "11 The league > Free points (Ash moved in) 11,11,0,0,11",
      "10 The league > Free points (Mote moved in) 10,21,0,0,21",
      "4 Free points > A hidden sheet (Known to the referees) 0,21,4,0,17",
      "1 Free points > A hidden sheet (Known to the referees) 0,21,5,0,16",
      "2 The league > Free points (Known to the referees) 2,23,5,0,18",
      "6 Free points > Cy's claim (Granted by a referee: Owed) 0,23,5,6,12",
      "2 Cy's claim > Ogre (Ogre was built) 0,23,7,4,12",
      "1 Free points > Gil's claim (Granted by a referee: Owed) 0,23,7,5,11",
    ]);
    expect(book(GM)[5]).toBe("4 Free points > Shy (Shy was built) 0,21,4,0,17");
    desk.deed("removeNpc", GM, { sheetId: "Shy", claimants: ["ana"], reason: "Lost" });
    desk.change("Mote", { status: "dead" });
    expect(book(ANA).slice(0, 2)).toEqual([
      "10 Free points > The league (Mote was killed) -10,13,2,10,1",
      "5 A hidden sheet > Ana's claim (Known to the referees) 0,23,2,10,11",
    ]);
  });

  it("lists each member's stake, the largest giver first", () => {
    const desk = busyPool();
    const stake = (id, name, more) => ({ id, name, gives: [], npcs: [], claim: 0, ...more });
    const { stakes, history, referee } = desk.load("pool", ANA);
    expect(stakes).toEqual([
      stake("ben", "Ben", {
        gives: [
          { name: "Mote", points: 10 },
          { name: "A hidden sheet", points: 2 },
        ],
      }),
      stake("ana", "Ana", { gives: [{ name: "Ash", points: 11 }] }),
      stake("gm", "Gil", { claim: 1 }),
      stake("cy", "Cy", { npcs: [{ id: "Ogre", name: "Ogre", held: 2, unspent: 0 }], claim: 4 }),
      stake(null, "The GM", { npcs: [{ id: null, name: "A hidden sheet", held: 5, unspent: 0 }] }),
    ]);
    expect([history, referee]).toEqual([
      [
        { at: START, total: 21, held: 0 },
        { at: START + DAY, total: 23, held: 7 },
      ],
      false,
    ]);
    desk.people.shift();
    expect(desk.load("pool", GM).stakes.slice(3)).toMatchObject([
      { npcs: [{ id: "Shy", unspent: 1 }] },
      { name: "A former member", claim: 1 },
    ]);
  });

  it("pages its ledger by 30, charts 120 points at most, and reads less for a brief page", () => {
    const desk = emptyLeague();
    expect(desk.load("pool", ANA)).toMatchObject({
      figures: { total: 0, free: 0 },
      page: 1,
      pages: 1,
      history: [],
    });
    for (let at = 1; at <= 361; at++)
      desk.ledger.push({
        id: `${at}`,
        at,
        currency: "pool",
        from: "bank",
        to: "pool:free",
        amount: 1,
        reason: "",
      });
    const shown = (parameters) => {
      const { page, pages, lines, history, partial } = desk.load("pool", ANA, parameters);
      return [page, pages, lines[0].total, lines.length, history.length, history.at(-1).at, partial];
    };
    expect(shown({ page: "2" })).toEqual([2, 13, 331, 30, 91, 361, false]);
    expect(shown({ page: "99" })).toEqual([13, 13, 1, 1, 91, 361, false]);
    expect(shown({ page: "-1", ...BRIEF })).toEqual([1, 10, 361, 30, 100, 361, true]);
    expect(shown({ page: "11", ...BRIEF })).toEqual([11, 12, 61, 30, 111, 361, true]);
  });

  it("gives its ledger as a table", () => {
    const rows = spheres.reports[0].rows(ANA, league().world);
    expect(rows.map(String)).toEqual([
      "Time (UTC),Cause,From,To,Points,Total,Held by NPCs,Claimed,Free",
      "2027-01-04T12:00:00.000Z,Ash moved in,The league,Free points,11,11,0,0,11",
      "2027-01-04T12:00:00.000Z,Mote moved in,The league,Free points,10,21,0,0,21",
    ]);
  });
});

describe("spheres.pool-claim: a referee's deeds", () => {
  it("grants free points to a player or the GM's NPC, and no more than there are", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(1));
    desk.enter("Own", "npc", ANA, worth(1));
    desk.enter("Rival", "character", null, worth(1));
    for (const to of ["wat", "Own", "Rival", "nobody"])
      expect(grant(desk, to, 1)).toBe("spheres.pool-claim: Pick a player, or one of the GM's NPCs.");
    expect(grant(desk, "ana", 1, " ")).toBe(NO_CAUSE);
    expect(grant(desk, "Ogre", 1)).toEqual([
      "Ogre gets 1 point of the Pool.",
      "1 pool, pool:free to sheet:Ogre: Granted by a referee: Owed",
    ]);
    expect(grant(desk, "ana", 18)).toEqual([
      "Ana gets 18 points of the Pool.",
      "18 pool, pool:free to person:ana: Granted by a referee: Owed",
      "Tell ana: Your claim on the Pool grows by 18 points. Granted by a referee: Owed → pool",
    ]);
    expect(grant(desk, "ana", 1)).toBe("spheres.pool: The Pool has 0 free, and this takes 1.");
  });

  it("releases a claim", () => {
    const desk = league();
    const release = (amount, reason = "Unused") =>
      desk.deed("releaseClaim", GM, { personId: "ana", amount, reason });
    grant(desk, "ana", 3);
    expect([release(4), release(1, "")]).toEqual(["spheres.pool-claim: Ana's claim is 3, not 4.", NO_CAUSE]);
    expect(release(3)).toEqual([
      "3 points went back to the Pool.",
      "3 pool, person:ana to pool:free: Released by a referee: Unused",
      "Tell ana: Your claim on the Pool shrinks by 3 points. Released by a referee: Unused → pool",
    ]);
  });

  it("removes an NPC for good: the claimants share evenly, and the rest goes free", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(7), { hidden: true });
    desk.enter("Mite", "npc", null, worth(1));
    const remove = (more) =>
      desk.deed("removeNpc", GM, { sheetId: "Ogre", claimants: ["ana", "ben"], reason: "Banished", ...more });
    expect([
      remove({ sheetId: "Ash" }),
      remove({ reason: "" }),
      remove({ claimants: ["ana", "wat"] }),
    ]).toEqual([
      "spheres.pool-claim: Pick an NPC that is in the Pool.",
      NO_CAUSE,
      "spheres.pool-claim: Only this league's players can have a claim.",
    ]);
    const battle = desk.battle([["Ogre"], ["Ash"]]);
    expect(remove()).toMatch(/Ogre is frozen/);
    battle.play({ type: "abandon", reason: "Test" });
    expect(remove().slice(3)).toEqual([
      "3 pool, sheet:Ogre to person:ben: Ogre was removed for good: Banished",
      "Tell ben: Your claim on the Pool grows by 3 points. An NPC is gone for good → pool",
      "Sheet Ogre: Removed for good: Banished",
      "1 pool, sheet:Ogre to pool:free: Ogre is gone, and nobody claims these points (secret)",
      "GM news: Ogre was removed for good: Banished → pool",
    ]);
    expect(remove({ sheetId: "Mite" }).filter((line) => line.startsWith("Tell"))).toEqual([]);
  });
});

describe("spheres.tournament", () => {
  const MARCH = Date.parse("2027-03-01T08:00:00Z");
  const sign = (desk, characterId, enter = true) => desk.deed("signUp", GM, { characterId, enter });
  const place = (round = 0, index = 0) => ({ tournament: "2027-03-01", round, index });
  const bracket = (desk) => desk.load("tournament", ANA).drawn[0];
  const tasks = (desk, person) => spheres.tasks(person, desk.world).map(({ text }) => text);

  /** The Pool has grown by 2 when these are drawn, in this order. */
  function drawn(names, options) {
    const desk = league(options);
    desk.enter("Gog", "character", GM, worth(1));
    desk.world.dice.below = (() => {
      let tiebreak = 1000;
      return (bound) => (bound > 100 ? tiebreak-- : 0);
    })();
    desk.deed("buy", ANA, { sheetId: "Ash", item: "hp", count: 2 });
    for (const name of names) sign(desk, name);
    desk.lines = desk.deed("drawTournament", GM);
    return desk;
  }

  it.each([
    ["2027-01-04T12:00:00Z", "2027-03-01"],
    ["2027-03-01T07:59:00Z", "2027-03-01"],
    ["2027-03-01T08:00:00Z", "2027-06-01"],
    ["2027-08-31T12:00:00Z", "2027-09-01"],
    ["2027-10-31T12:00:00Z", "2027-12-01"],
  ])("comes next after %s on %s", (after, id) => {
    expect(dateAfter(league().world, Date.parse(after))).toEqual({ id, at: Date.parse(`${id}T08:00:00Z`) });
  });

  it("reminds everyone a week ahead, and passes if nobody enters", () => {
    const desk = league();
    desk.world.now = desk.due("tournament");
    expect(desk.world.now).toBe(MARCH - 7 * DAY);
    expect(desk.job("tournament")).toEqual([
      "Tell gm, ana, ben, cy, wat: The NPC Pool tournament is drawn on 1 March. Players with no NPC in the Pool can sign up until then. → tournament",
    ]);
    desk.world.now = desk.due("tournament");
    expect(desk.deed("drawTournament", GM)).toBe("spheres.tournament: Nobody has signed up yet.");
    expect([desk.world.now, desk.job("tournament")]).toEqual([
      MARCH,
      ["News: Nobody entered this quarter's tournament. → tournament"],
    ]);
    expect([desk.due("tournament"), desk.load("tournament", ANA).drawn]).toEqual([
      Date.parse("2027-05-25T08:00:00Z"),
      [],
    ]);
  });

  it("is open to a player's character with a team, and with no NPC in the Pool", () => {
    const desk = league();
    desk.enter("Ogre", "npc", CY, worth(1));
    desk.enter("Rival", "character", null, worth(1));
    desk.enter("Shy", "character", GM, worth(1), { hidden: true });
    desk.enter("Lone", "character", GM, worth(0, "tamer"));
    desk.enter("Left", "character", WATCHER, worth(1));
    expect(
      ["Mote", "Rival", "Shy", "Cur", "Lone", "Left"].map((name) => sign(desk, name).split(": ")[1]),
    ).toEqual([
      ...Array(3).fill("Only a player's character can enter."),
      "Cur's player has an NPC in the Pool, and can't enter.",
      "Lone has no monster to fight with.",
      "Left's player no longer plays here.",
    ]);
    expect(desk.deed("signUp", BEN, { characterId: "Ash", enter: true })).toMatch(/^forbidden/);
    expect(
      [
        sign(desk, "Ash"),
        sign(desk, "Ash"),
        sign(desk, "Bo"),
        sign(desk, "Bo", false),
        sign(desk, "Cur", false),
      ].flat(),
    ).toEqual([
      ...["Ash is signed up.", "Ash is signed up.", "Bo is signed up."],
      ...["Bo has withdrawn.", "Cur has withdrawn."],
    ]);
    expect(desk.load("tournament", ANA)).toEqual({
      next: {
        at: MARCH,
        entrants: [{ characterId: "Ash", personId: "ana", name: "Ash" }],
        prize: 0,
        free: 20,
      },
      mine: [{ id: "Ash", name: "Ash", entered: true, barred: null }],
      drawn: [],
      referee: false,
    });
    expect(desk.load("tournament", CY).mine).toMatchObject([
      { entered: false, barred: expect.stringContaining("has an NPC") },
    ]);
  });

  it("leaves out of the draw those who can no longer enter, and crowns a lone entrant", () => {
    const desk = league();
    for (const name of ["Ash", "Bo", "Cur"]) sign(desk, name);
    desk.enter("Aid", "monster", BEN, worth(3), { parentId: "Bo" });
    desk.enter("Ogre", "npc", BEN, worth(23));
    desk.change("Cur", { status: "dead" });
    desk.world.now = MARCH + DAY;
    expect(desk.job("tournament").map((line) => line.replace(" → tournament", ""))).toEqual([
      "News: The tournament is drawn: 1 entrant, for up to 3 points.",
      "Tell ana: The tournament is drawn: 1 entrant, for up to 3 points.",
      "Tell ben: Bo was left out of the tournament's draw. Bo's player has an NPC in the Pool, and can't enter.",
      "Tell cy: Cur was left out of the tournament's draw. That character is no longer in play.",
      "1 pool, pool:free to person:ana: Ash won the tournament",
      "News: Ash wins the tournament, and a claim to 1 point of the Pool.",
      "Tell ana: Ash wins the tournament, and a claim to 1 point of the Pool.",
    ]);
    expect(bracket(desk)).toMatchObject({
      drawnAt: MARCH,
      reminded: true,
      champion: { name: "Ash", paid: 1 },
    });
  });

  it.each([
    ["sinceLastTournament", 5],
    ["lastMonth", 3],
  ])("has the Pool's net growth as its prize, by %s", (prize, points) => {
    const desk = drawn(["Ash"], { prize });
    const grow = (day, total) => {
      desk.world.now = START + day * DAY;
      desk.edit("Mote", { points: worth(total).points });
    };
    expect(bracket(desk).prize).toBe(2);
    grow(9, 12);
    grow(10, 16);
    grow(40, 15);
    grow(41, 1);
    expect([40, 41].map((day) => prizeAt(desk.world, START + day * DAY))).toEqual([points, 0]);
  });

  it("sends a bye through, and has the winners meet", () => {
    const desk = drawn(["Ash", "Bo", "Cur"]);
    const pairs = () =>
      bracket(desk).rounds.map((round) =>
        round.map(({ pair, playing }) => pair.join("-") + (playing ? "!" : "")),
      );
    expect(pairs()).toEqual([["Ash-Cur", "Bo-"], ["-Bo"]]);
    expect(spheres.tasks(CY, desk.world)).toEqual([
      {
        key: "match-2027-03-01-0-0",
        title: "Tournament: Ash against Cur",
        text: "Start your match",
        link: { page: "tournament" },
        since: START,
      },
    ]);
    expect([tasks(desk, BEN), tasks(desk, GM)]).toEqual([[], []]);
    expect(desk.deed("startMatch", BEN, place())).toBe(
      "spheres.tournament: Only its two players, or a referee, can start a match.",
    );
    for (const other of [place(0, 1), place(1, 0), place(5, 0)])
      expect(desk.deed("startMatch", GM, other)).toBe(
        "spheres.tournament: That match isn't waiting to be played.",
      );
    expect(desk.deed("startMatch", CY, place())).toEqual(["The match has begun.", "Start battle"]);
    expect([pairs()[0][0], desk.deed("startMatch", GM, place())]).toEqual([
      "Ash-Cur!",
      "spheres.tournament: That match is being played.",
    ]);
    expect(desk.latest().state).toMatchObject({ phase: "lobby", practice: false, board: { killing: false } });
    expect(desk.latest().state.board.terms).toEqual({
      ...{ official: false, toTheDeath: false, live: [], paused: false, match: place() },
      roles: {
        Ash: { holder: "ana", earner: "Ash", guts: 1, forfeited: false },
        Cur: { holder: "cy", earner: "Cur", guts: 1, forfeited: false },
      },
    });
    expect(desk.decide("none")).toEqual([]);
    expect(desk.latest().view().ending).toMatchObject({
      spoils: [{ who: null, text: "The match is to be played again." }],
      onward: { page: { id: "tournament" } },
    });
    expect(pairs()[0][0]).toBe("Ash-Cur");
    desk.deed("startMatch", GM, place());
    expect(desk.decide("s2")).toEqual(["Tell ben, cy: Your next tournament match is ready. → tournament"]);
    expect(desk.deed("startMatch", GM, place())).toMatch(/isn't waiting/);
    desk.deed("startMatch", BEN, place(1));
    expect(desk.decide("s2")[0]).toBe("2 pool, pool:free to person:ben: Bo won the tournament");
    expect(desk.load("league", ANA).results[0].kind).toBe("tournament");
  });

  it("asks the referee for a walkover where a match can't be played", () => {
    const desk = drawn(["Ash", "Bo", "Cur", "Gog"]);
    const walkover = (winnerId, reason = "No show", index = 1) =>
      desk.deed("walkover", GM, { ...place(0, index), winnerId, reason });
    desk.change("Mote", { status: "dead" });
    desk.people.splice(3, 1);
    expect([ANA, BEN, GM].map((person) => tasks(desk, person))).toEqual([
      [],
      [],
      Array(2).fill("Give a walkover: this match can't be played"),
    ]);
    expect(desk.deed("startMatch", GM, place(0, 1))).toBe(
      "spheres.tournament: Bo has nobody to fight with. A referee can give a walkover.",
    );
    expect([walkover("Ash"), walkover("Gog", "")]).toEqual(
      Array(2).fill("table.override: Pick one of the two, and give a reason."),
    );
    expect(walkover("Gog")).toEqual([
      "Gog goes through.",
      "News: Override: Gog goes through by walkover. Reason: No show → tournament",
      "Tell ben, gm: Override: Gog goes through by walkover. Reason: No show → tournament",
    ]);
    expect(walkover("Bo")).toMatch(/isn't waiting/);
  });

  it("lists the latest four, and any that is undecided", () => {
    const desk = drawn(["Ash", "Bo"]);
    for (let count = 0; count < 5; count++) {
      sign(desk, "Cur");
      desk.deed("drawTournament", GM);
    }
    expect(desk.load("tournament", ANA).drawn.map(({ id }) => id.slice(0, 7))).toEqual([
      "2028-06",
      "2028-03",
      "2027-12",
      "2027-09",
      "2027-03",
    ]);
  });

  describe("spheres.chores: with matches that start by themselves", () => {
    const automatic = (names = ["Ash", "Bo"]) => drawn(names, { matches: "automatic" });
    const next = (desk) => {
      const due = desk.due("tournamentMatches");
      desk.world.now = Math.max(due, desk.world.now);
      return [(desk.world.now - START) / HOUR, desk.job("tournamentMatches")[0]];
    };

    it("does nothing by hand, and sets no task otherwise", () => {
      const desk = drawn(["Ash", "Bo"]);
      expect([desk.due("tournamentMatches"), desk.job("tournamentMatches"), tasks(automatic(), ANA)]).toEqual(
        [null, [], []],
      );
    });

    it("starts a match at once, again a day after a draw, and then draws lots", () => {
      const desk = automatic();
      expect([next(desk), next(desk)]).toEqual([
        [0, undefined],
        [0, "Start battle"],
      ]);
      expect([desk.latest().state.phase, desk.due("tournamentMatches")]).toEqual(["fight", null]);
      desk.decide("none");
      expect([next(desk), next(desk)]).toEqual([
        [0, undefined],
        [24, "Start battle"],
      ]);
      desk.decide("none");
      expect([next(desk), next(desk)][1]).toEqual([
        48,
        "News: Tournament: Ash against Bo. Ash goes through by lot: 2 battles had no winner. → tournament",
      ]);
      expect(desk.due("tournamentMatches")).toBeNull();
    });

    it("gives a walkover at once against one who can't play", () => {
      const desk = automatic();
      desk.change("Ash", { status: "retired" });
      expect(next(desk)).toEqual([
        0,
        "News: Tournament: Ash against Bo. Bo goes through by walkover: Ash can't play. → tournament",
      ]);
    });

    it("waits 7 days for a busy team, and sees to the other matches meanwhile", () => {
      const desk = automatic(["Ash", "Bo", "Cur", "Gog"]);
      desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
      desk.enter("Rival", "character", null, worth(1));
      desk.battle([["Aid"], ["Rival"]]);
      expect([next(desk), next(desk), next(desk), next(desk)].slice(2)).toEqual([
        [0, "Start battle"],
        [
          168,
          "News: Tournament: Ash against Cur. Cur goes through by walkover: Ash stayed busy elsewhere for 7 days. → tournament",
        ],
      ]);
    });
  });
});

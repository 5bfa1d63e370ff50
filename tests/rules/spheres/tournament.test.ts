import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { dateAfter, prizeAt } from "@/lib/rules/spheres/pool/season";
import { ANA, BEN, CY, GM, START, WATCHER } from "../../support/desk";
import { DAY, HOUR, league, worth } from "./league";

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

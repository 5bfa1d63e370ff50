import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { resetAfter } from "@/lib/rules/spheres/league/reset";
import { ANA, CY, GM, START, WATCHER } from "../../support/desk";
import { DAY, duel, fought, league, SATURDAY, worth } from "./league";

const iso = (time) => new Date(time).toISOString().slice(0, 16);

function setOptions(desk, options) {
  Object.assign(desk.world.options, options);
  desk.commit(spheres.onOptions(desk.world));
}

describe("spheres.weekly-reset", () => {
  it.each([
    [{}, "2027-01-09T07:59", "2027-01-09T08:00"],
    [{}, "2027-01-09T08:00", "2027-01-16T08:00"],
    [{}, "2027-07-04T12:00", "2027-07-10T08:00"],
    [{ resetZone: "America/Los_Angeles" }, "2027-07-04T12:00", "2027-07-10T07:00"],
    [
      { resetDay: "Monday", resetTime: "18:30", resetZone: "UTC+02:00" },
      "2027-01-05T12:00",
      "2027-01-11T16:30",
    ],
  ])("with %j comes after %s at %s", (options, after, next) => {
    expect(iso(resetAfter(league(options).world.options, Date.parse(`${after}Z`)))).toBe(next);
  });

  it("sets players and Pool NPCs to 5, with held bids among them, and records each week once", () => {
    const desk = league();
    desk.enter("Ogre", "npc", null, worth(1));
    desk.enter("Rival", "character", null, worth(1));
    desk.enter("Draft", "character", GM, worth(1), { status: "draft" });
    desk.enter("Left", "character", WATCHER, worth(1));
    fought(desk, "Bo", "s1", { bid: 2 });
    desk.change("Ash", { status: "dead" });
    for (const holder of ["Ogre", "cy", "wat"]) desk.give(holder, 3, "challengePoints");
    desk.challenge(CY, "Cur", ["Bo"], { bid: 7 });
    expect([desk.due("weeklyReset"), desk.job("weeklyReset")]).toEqual([SATURDAY, []]);
    desk.world.now = SATURDAY + 14 * DAY;
    expect(desk.job("weeklyReset")).toEqual([
      "2 challengePoints, bank to person:ana: Weekly reset",
      "1 challengePoints, person:cy to bank: Weekly reset",
      "3 challengePoints, sheet:Ogre to bank: Weekly reset",
      "News: A new week: Challenge Points are back at 5. → league",
    ]);
    expect([desk.world.records("reset").length, desk.due("weeklyReset")]).toEqual([3, SATURDAY + 21 * DAY]);
  });

  it("once moved, comes 7 days after the last at the soonest, and never in the past", () => {
    const desk = league();
    const movedTo = (options) => (setOptions(desk, options), iso(desk.due("weeklyReset")));
    desk.world.now = SATURDAY;
    desk.job("weeklyReset");
    expect(movedTo({ resetDay: "Sunday" })).toBe("2027-01-17T08:00");
    expect(movedTo({ resetDay: "Saturday", resetTime: "08:00", resetZone: "UTC" })).toBe("2027-01-16T08:00");
    desk.world.now += 9 * DAY;
    expect([movedTo({}), movedTo({ resetDay: "Sunday" })]).toEqual(["2027-01-16T08:00", "2027-01-24T08:00"]);
  });

  it("forgets the weeks that a clock running ahead has recorded", () => {
    const desk = league();
    expect(desk.due("forgetFutureResets")).toBeNull();
    desk.world.now = SATURDAY + 14 * DAY;
    desk.job("weeklyReset");
    desk.world.now = SATURDAY + 13 * DAY;
    expect(desk.due("forgetFutureResets")).toBeNull();
    desk.world.now = SATURDAY;
    expect(desk.due("forgetFutureResets")).toBe(START);
    desk.job("forgetFutureResets");
    expect([desk.world.records("reset").length, desk.due("weeklyReset")]).toEqual([1, SATURDAY + 7 * DAY]);
  });

  it("is in the calendar four times, beside two tournaments", () => {
    const desk = league();
    desk.world.createdAt = Date.parse("2027-02-15T00:00:00Z");
    expect(spheres.calendar(desk.world).map(({ at, title }) => `${iso(at).slice(5, 10)} ${title}`)).toEqual([
      "02-20 Challenge Points refill",
      "02-27 Challenge Points refill",
      "03-01 NPC Pool tournament",
      "03-06 Challenge Points refill",
      "03-13 Challenge Points refill",
      "06-01 NPC Pool tournament",
    ]);
  });
});

describe("spheres.chores: the weekly digest", () => {
  function digest(desk, week = 0) {
    desk.world.now = SATURDAY + week * 7 * DAY;
    desk.lines = desk.job("weeklyReset");
    return desk.load("league", ANA).digest.sections.map(({ lines }) => lines);
  }

  it("tells what has changed since it was turned on", () => {
    const desk = league();
    fought(desk, "Cur", "s1");
    desk.world.now += DAY;
    setOptions(desk, { digest: "on" });
    expect(desk.load("league", ANA).digest).toBeNull();
    fought(desk, "Cur", "s2");
    setOptions(desk, { guts: "allBids" });
    desk.give("Cur", 5);
    desk.enter("Gog", "character", GM, worth(3, "hunter"), { veteran: true });
    desk.enter("Shy", "character", GM, worth(99), { veteran: true, hidden: true });
    desk.deed("signUp", ANA, { characterId: "Ash", enter: true });
    duel(desk, "Bo");
    desk.challenge(CY, "Cur", ["Gog"]);
    desk.battle([["Bo"], ["Shy"]]);
    expect(digest(desk)).toEqual([
      ["Cur beat Ash."],
      [
        "Ash stays at number 1, with 19 points (+1).",
        "Cur rises to number 2, with 14 points (+9).",
        "Bo drops to number 3, with 10 points.",
        "Gog joins at number 4, with 3 points.",
      ],
      ["It holds 24 points (+3), 24 of them free."],
      [
        "The next tournament is drawn in 51 days, with 1 entrant so far.",
        "Still open: Cur against Gog.",
        "Still open: Ash against Bo.",
      ],
    ]);
    expect(desk.lines.at(-2)).toMatch(
      /^News: The league's week\. Results: Cur beat Ash\. Standings: Ash stays .* → league$/,
    );
    expect(desk.lines.at(-1)).toBe(
      "Tell gm, ana, ben, cy, wat: The league's weekly digest is out, with 1 result. → league",
    );
    desk.enter("Ogre", "npc", null, worth(26));
    expect(digest(desk, 1).slice(0, 3)).toEqual([
      ["No battle was decided."],
      ["Nobody has moved."],
      ["It holds 24 points, and is overdrawn by 2."],
    ]);
    setOptions(desk, { digest: "off" });
    expect(desk.load("league", ANA).digest).toBeNull();
  });

  it.each([
    [8, "Ash and Cur drew."],
    [10, "And 2 more."],
  ])("lists 8 of %i results", (count, last) => {
    const desk = league({ digest: "on" });
    for (let played = 0; played < count; played++) fought(desk, "Cur", "none", { official: false });
    const [results] = digest(desk);
    expect([results.length, results.at(-1)]).toEqual([Math.min(count, 9), last]);
  });
});

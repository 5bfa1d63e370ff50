import { describe, expect, it } from "vitest";
import { setHouseRules } from "@/lib/server/verbs/campaigns/settings";
import { setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { ability, build } from "../../rules/spheres/fight";
import { ok } from "../../support/server";
import { DAY, openLeague, WEEK } from "./league";

describe("spheres.start", () => {
  it("gives the weakest living player's total, and at least 10", () => {
    const league = openLeague();
    const startOf = (name) =>
      league.stored({ character: league.sheet(league.join(name), "character", build([1, 0, 0, 0])) }) + 1;
    league.member("Strong", "hunter", [10, 10, 5, 0], 5);
    const weak = league.member("Weak", "free", [1, 1, 0, 0]);
    ok(setSheetRetired(league.gm, { sheetId: weak.character, retired: true }));
    expect(startOf("First")).toBe(30);
    ok(setSheetRetired(league.gm, { sheetId: weak.character, retired: false }));
    expect(startOf("Second")).toBe(10);
  });

  it("pays for monsters and spheres.supports from the character's points", () => {
    const league = openLeague();
    const user = league.join("Tamer");
    const character = league.sheet(user, "character", build([0, 0, 0, 0], {}, "tamer"));
    league.sheet(user, "monster", build([2, 2, 0, 0], { evolution: 1 }, "tamer"));
    expect(() => league.sheet(user, "support", build([5, 0, 0, 0]))).toThrow(
      /spheres.supports.*costs 5 points.*has 4 points/,
    );
    league.sheet(user, "support", build([3, 0, 0, 0]));
    expect([league.stored({ character }), league.pool().total]).toEqual([1, 6]);
  });

  it("logs a purchase, which a referee alone can reverse, once", () => {
    const league = openLeague();
    const x = league.member("X", "hunter", [1, 1, 1, 1], 5);
    const sheetId = x.character;
    expect(league.deed(x, "buy", { sheetId, item: "attack", count: 6 }).refused).toBe(
      "Attack 70 costs 6 points, and X can spend 5.",
    );
    expect(league.deed(league.member("Y"), "buy", { sheetId, item: "hp" })).toHaveProperty(
      "code",
      "forbidden",
    );
    ok(league.deed(x, "buy", { sheetId, item: "regeneration", count: 3 }));
    expect([league.stored(x), league.pool().total]).toEqual([0, 9]);
    const purchase = { sheetId, purchaseId: league.facts().records(`purchase:${sheetId}`)[0].id };
    expect(league.deed(x, "reversePurchase", purchase)).toHaveProperty("code", "forbidden");
    ok(league.deed(league.gm, "reversePurchase", purchase));
    expect(league.deed(league.gm, "reversePurchase", purchase)).toHaveProperty("rule", "spheres.start");
    expect([league.stored(x), league.pool().total, league.data(sheetId).abilities]).toEqual([5, 4, []]);
  });
});

describe("spheres.abilities", () => {
  it("leaves past purchases alone when a price changes", () => {
    const league = openLeague();
    const tamer = league.member("T", "tamer", undefined, 20);
    const sheetId = league.follower(tamer, "Wick", [1, 0, 0, 0]);
    ok(league.deed(tamer, "buy", { sheetId, item: "evolution", tool: "Lantern" }));
    expect(league.deed(tamer, "saveAbility", { ...ability("evolution"), price: 1 })).toHaveProperty(
      "code",
      "forbidden",
    );
    expect(league.deed(league.gm, "saveAbility", { ...ability("evolution"), price: 0 }).refused).toMatch(
      /from 1 to 10,000, not 0/,
    );
    ok(league.deed(league.gm, "saveAbility", { ...ability("evolution"), price: 10 }));
    expect(league.pool().total).toBe(3);
    ok(league.deed(tamer, "buy", { sheetId, item: "evolution" }));
    expect(league.data(sheetId).abilities).toMatchObject([{ level: 2, paid: 7, tool: "Lantern" }]);
  });
});

describe("spheres.castes", () => {
  it("is granted by a referee, one at a time", () => {
    const league = openLeague();
    const x = league.member("X");
    const grant = (by, caste) => league.deed(by, "grantCaste", { sheetId: x.character, caste });
    ok(grant(league.gm, "Prince"));
    ok(grant(league.gm, "King"));
    expect(grant(x, "Emperor")).toHaveProperty("code", "forbidden");
    expect(league.data(x.character).caste).toBe("King");
  });
});

describe("spheres.writing-reward", () => {
  const words = (word, count) => `${word} `.repeat(count);

  it("posts and pays on approval, keeps a half for its pair, and pays a story once", () => {
    const league = openLeague();
    const x = league.member("X");
    const submit = (body) =>
      league.deed(x, "submitStory", { characterId: x.character, title: "A tale", body });
    const publish = (body, ...answer) => league.do(league.gm, ok(submit(body)).started[0], ...answer);
    publish(words("one", 700), "approve");
    expect([league.stored(x), league.page(x, "stories").authors[0].halves]).toEqual([0, 1]);
    publish(`${words("two", 100)}\n> ${words("quoted", 2000)}`, "approve");
    expect(league.stored(x)).toBe(0);
    publish(words("three", 10), "award", { halves: "3" });
    publish(words("four", 1400), "decline", { reason: "One word over and over" });
    expect([league.stored(x), league.page(x, "stories").posted.length]).toEqual([2, 3]);
    expect(submit(words("**ONE**", 700)).refused).toMatch(/earns once/);
  });

  it("gives a declined or withdrawn story back to its author, until it is sent again or thrown away", () => {
    const league = openLeague();
    const [x, y] = [league.member("X"), league.member("Y")];
    const submit = (title, more) =>
      ok(league.deed(x, "submitStory", { characterId: x.character, title, body: words(title, 5), ...more }))
        .started[0];
    const returned = (user) => league.page(user, "stories").returned;
    const [declined, withdrawn] = [submit("One"), submit("Two")];
    league.do(league.gm, declined, "decline", { reason: "Too short" });
    league.do(x, withdrawn, "withdraw");
    expect(returned(x)).toEqual([
      { id: withdrawn, title: "Two", body: words("Two", 5).trim(), outcome: "Withdrawn." },
      { id: declined, title: "One", body: words("One", 5).trim(), outcome: "Declined: Too short" },
    ]);
    expect(returned(y)).toEqual([]);
    expect(league.deed(y, "discardStory", { storyId: declined }).rule).toBe("spheres.writing-reward");
    league.do(league.gm, submit("One", { mends: declined }), "approve");
    ok(league.deed(x, "discardStory", { storyId: withdrawn }));
    expect(returned(x)).toEqual([]);
  });
});

describe("spheres.weekly-reset", () => {
  const resets = (league) =>
    league
      .facts()
      .records("reset")
      .map(({ data }) => new Date(data.at).toISOString().slice(5, 16));
  function spent(more) {
    const league = openLeague(more);
    const [x, y] = [league.member("X"), league.member("Y")];
    const id = league.challenge(x, [y], { bid: 3 });
    league.do(y, id, "answerAndEnd");
    league.do(league.gm, id, "callOff", { reason: "Test" });
    return { league, x, y };
  }

  it("refills to 5 on Saturday at 08:00 UTC, and counts held bids among them", () => {
    const { league, x, y } = spent();
    league.hall.wait(Date.UTC(2027, 0, 9, 8) - 1 - league.hall.now());
    league.challenge(x, [y], { bid: 2 });
    expect(league.challengePoints(x, y)).toEqual([2, 5]);
    league.hall.wait(1);
    expect(league.page(x, "week").purses).toMatchObject([{ has: 5, held: 2 }]);
    expect(league.challengePoints(y)).toEqual([5]);
  });

  it.each([
    [Date.UTC(2027, 2, 8), "UTC-08:00", ["03-13T08:00", "03-20T08:00"]],
    [Date.UTC(2027, 2, 8), "America/Los_Angeles", ["03-13T08:00", "03-20T07:00"]],
    [Date.UTC(2027, 10, 1), "America/Los_Angeles", ["11-06T07:00", "11-13T08:00"]],
  ])(
    "records two missed Saturdays across a clock change, and refills once (%#)",
    (start, resetZone, times) => {
      const { league, x } = spent({ start, options: { resetZone } });
      league.hall.restart(2 * WEEK);
      league.hall.restart();
      expect([resets(league), league.challengePoints(x)]).toEqual([times, [5]]);
      expect(
        league
          .facts()
          .entries("challengePoints")
          .filter(({ reason }) => reason === "Weekly reset"),
      ).toHaveLength(1);
    },
  );

  it("grants no second refill in a week when it is moved", () => {
    const { league } = spent();
    league.hall.wait(5 * DAY);
    ok(
      setHouseRules(league.gm, {
        campaignId: league.id,
        options: { resetDay: "Sunday", resetTime: "18:30", resetZone: "UTC" },
      }),
    );
    league.hall.wait(9 * DAY);
    expect(resets(league)).toEqual(["01-09T08:00", "01-17T18:30"]);
  });
});

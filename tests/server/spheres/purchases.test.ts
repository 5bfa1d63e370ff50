import { describe, expect, it } from "vitest";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { ability, build } from "@/tests/rules/spheres/fight";
import { ok } from "@/tests/support/server";
import { openLeague } from "./league";

function shopping() {
  const league = openLeague();
  const [hunter, tamer] = [
    league.member("Hunter", "hunter", undefined, 50),
    league.member("Tamer", "tamer", undefined, 50),
  ];
  const purchases = (sheetId) => ok(readSheet(league.gm, { sheetId })).panel.purchases;
  return {
    ...{ league, hunter, tamer, purchases },
    buy: (user, sheetId, item, more) => league.deed(user, "buy", { sheetId, item, ...more }),
    reverse: (sheetId, index) =>
      league.deed(league.gm, "reversePurchase", { sheetId, purchaseId: purchases(sheetId)[index].id }),
  };
}

describe("spheres.start", () => {
  it("refuses a purchase that the sheet can't make, and takes nothing", () => {
    const { league, hunter, tamer, buy } = shopping();
    const motd = league.npc(hunter, "Blob", [1, 0, 0, 0], "motd");
    const tries = [
      buy(tamer, hunter.character, "hp"),
      buy(tamer, tamer.character, "hp"),
      buy(hunter, motd, "hp"),
      buy(hunter, hunter.character, "heal", { tool: "A flask" }),
      buy(hunter, hunter.character, "luck"),
      buy(hunter, hunter.character, "heal", { count: ability("heal").topLevel + 1 }),
      buy(hunter, hunter.character, "hp", { count: 51 }),
    ];
    const causes = [
      /your sheets/,
      /into their monsters/,
      /stays as it was built/,
      /served by tools/,
      /not on sale/,
      /goes up to level/,
      /can spend 50/,
    ];
    expect(tries.map(({ refused }) => refused)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    expect([league.stored(hunter), league.stored(tamer)]).toEqual([50, 50]);
  });

  it("reverses an ability's levels from the last, keeps its other abilities, and tells the player", () => {
    const { league, tamer, buy, reverse, purchases } = shopping();
    const wick = league.follower(tamer, "Wick", [1, 0, 0, 0]);
    ok(buy(tamer, wick, "regeneration"));
    const [before, stored] = [league.data(wick), league.stored(tamer)];
    ok(buy(tamer, wick, "heal", { tool: "A flask" }));
    ok(buy(tamer, wick, "heal"));
    expect(league.data(wick).abilities).toMatchObject([
      { id: "regeneration", tool: "" },
      { id: "heal", level: 2, tool: "A flask" },
    ]);
    expect(reverse(wick, 1).refused).toMatch(/later purchase/);
    ok(reverse(wick, 0));
    ok(reverse(wick, 1));
    expect([league.data(wick), league.stored(tamer)]).toEqual([before, stored]);
    expect(purchases(wick).map(({ reversed }) => reversed)).toEqual([true, true, false]);
    expect(league.notices(tamer)).toMatch(/reversed Wick's purchase/);
  });

  it("gives an NPC's reversed purchase back to the Pool", () => {
    const { league, buy, reverse } = shopping();
    const queen = league.npc(null, "Queen", [4, 0, 0, 0]);
    ok(buy(league.gm, queen, "speed", { count: 2 }));
    expect(league.pool()).toMatchObject({ held: 6, free: 4 });
    ok(reverse(queen, 0));
    expect(league.pool()).toMatchObject({ held: 4, free: 6 });
  });

  it("gives a player one character, a GM several, and monsters only to a Tamer", () => {
    const { league, hunter } = shopping();
    const plain = build([1, 0, 0, 0]);
    expect(() => league.sheet(hunter, "character", plain)).toThrow(/one character at a time/);
    expect(() => league.sheet(hunter, "monster", plain, { parentId: hunter.character })).toThrow(
      /Only a Tamer has monsters/,
    );
    expect([1, 2].map(() => league.status(league.sheet(league.gm, "character", plain)))).toEqual([
      "approved",
      "approved",
    ]);
  });

  it.each([
    [{ caste: "Princess" }, /Only a referee grants/],
    [{ marks: [{ count: 1, cause: "" }] }, /no Sphere Marks/],
    [{ savings: 1 }, /Only a veteran/],
  ])("lets only a veteran move in with %j", (more, cause) => {
    const league = openLeague();
    const make = (veteran) =>
      league.sheet(
        league.join(`Player ${veteran}`),
        "character",
        { ...build([1, 0, 0, 0]), ...more },
        { veteran },
      );
    expect(() => make(false)).toThrow(cause);
    expect(league.data(make(true))).toMatchObject({ name: "Someone" });
  });
});

describe("spheres.motd", () => {
  it("may cost exactly twice its own creator's strongest, or for the GM's, the league's", () => {
    const { league, hunter } = shopping();
    league.member("Giant", "free", [30, 0, 0, 0]);
    const make = (owner, cost) => () => league.sheet(owner, "motd", build([cost, 0, 0, 0]));
    for (const [owner, most] of [
      [hunter, 20],
      [null, 60],
    ]) {
      expect(make(owner, most + 1)).toThrow(`the most is ${most}`);
      expect(make(owner, most)).not.toThrow();
    }
  });

  it("is shared by its creator alone", () => {
    const { league, hunter } = shopping();
    const share = (user, sheetId) => league.deed(user, "shareMotd", { sheetId, shared: true });
    const motd = league.npc(hunter, "Blob", [1, 0, 0, 0], "motd");
    expect([share(league.gm, motd).rule, share(hunter, hunter.character).rule]).toEqual([
      "spheres.motd",
      "spheres.motd",
    ]);
    ok(share(hunter, motd));
    expect(league.data(motd).shared).toBe(true);
  });
});

describe("spheres.abilities", () => {
  it.each([
    [{ name: "" }, /Give the ability a name/],
    [{ name: ability("regeneration").name.toUpperCase() }, /already has/],
    [{ effect: "text", text: "" }, /Write what the ability does/],
    [{ price: 0 }, /price runs from 1 to 10,000, not 0/],
    [{ price: 10_001 }, /price runs from/],
    [{ topLevel: 0 }, /top level runs from/],
    [{ amount: 0 }, /runs from 1/],
  ])("refuses the catalogue entry %j", (change, cause) => {
    const league = openLeague();
    expect(league.deed(league.gm, "saveAbility", { ...ability("heal"), ...change }).refused).toMatch(cause);
  });
});

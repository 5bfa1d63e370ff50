import { describe, expect, it } from "vitest";
import { spheres } from "@/lib/rules/spheres";
import { ANA, BEN, GM } from "../../support/desk";
import { why } from "../../support/in-short";
import { ability } from "./fight";
import { duel, league, worth } from "./league";

const NOT_YOURS = "forbidden: That isn't one of your sheets in play.";
const buy = (desk, sheetId, item, more, person = GM) => desk.deed("buy", person, { sheetId, item, ...more });
const reverse = (desk, sheetId, purchaseId = desk.panel(sheetId, GM).purchases[0].id) =>
  desk.deed("reversePurchase", GM, { sheetId, purchaseId });

describe("spheres.start: a purchase", () => {
  it("spends earmarked points first, and is told to the referees", () => {
    const desk = league();
    desk.give("Ash", 2, "earmarked");
    expect(buy(desk, "Ash", "attack", { count: 7 }, ANA)).toEqual([
      "Ash now has Attack 110, for 7 points.",
      "2 earmarked, sheet:Ash to bank: Ash: Attack 110",
      "5 points, sheet:Ash to bank: Ash: Attack 110",
      "Sheet Ash: Bought Attack 110",
      "7 pool, bank to pool:free: Ash grew stronger",
      "GM news: Ash now has Attack 110, for 7 points. → Ash",
    ]);
  });

  it.each([
    ["Bo", "hp", {}, "spheres.attributes: A Tamer's points go into their monsters."],
    ["Imp", "hp", {}, "spheres.motd: A Monster of the Day stays as it was built."],
    ["Ash", "area", { tool: "Horn" }, "spheres.classes: Only a Tamer's monster is served by tools."],
    ["Ash", "luck", {}, "spheres.abilities: That ability is not on sale in this league."],
    ["Ash", "area", { count: 2 }, "spheres.abilities: Area Effect goes up to level 1, not 2."],
    ["Ash", "hp", { count: 99_998 }, "spheres.attributes: An attribute takes at most 100,000 points."],
    [
      "Ash",
      "hp",
      { count: 99_997 },
      "spheres.start: HP 10,000,000 costs 99,997 points, and Ash can spend 5.",
    ],
    ["Ash", "evolution", {}, "spheres.start: Evolution 1 costs 8 points, and Ash can spend 5."],
    ["Ogre", "hp", { count: 12 }, "spheres.pool: HP 2,200 costs 12 points, and Ogre can spend 11."],
    ["Nobody", "hp", {}, NOT_YOURS],
  ])("is refused to %s for %s (%#)", (sheetId, item, more, refusal) => {
    const desk = league();
    desk.enter("Imp", "motd", ANA, worth(1));
    desk.enter("Ogre", "npc", null, worth(10));
    expect(buy(desk, sheetId, item, more)).toBe(refusal);
  });

  it("is refused to another player, while frozen, and for what is withdrawn", () => {
    const desk = league();
    expect(buy(desk, "Ash", "hp", {}, BEN)).toBe(NOT_YOURS);
    desk.deed("saveAbility", GM, { ...ability("area"), withdrawn: true });
    expect(buy(desk, "Ash", "area")).toMatch(/not on sale/);
    duel(desk);
    expect(buy(desk, "Ash", "hp")).toBe(
      "spheres.bidding: Ash is frozen until “Ash against Cur” has its result.",
    );
  });

  it("can't use what is earmarked for another of the household", () => {
    const desk = league();
    desk.enter("Aid", "support", ANA, worth(1), { parentId: "Ash" });
    desk.give("Ash", 9, "earmarked");
    desk.give("Aid", 1, "earmarked");
    expect(buy(desk, "Aid", "hp", { count: 6 })).toBe(
      "spheres.absorb: HP 700 costs 6 points, and Aid can spend 5. Another 9 are earmarked for those who absorbed them.",
    );
  });

  it("of an NPC draws on what it holds, then on its player's claim, and goes back there", () => {
    const desk = league();
    desk.deed("grantFromPool", GM, { to: "ana", amount: 8, reason: "Owed" });
    desk.enter("Ogre", "npc", ANA, worth(5), { hidden: true });
    desk.edit("Ogre", { points: worth(4).points });
    expect(buy(desk, "Ogre", "hp", { count: 5 })).toBe(
      "spheres.pool-claim: HP 900 costs 5 points, and Ogre can spend 4.",
    );
    expect(buy(desk, "Ogre", "hp", { count: 3 }).slice(1, -1)).toEqual([
      "Sheet Ogre: Bought HP 700",
      "2 pool, person:ana to sheet:Ogre: Ogre grew stronger (secret)",
    ]);
    expect(reverse(desk, "Ogre")).toContain(
      "2 pool, sheet:Ogre to person:ana: Reversed: Ogre, HP 700 (secret)",
    );
  });
});

describe("table.reversal in Spheres", () => {
  it("gives back the points and the level, and tells the player", () => {
    const desk = league();
    desk.give("Ash", 1, "earmarked");
    buy(desk, "Ash", "area");
    const { id } = desk.panel("Ash", GM).purchases[0];
    expect(reverse(desk, "Ash")).toEqual([
      "A referee reversed Ash's purchase of Area Effect 1.",
      "Sheet Ash: Purchase of Area Effect 1 reversed",
      "3 pool, pool:free to bank: Ash had points taken back",
      "1 earmarked, bank to sheet:Ash: Reversed: Ash, Area Effect 1",
      "2 points, bank to sheet:Ash: Reversed: Ash, Area Effect 1",
      "Tell ana: A referee reversed Ash's purchase of Area Effect 1. → Ash",
    ]);
    expect(desk.data("Ash").abilities).toEqual([]);
    expect(reverse(desk, "Ash", id)).toBe("spheres.start: That purchase has already been reversed.");
  });

  it("goes from the latest purchase of an item back, and restores the earlier tool", () => {
    const desk = league();
    desk.give("Bo", 20);
    buy(desk, "Mote", "area", { tool: "Fan" });
    buy(desk, "Mote", "disable", { tool: "Horn" });
    buy(desk, "Mote", "disable");
    desk.give("Mote", 1, "earmarked");
    buy(desk, "Mote", "disable", { tool: "Bell" });
    buy(desk, "Mote", "hp", { count: 2 });
    const owned = () =>
      desk.data("Mote").abilities.map(({ level, paid, tool }) => `${level} ${paid} ${tool}`);
    const [hp, third, second] = desk.panel("Mote", GM).purchases.map(({ id }) => id);
    expect(owned()).toEqual(["1 3 Fan", "3 9 Bell"]);
    expect(reverse(desk, "Mote", second)).toBe(
      "spheres.start: Reverse the later purchase of Disable 3 first.",
    );
    for (const id of [third, second, hp]) reverse(desk, "Mote", id);
    expect([owned(), desk.data("Mote").points.hp, desk.has("Bo")]).toEqual([["1 3 Fan", "1 3 Horn"], 4, 14]);
  });

  it.each([
    ["speed", (desk) => desk.edit("Ash", { points: worth(1).points }), "Ash no longer has what was bought."],
    ["area", (desk) => desk.edit("Ash", { abilities: [] }), "Ash no longer has what was bought."],
    [
      "area",
      (desk) => desk.edit("Ash", { abilities: [{ ...desk.data("Ash").abilities[0], paid: 2 }] }),
      "Ash no longer has what was bought.",
    ],
    ["hp", (desk) => desk.change("Ash", { status: "dead" }), "only while its sheet is in play."],
    ["hp", duel, "Ash is frozen until"],
  ])("is refused once things have moved on (%#)", (item, spoil, words) => {
    const desk = league();
    buy(desk, "Ash", item);
    const { id } = desk.panel("Ash", GM).purchases[0];
    spoil(desk);
    expect(reverse(desk, "Ash", id)).toContain(words);
  });

  it("is reached from the ledger, with the referee's reason", () => {
    const desk = league();
    expect(spheres.paidFor(desk.ledger[0], desk.world)).toBeUndefined();
    buy(desk, "Ash", "hp");
    const paid = () =>
      spheres.paidFor(
        desk.world.entries("points").findLast(({ to }) => to === "bank"),
        desk.world,
      );
    expect(paid().what).toBe("Ash's HP 400");
    expect(desk.commit(paid().reverse("A slip")).slice(2)).toEqual([
      "1 points, bank to sheet:Ash: Reversed: Ash, HP 400: A slip",
      "Tell ana: A referee reversed Ash's purchase of HP 400: A slip → Ash",
    ]);
    expect(why(paid().reverse("Again"))).toMatch(/already been reversed/);
  });

  describe("of a purchase from release 0.1.0, which has no receipts", () => {
    function old(entry) {
      const desk = league();
      const data = {
        sheetId: "Mote",
        item: "hp",
        count: 2,
        text: "HP 400",
        own: 0,
        common: 2,
        reversed: false,
      };
      desk.commit([{ type: "record", kind: "purchase:Mote", id: "old", data: { ...data, at: 5000 } }]);
      const paid = { currency: "points", from: "sheet:Bo", to: "bank", amount: 2, reason: "Mote: HP 400" };
      desk.ledger.push({ id: "paid", ...paid, at: 5000, ...entry });
      const what = spheres.paidFor(desk.ledger.at(-1), desk.world)?.what;
      reverse(desk, "Mote", "old");
      const { to, amount, reverses } = desk.world.entries("points").at(-1);
      return [what, `${amount} to ${to}`, reverses];
    }

    it.each([5000, 6999])("knows its entry at %i ms", (at) => {
      expect(old({ at })).toEqual(["Mote's HP 400", "2 to sheet:Bo", "paid"]);
    });

    it.each([{ at: 4999 }, { at: 7000 }, { amount: 1 }, { reason: "Mote: HP 4000" }, { to: "sheet:Ash" }])(
      "pays it back all the same, but takes no entry with %j for its own",
      (entry) => expect(old(entry)).toEqual([undefined, "2 to sheet:Bo", undefined]),
    );
  });
});

describe("spheres.castes and spheres.motd", () => {
  it("has a referee grant a caste, and take it away", () => {
    const desk = league();
    const grant = (caste, sheetId = "Mote") => desk.deed("grantCaste", GM, { sheetId, caste });
    expect(grant("Queen")).toEqual([
      "Mote now has the caste Queen.",
      "Sheet Mote: Made Queen",
      "News: Mote now has the caste Queen. → Mote",
    ]);
    expect(desk.data("Mote").caste).toBe("Queen");
    expect([grant(null)[0], grant(null, "Nobody")]).toEqual(["Mote has no caste.", NOT_YOURS]);
  });

  it("leaves the sharing of a Monster of the Day to its creator", () => {
    const desk = league();
    desk.enter("Imp", "motd", ANA, worth(1));
    desk.enter("Wisp", "motd", null, worth(1));
    const share = (person, sheetId, shared = true) => desk.deed("shareMotd", person, { sheetId, shared });
    const ONLY = "spheres.motd: Only the creator of a Monster of the Day says who may use it.";
    expect([share(GM, "Imp"), share(ANA, "Ash"), share(BEN, "Imp")]).toEqual([ONLY, ONLY, NOT_YOURS]);
    expect(share(GM, "Wisp")).toEqual(["Others may use Wisp.", "Sheet Wisp: Offered to others"]);
    expect(share(ANA, "Imp", false)).toEqual(["Only you may use Imp.", "Sheet Imp: Kept for its creator"]);
    expect(["Wisp", "Imp"].map((id) => desk.data(id).shared)).toEqual([true, false]);
  });

  it("has a referee restrict a player, and lift that", () => {
    const desk = league();
    const restrict = (reason, personId = "ana") => desk.deed("restrictMotd", GM, { personId, reason });
    const bans = () => desk.load("league", GM).bans.map(({ name, reason }) => `${name} ${reason}`);
    expect(restrict("Spam")[1]).toBe("Tell ana: Ana may not use Monsters of the Day: Spam");
    expect(bans()).toEqual(["Gil null", "Ana Spam", "Ben null", "Cy null"]);
    expect([restrict("")[0], bans()[1]]).toEqual(["Ana may use Monsters of the Day again.", "Ana null"]);
    expect(restrict("Spam", "nobody")).toBe("invalid: Pick a member of this league.");
    expect(desk.load("league", ANA).bans).toBeNull();
  });
});

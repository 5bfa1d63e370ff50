import { describe, expect, it } from "vitest";
import { BRIEF } from "@/lib/rules/core/query";
import { spheres } from "@/lib/rules/spheres";
import { ANA, BEN, CY, GM, START } from "../../support/desk";
import { DAY, emptyLeague, league, worth } from "./league";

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

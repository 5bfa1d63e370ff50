import { describe, expect, it } from "vitest";
import { commandedBy, joiningOf } from "@/lib/rules/spheres/league/roster";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { deleteSheet, reassignSheet, setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { reviveSheet } from "@/lib/server/verbs/sheets/revive";
import { balancesOf, restore } from "../../support/books";
import { noticesOf } from "../../support/inbox";
import { ok } from "../../support/server";
import { DAY, openLeague } from "./league";

describe("spheres.bidding: a challenge that is open when a player leaves", () => {
  function rivals() {
    const league = openLeague();
    const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => league.member(name));
    const expel = ({ id }) => ok(removeMember(league.gm, { campaignId: league.id, userId: id }));
    return { ...league, ann, bo, cy, expel };
  }

  it.each(["bo", "ann"])("is no automatic loss for anyone when %s has gone", (gone) => {
    const league = rivals();
    const before = balancesOf(league);
    const id = league.challenge(league.ann, [league.bo]);
    league.expel(league[gone]);
    league.hall.wait(4 * DAY);
    expect(league.state(id)).toMatchObject({ battleId: null, outcome: expect.stringMatching(/dropped out/) });
    expect(balancesOf(league)).toEqual(before);
    expect(noticesOf(league[gone === "bo" ? "ann" : "bo"], /dropped out: there is no battle/)).toHaveLength(
      1,
    );
  });

  it("costs the one who answers it nothing", () => {
    const league = rivals();
    const id = league.challenge(league.ann, [league.bo]);
    league.expel(league.ann);
    league.do(league.bo, id, "answer", { bid: 3 });
    expect([league.facts().procedure(id).open, league.challengePoints(league.bo)]).toEqual([false, [5]]);
  });

  it("is no automatic loss for one who has been handed the character since", () => {
    const league = rivals();
    const id = league.challenge(league.ann, [league.bo]);
    ok(reassignSheet(league.gm, { sheetId: league.bo.character, ownerId: league.join("Di").id }));
    league.hall.wait(4 * DAY);
    expect(league.state(id)).toMatchObject({ battleId: null, outcome: expect.stringMatching(/dropped out/) });
  });

  it("goes on between those who are still there", () => {
    const league = rivals();
    const { ann, bo, cy } = league;
    const id = league.challenge(ann, [bo, cy]);
    league.expel(bo);
    league.hall.wait(4 * DAY);
    league.do(cy, id, "answerAndEnd");
    league.do(cy, id, "fight");
    expect(league.state(league.battleOf(id)).combatants.map(({ name }) => name)).toEqual(["Ann", "Cy"]);
  });
});

describe("table.reversal: a joining and its loan", () => {
  /** Gus travels with Tam, who has lent him Pup. */
  function travelling() {
    const league = openLeague();
    const { gm } = league;
    const [tam, gus] = ["Tam", "Gus"].map((name) => league.member(name, "tamer"));
    const pup = league.follower(tam, "Pup", [1, 1, 1, 1]);
    const travel = (guest) => {
      const pair = { guestId: guest.character, hostId: tam.character };
      league.do(tam, ok(league.deed(guest, "askToJoin", pair)).started[0], "welcome");
      ok(league.deed(tam, "lend", { guestId: guest.character, monsterId: pup }));
    };
    travel(gus);
    return {
      ...{ ...league, tam, gus, pup, travel },
      sheets: { guest: gus.character, host: tam.character, pup },
      bin: (sheetId) => ok(deleteSheet(gm, { sheetId })),
      retire: (sheetId, retired) => ok(setSheetRetired(gm, { sheetId, retired })),
      joining: (guest = gus) => joiningOf(league.facts(), guest.character),
    };
  }

  it.each([
    ["guest", "guest"],
    ["pup", "pup"],
    ["pup host", "host pup"],
    ["guest pup host", "guest host pup"],
  ])("return when %s are deleted, and %s restored", (deleted, restored) => {
    const league = travelling();
    for (const name of deleted.split(" ")) league.bin(league.sheets[name]);
    expect(league.joining()?.lentId ?? null).toBeNull();
    for (const name of restored.split(" ")) ok(restore(league, league.sheets[name]));
    expect(league.joining()).toEqual({ hostId: league.tam.character, lentId: league.pup });
  });

  it("return with a host who was retired, unless the guest has a monster by then", () => {
    const league = travelling();
    const { host } = league.sheets;
    for (const retired of [true, false]) league.retire(host, retired);
    expect(league.joining().lentId).toBe(league.pup);
    league.retire(host, true);
    league.follower(league.gus, "Cub", [1, 1, 1, 1]);
    league.retire(host, false);
    expect(league.joining()).toBeUndefined();
  });

  it("leave the monster with whoever has borrowed it meanwhile", () => {
    const league = travelling();
    const hal = league.member("Hal", "tamer");
    league.bin(league.sheets.guest);
    league.travel(hal);
    ok(restore(league, league.sheets.guest));
    expect([league.joining().lentId, league.joining(hal).lentId]).toEqual([null, league.pup]);
  });

  it("don't follow the monster to another Tamer", () => {
    const league = travelling();
    const una = league.member("Una", "tamer");
    ok(reassignSheet(league.gm, { sheetId: league.pup, ownerId: una.id }));
    const team = ({ character }) => commandedBy(league.facts(), league.facts().sheet(character)).length;
    expect([league.gus, una].map(team)).toEqual([1, 2]);
  });
});

describe("spheres.character-death: a dead NPC that is brought back", () => {
  /** Of a Pool of 50, the GM's Ogre held 25 when it was removed for good. */
  function bereaved(claimantsOf) {
    const league = openLeague();
    const { gm } = league;
    const ann = league.member("Ann", "hunter", [20, 10, 10, 10]);
    const bo = league.member("Bo");
    const sheetId = league.npc(null, "Ogre", [6, 4, 4, 4]);
    ok(league.deed(gm, "grantFromPool", { to: sheetId, amount: 7, reason: "A boon" }));
    const before = balancesOf(league);
    const remove = () =>
      ok(league.deed(gm, "removeNpc", { sheetId, claimants: claimantsOf(ann, bo), reason: "Banished" }));
    const revive = () => ok(reviveSheet(gm, { sheetId, reason: "A slip" }));
    remove();
    return { ...league, before, remove, revive };
  }

  it("holds all that it held", () => {
    const league = bereaved(() => []);
    league.revive();
    expect(balancesOf(league)).toEqual(league.before);
  });

  it("takes nothing from its claimants, though the Pool is overdrawn by that", () => {
    const league = bereaved((ann, bo) => [ann.id, bo.id]);
    league.revive();
    expect(league.pool()).toEqual({ total: 50, held: 25, claimed: 24, free: 1 });
    league.remove();
    league.revive();
    expect(league.pool()).toEqual({ total: 50, held: 25, claimed: 48, free: -23 });
  });
});

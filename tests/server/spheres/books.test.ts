import { describe, expect, it } from "vitest";
import { reversalOf } from "@/lib/rules/core/ledger";
import { db } from "@/lib/server/core/hall";
import { applyEffects } from "@/lib/server/engine/commit";
import { recordPayment } from "@/lib/server/engine/pay";
import { makeChange } from "@/lib/server/relay/relay";
import { scopeOf } from "@/lib/server/store/scope";
import { removeMember, setRole } from "@/lib/server/verbs/campaigns/members";
import { deleteSheet, reassignSheet, setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { award, balancesOf, ledgerOf, restore, reverse } from "../../support/books";
import { ok } from "../../support/server";
import { MINUTE, openLeague, WEEK } from "./league";

/** A Hunter has put 50 in the Pool, and the GM's Ogre holds 18 of them. */
function withOgre() {
  const league = openLeague();
  const { gm } = league;
  const ann = league.member("Ann", "hunter", [20, 10, 10, 10], 9);
  const ogre = league.npc(null, "Ogre", [6, 4, 4, 4]);
  return {
    ...league,
    ...{ ann, ogre },
    grant: (to, amount) => ok(league.deed(gm, "grantFromPool", { to, amount, reason: "A boon" })),
    held: (id) => league.facts().balance("pool", `sheet:${id}`),
    bin: (sheetId) => ok(deleteSheet(gm, { sheetId })),
    retire: (sheetId, retired) => setSheetRetired(gm, { sheetId, retired }),
    expel: ({ id }) => ok(removeMember(gm, { campaignId: league.id, userId: id })),
  };
}

describe("spheres.pool: an NPC that returns", () => {
  it("from the bin or from retirement holds all that it held", () => {
    const league = withOgre();
    const { ogre } = league;
    league.grant(ogre, 6);
    league.bin(ogre);
    ok(restore(league, ogre));
    expect([league.status(ogre), league.held(ogre)]).toEqual(["approved", 24]);
    ok(league.retire(ogre, true));
    ok(league.retire(ogre, false));
    expect(league.held(ogre)).toBe(24);
  });

  it("costs its player's claim nothing more", () => {
    const league = withOgre();
    league.grant(league.ann.id, 20);
    const imp = league.sheet(league.ann, "npc", { ...league.data(league.ogre), name: "Imp" });
    const before = balancesOf(league);
    league.bin(imp);
    ok(restore(league, imp));
    expect(balancesOf(league)).toEqual(before);
  });

  it("is refused while its points are in use, and can be restored as retired", () => {
    const league = withOgre();
    const { ogre } = league;
    league.bin(ogre);
    league.grant(league.ann.id, 40);
    const refusal = {
      rule: "spheres.pool",
      refused: expect.stringMatching(/^Ogre needs its 18 points back, and the Pool has 10 free/),
    };
    expect(restore(league, ogre)).toMatchObject(refusal);
    ok(restore(league, ogre, { retired: true }));
    expect(league.retire(ogre, false)).toMatchObject(refusal);
    ok(league.deed(league.gm, "releaseClaim", { personId: league.ann.id, amount: 8, reason: "Room" }));
    ok(league.retire(ogre, false));
    expect(league.pool()).toEqual({ total: 50, held: 18, claimed: 32, free: 0 });
  });

  it("comes back retired if it was retired before it was deleted", () => {
    const league = withOgre();
    ok(league.retire(league.ogre, true));
    league.bin(league.ogre);
    ok(restore(league, league.ogre));
    expect([league.status(league.ogre), league.held(league.ogre)]).toEqual(["retired", 0]);
  });
});

describe("a Tamer who is retired and brought back", () => {
  it("brings the monsters that left with them, and none that had retired before", () => {
    const league = withOgre();
    const tam = league.member("Tam", "tamer");
    const [old, young] = ["Old", "Young"].map((name) => league.follower(tam, name, [1, 1, 1, 1]));
    ok(league.retire(old, true));
    league.hall.wait(MINUTE);
    const before = balancesOf(league);
    for (const retired of [true, false]) ok(league.retire(tam.character, retired));
    expect([old, young].map(league.status)).toEqual(["retired", "approved"]);
    expect(balancesOf(league)).toEqual(before);
  });
});

describe("a player who has left", () => {
  it("spheres.pool: keeps a claim that is listed, and can be released", () => {
    const league = withOgre();
    const bo = league.join("Bo");
    league.grant(bo.id, 12);
    league.expel(bo);
    expect(league.page(league.ann, "pool").stakes).toContainEqual(
      expect.objectContaining({ id: bo.id, name: "Bo (left)", claim: 12 }),
    );
    expect(ledgerOf(league, "pool").balances.at(-1)).toMatchObject({
      name: "Bo",
      note: "Has left",
      amount: 12,
    });
    ok(league.deed(league.gm, "releaseClaim", { personId: bo.id, amount: 12, reason: "Gone" }));
    expect(league.pool().claimed).toBe(0);
  });

  it.each(["is removed", "only watches"])(
    "spheres.bidding: and %s, can't be challenged, and gets no new week",
    (how) => {
      const league = withOgre();
      const { ann, gm } = league;
      const bo = league.member("Bo");
      const imp = league.npc(bo, "Imp", [1, 1, 1, 1]);
      award(league, "challengePoints", `person:${bo.id}`, -2);
      if (how === "is removed") league.expel(bo);
      else ok(setRole(gm, { campaignId: league.id, userId: bo.id, role: "spectator" }));
      for (const rival of [bo, imp])
        expect(league.attempt(ann, [rival]).refused).toMatch(/player no longer plays here/);
      expect(league.attempt({ ...gm, character: bo.character }, [ann]).refused).toMatch(
        /player no longer plays here/,
      );
      expect(league.deed(gm, "signUp", { characterId: bo.character, enter: true }).refused).toMatch(
        /no longer plays here/,
      );
      league.hall.wait(WEEK);
      expect(league.challengePoints(bo)).toEqual([3]);
      ok(reassignSheet(gm, { sheetId: bo.character, ownerId: league.join("Cy").id }));
      ok(league.attempt(ann, [bo]));
    },
  );
});

describe("table.reversal: a Spheres purchase", () => {
  /** Ann has bought 3 HP, with 1 earmarked point and 2 stored ones. */
  function bought({ onRelease = false } = {}) {
    const league = withOgre();
    const { ann, gm } = league;
    const sheetId = ann.character;
    award(league, "earmarked", `sheet:${sheetId}`, 1);
    const state = () => [balancesOf(league), league.data(sheetId)];
    const before = state();
    ok(league.deed(ann, "buy", { sheetId, item: "hp", count: 3 }));
    if (onRelease) {
      db().$client.exec(
        "delete from records where kind = 'receipt'; update records set data = json_remove(data, '$.entryIds') where kind like 'purchase:%'",
      );
    }
    const [{ id: purchaseId }] = league.facts().records(`purchase:${sheetId}`);
    const [stored, earmarked] = ["points", "earmarked"].map(
      (currency) => ledgerOf(league, currency).entries.items[0],
    );
    const ways = {
      sheet: () => league.deed(gm, "reversePurchase", { sheetId, purchaseId }),
      stored: () => reverse(league, stored),
      earmarked: () => reverse(league, earmarked),
    };
    return { league, state, before, ways, stored };
  }

  describe.each([false, true])("made by release 0.1.0: %s", (onRelease) => {
    it.each(["sheet", "stored", "earmarked"])("is undone whole from the %s side, and only once", (first) => {
      const { state, before, ways, stored } = bought({ onRelease });
      expect(stored.paidFor).toBe("Ann's HP 2,300");
      ok(ways[first]());
      for (const again of Object.values(ways)) expect(again().refused).toMatch(/already been reversed/);
      expect(state()).toEqual(before);
    });
  });

  it("that release 0.1.0 has refunded in the ledger isn't refunded again", () => {
    const { league, state, before, ways, stored } = bought({ onRelease: true });
    const scope = scopeOf(league.id);
    makeChange(() => recordPayment(scope, reversalOf(league.facts().entry(stored.id), "Reverses", null)));
    ok(ways.sheet());
    expect(state()).toEqual(before);
  });

  it("goes back to whoever paid, after the monster has changed hands", () => {
    const league = openLeague();
    const [tam, una] = ["Tam", "Una"].map((name) => league.member(name, "tamer", undefined, 5));
    const sheetId = league.follower(tam, "Pup", [1, 1, 1, 1]);
    ok(league.deed(tam, "buy", { sheetId, item: "hp", count: 2 }));
    ok(reassignSheet(league.gm, { sheetId, ownerId: una.id }));
    ok(reverse(league, ledgerOf(league, "points").entries.items[0]));
    expect([league.stored(tam), league.stored(una), league.data(sheetId).points.hp]).toEqual([5, 5, 1]);
  });
});

describe("spheres.writing-reward", () => {
  it("is kept for the next character of an author whose own is gone", () => {
    const league = withOgre();
    const { ann, gm } = league;
    const body = Array.from({ length: 1400 }, (_, index) => `word${index}`).join(" ");
    const [id] = ok(
      league.deed(ann, "submitStory", { characterId: ann.character, title: "Last words", body }),
    ).started;
    makeChange(() =>
      applyEffects(scopeOf(league.id), [
        { type: "changeSheet", id: ann.character, change: { status: "dead" }, note: "Killed" },
      ]),
    );
    expect(league.look(gm, id).offers[0].detail).toBe("Pays 1 point, kept for its author's next character");
    league.do(gm, id, "approve");
    expect(ledgerOf(league, "halves").balances).toMatchObject([{ name: "Ann", amount: 2 }]);
    const character = league.sheet(
      ann,
      "character",
      { ...league.data(ann.character), savings: 0 },
      { veteran: true },
    );
    expect([league.stored({ character }), ledgerOf(league, "halves").balances]).toMatchObject([
      1,
      [{ amount: 0 }],
    ]);
  });
});

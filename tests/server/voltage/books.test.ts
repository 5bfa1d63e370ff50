import { describe, expect, it } from "vitest";
import { db } from "@/lib/server/core/hall";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { LAYOUT } from "../../rules/voltage/support";
import { award, balancesOf, ledgerOf, reverse } from "../../support/books";
import { ok } from "../../support/server";
import { party } from "./party";
import { copyCampaign } from "../../support/transfer";

function inDowntime(wagerFor = []) {
  const game = party();
  ok(game.deed(game.gm, "downtime", { open: true, wagerFor }));
  const buy = (sheetId, upgrade, more) =>
    game.deed(game.ana, "buy", { sheetId, upgrade, post: "We train.", ...more });
  const offered = (kind) =>
    readSheet(game.ana, { sheetId: game.wick }).panel.shop.listings.find((each) => each.kind === kind).id;
  return { ...game, buy, offered, latest: (currency) => ledgerOf(game, currency).entries.items[0] };
}

describe("voltage.plot-wager: beside a practice battle", () => {
  it.each([
    ["a win", 2, 1, { type: "pay" }],
    ["a sacrifice", 2, 1, { type: "sacrifice", what: "item:0" }],
    ["a tie", 2, 2, null],
    ["a harmful failure", 1, 2, { type: "harm", what: "trait:0" }],
  ])("%s leaves nothing behind", (_, stake, against, last) => {
    const game = inDowntime(["item"]);
    const battleId = game.battle({ layout: LAYOUT, sides: game.sides, practice: true });
    const before = [balancesOf(game), game.data(game.noemie)];
    const id = game.wager(stake, { battleId });
    ok(game.send(game.gm, id, { type: "answer", stake: against }));
    if (last) ok(game.send(last.type === "harm" ? game.gm : game.ana, id, last));
    expect(game.facts().procedure(id).open).toBe(false);
    expect([balancesOf(game), game.data(game.noemie)]).toEqual(before);
    expect(readSheet(game.ana, { sheetId: game.noemie }).panel.shop.wins).toEqual([]);
    expect(game.look(game.gm, battleId).view.board.wagers).toHaveLength(stake >= against ? 1 : 0);
  });
});

describe("table.reversal: a Voltage purchase", () => {
  it("is undone whole from either of its entries, once, and its won wager goes back", () => {
    const game = inDowntime(["stat"]);
    award(game, "experience", `sheet:${game.wick}`, 1);
    const wagerId = game.wager(1);
    ok(game.send(game.gm, wagerId, { type: "answer", stake: 0 }));
    ok(game.send(game.ana, wagerId, { type: "pay" }));
    const before = [balancesOf(game), game.data(game.wick)];
    const buy = () => ok(game.buy(game.wick, game.offered("stat"), { experience: 1, wagerId }));
    for (const [first, second] of [
      ["voltage", "experience"],
      ["experience", "voltage"],
    ]) {
      buy();
      const entries = [first, second].map(game.latest);
      expect(entries[0].paidFor).toMatch(/^Wick's HP/);
      ok(reverse(game, entries[0]));
      expect(reverse(game, entries[1]).code).toBe("stale");
      expect(reverse(game, game.latest(first)).rule).toBe("table.reversal");
      expect([balancesOf(game), game.data(game.wick)]).toEqual(before);
    }
  });

  it("waits for later ranks to be reversed, and for a battle to end", () => {
    const game = inDowntime();
    award(game, "voltage", `sheet:${game.noemie}`, 20);
    const [first, second] = [1, 2].map(
      () => (ok(game.buy(game.wick, game.offered("stat"))), game.latest("voltage")),
    );
    expect(reverse(game, first).refused).toMatch(/^Reverse the later purchase of HP/);
    ok(reverse(game, second));
    game.fight();
    expect(reverse(game, first).refused).toBe("Wick is in “A battle”. Finish that first.");
  });

  it("of release 0.1.0 is only paid back, and the GM is told so beforehand", () => {
    const game = inDowntime();
    const before = balancesOf(game);
    ok(game.buy(game.wick, game.offered("stat")));
    const trained = game.data(game.wick);
    expect(game.latest("voltage").upgradeStays).toBe(false);
    db().$client.exec("delete from records where kind = 'receipt' or kind like 'purchase:%'");
    expect(game.latest("voltage")).toMatchObject({ paidFor: null, upgradeStays: true });
    ok(reverse(game, game.latest("voltage")));
    expect([balancesOf(game), game.data(game.wick)]).toEqual([before, trained]);
    expect(ledgerOf(game, "voltage").entries.items.filter((each) => each.upgradeStays)).toHaveLength(1);
  });

  it("can be reversed in an imported copy", async () => {
    const game = inDowntime();
    const before = game.data(game.wick);
    ok(game.buy(game.wick, game.offered("stat")));
    const copy = game.hall.open(await copyCampaign(game.gm, game.id), game.gm);
    ok(reverse(copy, ledgerOf(copy, "voltage").entries.items[0]));
    expect(copy.facts().sheets("pokemon")[0].data).toEqual(before);
    expect(ledgerOf(copy, "voltage").balances.map(({ amount }) => amount)).toEqual([10, 5, 5]);
  });
});

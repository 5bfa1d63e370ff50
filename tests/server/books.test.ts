import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { knownMigrations } from "@/db/migrate";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { findGame } from "@/lib/rules/registry";
import { catalogueOf } from "@/lib/rules/spheres/catalogue";
import { ATTRIBUTES } from "@/lib/rules/spheres/vocabulary";
import { db } from "@/lib/server/core/hall";
import { readActivity } from "@/lib/server/verbs/campaigns/overview";
import { adjustBalance } from "@/lib/server/verbs/ledger/adjust";
import { deleteSheet, setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { award, balancesOf, ledgerOf, restore, reverse } from "../support/books";
import { EVERY_GAME } from "../support/games";
import { ok, openHall } from "../support/server";

const RUNS = { seed: 15, numRuns: Number(process.env.BOOKS_RUNS ?? 4), endOnFailure: true };

/** Each tries one random purchase for a sheet, which the game may well refuse. */
const SHOPPERS = {
  spheres: ({ gm, deed, facts }, sheetId, dice) => {
    const item = pickOne(dice, [
      ...ATTRIBUTES,
      ...catalogueOf(facts())
        .slice(0, 4)
        .map(({ id }) => id),
    ]);
    const tool = facts().sheet(sheetId).kind === "monster" ? pickOne(dice, ["", "Whistle", "Whip"]) : "";
    return deed(gm, "buy", { sheetId, item, count: 1 + dice.below(2), tool });
  },
  voltage: ({ gm, deed }, sheetId, dice) => {
    const shop = ok(readSheet(gm, { sheetId })).panel?.shop;
    const { id = "", cost = 0 } = shop ? pickOne(dice, shop.listings) : {};
    const experience = dice.below(1 + Math.min(cost, shop?.experience ?? 0));
    return deed(gm, "buy", {
      sheetId,
      upgrade: id,
      experience,
      name: `Gift ${dice.below(1000)}`,
      action: "Help",
      post: "We train.",
    });
  },
};

/** The sample with its battle called off, and then a random history of awards, grants, purchases and retirements. */
function livedIn(hall, gm, game, dice) {
  const campaign = hall.sample(game.id, { gm });
  const { deed, facts } = campaign;
  ok(campaign.send(gm, campaign.battleId, { type: "abandon", reason: "Rain" }));
  const anySheet = () => pickOne(dice, facts().sheets());
  if (game.id === "voltage") ok(deed(gm, "downtime", { open: true, wagerFor: [] }));
  for (const { id: currency } of game.currencies.filter(({ derived }) => !derived))
    for (const { id } of ledgerOf(campaign, currency).balances)
      award(campaign, currency, id, 1 + dice.below(30));
  const happenings = [
    () => SHOPPERS[game.id]?.(campaign, anySheet().id, dice),
    () =>
      game.id === "spheres" &&
      deed(gm, "grantFromPool", {
        to: pickOne(dice, [gm, ...facts().sheets("npc")]).id,
        amount: 1 + dice.below(4),
        reason: "A boon",
      }),
    () =>
      game.id === "voltage" &&
      deed(gm, "harm", {
        sheetId: anySheet().id,
        what: pickOne(dice, ["trait:0", "quality:0"]),
        reason: "A fall",
      }),
  ];
  for (let count = 0; count < 15; count++) pickOne(dice, happenings)();
  if (dice.below(2) === 0) setSheetRetired(gm, { sheetId: anySheet().id, retired: true });
  return { ...campaign, state: () => [balancesOf(campaign), facts().sheets()] };
}

function forRandomCampaigns(game, check) {
  const hall = openHall();
  let hosts = 0;
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const dice = seededDice(seed);
      check(livedIn(hall, hall.user(`Host ${hosts++}`), game, dice), dice);
    }),
    RUNS,
  );
}

describe("table.reversal: every balance and sheet is left as it was", () => {
  it.each(EVERY_GAME)("by deleting and restoring any $name sheet", (game) => {
    forRandomCampaigns(game, (campaign) => {
      const before = campaign.state();
      for (const { id } of campaign.facts().sheets()) {
        const household = [
          ...campaign
            .facts()
            .children(id)
            .map((child) => child.id),
          id,
        ];
        for (const sheetId of household) ok(deleteSheet(campaign.gm, { sheetId }));
        for (const sheetId of household.toReversed()) ok(restore(campaign, sheetId));
        expect(campaign.state()).toEqual(before);
      }
    });
  });

  it.each(Object.keys(SHOPPERS))("by buying and reversing in %s", (gameId) => {
    const game = findGame(gameId);
    let reversed = 0;
    forRandomCampaigns(game, (campaign, dice) => {
      const { gm, facts } = campaign;
      const entries = () =>
        game.currencies.filter(({ derived }) => !derived).flatMap(({ id }) => facts().entries(id));
      const bought = [];
      for (let count = 0; count < 15; count++) {
        const [before, known] = [campaign.state(), entries().map(({ id }) => id)];
        const sheetId = pickOne(dice, facts().sheets()).id;
        if (isRefusal(SHOPPERS[gameId](campaign, sheetId, dice))) continue;
        const ways = entries()
          .filter(({ id }) => !known.includes(id))
          .map((entry) => () => reverse(campaign, entry));
        const purchaseId = facts().records(`purchase:${sheetId}`).at(-1).id;
        if (gameId === "spheres")
          ways.push(() => campaign.deed(gm, "reversePurchase", { sheetId, purchaseId }));
        bought.push({ before, ways });
      }
      for (const { before, ways } of bought.toReversed()) {
        ok(pickOne(dice, ways)());
        for (const again of ways) expect(again().refused).toMatch(/already been reversed/);
        expect(campaign.state()).toEqual(before);
        reversed += 1;
      }
    });
    expect(reversed).toBeGreaterThan(3 * RUNS.numRuns);
  });
});

it("a sheet that release 0.1.0 put in the bin is restored in play, unless it had been retired", () => {
  const hall = openHall();
  const campaign = hall.campaign("portal");
  const ids = [1, 2].map(() => campaign.sheet(null, "character"));
  ok(setSheetRetired(campaign.gm, { sheetId: ids[1], retired: true }));
  hall.wait(60_000);
  for (const sheetId of ids) ok(deleteSheet(campaign.gm, { sheetId }));
  db().$client.exec("alter table sheets drop column deleted_in_play");
  for (const statement of knownMigrations()[3].sql) db().$client.exec(statement);
  for (const id of ids) ok(restore(campaign, id));
  expect(ids.map((id) => campaign.facts().sheet(id).status)).toEqual(["approved", "retired"]);
});

describe("the ledger", () => {
  function threeTrainers() {
    const campaign = openHall().campaign("voltage");
    const player = campaign.join("Player");
    const [retired, deleted, active] = ["Ret", "Del", "Act"].map((name) =>
      campaign.sheet(player, "trainer", { name }),
    );
    ok(setSheetRetired(campaign.gm, { sheetId: retired, retired: true }));
    ok(deleteSheet(campaign.gm, { sheetId: deleted }));
    return { campaign, player, retired, active };
  }
  const listed = (...where) =>
    ledgerOf(...where)
      .balances.map(({ name, note, amount }) => `${name}, ${note}: ${amount}`)
      .toSorted();

  it("lists every balance with its owner, but a deleted sheet's only to the GM", () => {
    const { campaign, player, retired } = threeTrainers();
    const open = ["Act, null: 5", "Ret, Retired: 5", "The GM's stockpile, null: 15"];
    expect(listed(campaign, "voltage", player)).toEqual(open);
    expect(listed(campaign, "voltage")).toEqual([...open, "Del, Deleted: 5"].toSorted());
    award(campaign, "voltage", `sheet:${retired}`, -5);
    expect(listed(campaign, "voltage", player)).not.toContainEqual(expect.stringMatching(/^Ret/));
  });

  it("tells only the GMs of a change to a deleted NPC's balance", () => {
    const { campaign, player } = threeTrainers();
    const sheetId = campaign.sheet(null, "trainer", { name: "Vesper" });
    award(campaign, "voltage", `sheet:${sheetId}`, 3);
    ok(deleteSheet(campaign.gm, { sheetId }));
    award(campaign, "voltage", `sheet:${sheetId}`, -1);
    ok(reverse(campaign, ledgerOf(campaign, "voltage").entries.items[0]));
    const told = (user) =>
      ok(readActivity(user, { campaignId: campaign.id })).items.filter(({ path }) => path === "ledger");
    expect([told(campaign.gm).length, told(player)]).toEqual([3, []]);
  });

  it("refuses a fraction, and says so", () => {
    const { campaign, active } = threeTrainers();
    const entry = { currency: "voltage", account: `sheet:${active}`, amount: 2.9, reason: "A reward" };
    expect(adjustBalance(campaign.gm, { campaignId: campaign.id, ...entry })).toMatchObject({
      code: "invalid",
      refused: "Amount must be a whole number.",
    });
  });

  it("gives each entry its sign", () => {
    const { campaign, active } = threeTrainers();
    for (const amount of [3, -2]) award(campaign, "voltage", `sheet:${active}`, amount);
    expect(ledgerOf(campaign, "voltage").entries.items.slice(0, 2)).toMatchObject([
      { amount: 2, change: -2 },
      { amount: 3, change: 3 },
    ]);
  });
});

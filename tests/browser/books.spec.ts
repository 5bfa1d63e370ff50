import { db } from "@/lib/server/core/hall";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { deleteSheet } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { character, modifier, passive } from "../rules/portal/fight";
import { build } from "../rules/spheres/fight";
import { NOEMIE } from "../rules/voltage/campaign";
import { ok } from "../support/hall-tools";
import {
  button,
  expect,
  expectSound,
  expectToFit,
  field,
  open,
  PHONE,
  seedCampaign,
  shot,
  test,
} from "./support";

/** Ann's Hunter has put 50 in the Pool, and has 9 points stored. */
function seedLeague(gm) {
  const { campaign, href } = seedCampaign(gm, "Spheres");
  const ann = campaign.join("Ann");
  const hunter = { ...build([20, 10, 10, 10], {}, "hunter"), name: "Ann", savings: 9 };
  return { campaign, href, ann, sheetId: campaign.sheet(ann, "character", hunter, { veteran: true }) };
}

test("the ledger records only the number that it shows, and reverses a whole purchase", async ({ gm }) => {
  const { campaign, href, ann, sheetId } = seedLeague(gm);
  ok(campaign.deed(ann, "buy", { sheetId, item: "hp", count: 3 }));
  await gm.setViewportSize(PHONE);
  await open(gm, `${href}/ledger`);
  const entry = (text) => gm.getByRole("listitem").filter({ hasText: text });
  await expect(entry("Ann: HP 2,300")).toContainText("−3");

  const amount = field(gm, "Amount");
  await field(gm, "Whose balance").selectOption({ label: "Ann" });
  await field(gm, "Reason").fill("A prize");
  for (const [text, send] of [
    ["2.9", () => amount.press("Enter")],
    ["", () => button(gm, "Record").click()],
  ]) {
    await amount.fill(text);
    await send();
    await expect(gm.getByText("Enter a whole number.")).toBeVisible();
    await expect(amount).toBeFocused();
    await expect(amount).toHaveValue(text);
  }
  await expectSound(gm);
  await shot(gm, "books-number");
  await amount.fill("4");
  await button(gm, "Record").click();
  await expect(entry("A prize")).toHaveText([/\+4$/]);

  await button(gm, "Reverse: Ann: HP 2,300").click();
  await expect(gm.getByRole("dialog")).toContainText("The whole purchase is undone");
  await field(gm, "Why").fill("Misclick");
  await shot(gm, "books-reverse");
  await button(gm, "Reverse it").click();
  await expect(entry("Reversed: Ann")).toContainText("+3");
  await expect(button(entry("Reversed: Ann"), /^Reverse/)).toHaveCount(0);
  expect(campaign.facts().sheet(sheetId).data.points.hp).toBe(20);
  await shot(gm, "books-ledger");
});

test("the ledger warns that a Voltage upgrade of 0.1.0 stays on its sheet", async ({ gm }) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const ana = campaign.join("Ana");
  const sheetId = campaign.sheet(ana, "trainer", NOEMIE);
  ok(campaign.deed(campaign.gm, "downtime", { open: true, wagerFor: [] }));
  const item = ok(readSheet(ana, { sheetId })).panel.shop.listings.find(({ kind }) => kind === "item");
  ok(campaign.deed(ana, "buy", { sheetId, upgrade: item.id, name: "Rope", post: "We shop." }));
  db().$client.exec("delete from records where kind = 'receipt' or kind like 'purchase:%'");
  await gm.setViewportSize(PHONE);
  await open(gm, `${href}/ledger`);
  await button(gm, /^Reverse: .*Rope/).click();
  await expect(gm.getByRole("dialog")).toContainText("The upgrade stays on the sheet");
  await shot(gm, "books-upgrade-stays");
});

test("the bin says why the Pool can't take an NPC back, and a former member's claim is released", async ({
  gm,
}) => {
  const { campaign, href } = seedLeague(gm);
  const ogre = campaign.sheet(null, "npc", { ...build([6, 4, 4, 4]), name: "Ogre" }, { veteran: true });
  const bo = campaign.join("Bo");
  ok(deleteSheet(campaign.gm, { sheetId: ogre }));
  ok(campaign.deed(campaign.gm, "grantFromPool", { to: bo.id, amount: 40, reason: "A boon" }));
  ok(removeMember(campaign.gm, { campaignId: campaign.id, userId: bo.id }));
  await gm.setViewportSize(PHONE);

  await open(gm, `${href}/settings`);
  await button(gm, "Restore Ogre").click();
  await expect(gm.getByText("Ogre needs its 18 points back")).toBeVisible();
  await expectToFit(gm);
  await shot(gm, "books-bin");
  await button(gm, "Restore it as retired").click();
  await expect(button(gm, "Restore Ogre")).toBeHidden();

  await open(gm, `${href}/g/pool`);
  await shot(gm, "books-pool");
  await button(gm, "Release a claim").click();
  const dialog = gm.getByRole("dialog");
  await expect(dialog).toContainText("Bo (left)");
  await field(dialog, "Points").fill("40");
  await field(dialog, "Cause").fill("Gone");
  await button(dialog, "Release").click();
  await expect(button(gm, "Release a claim")).toBeHidden();
});

test("the builder saves no number that it doesn't show, and none that a battle would write over", async ({
  gm,
}) => {
  const { campaign, href } = seedCampaign(gm, "Portal");
  const sturdy = { health: 12, passives: [passive([modifier("health", 5)])], bonusLost: 1 };
  const ids = ["Ash", "Birch"].map((name) => campaign.sheet(null, "character", character(name, sturdy)));
  const sides = ids.map((sheetId, side) => ({
    name: `Side ${side}`,
    entries: [{ sheetId, placement: { position: "" } }],
  }));
  campaign.battle({ title: "The ford", layout: { things: [] }, sides });

  await open(gm, `${href}/sheets/${ids[0]}/edit`);
  const health = field(gm, "Health left");
  await expect(health).toHaveValue("16");
  await health.fill("30");
  await button(gm, "Save changes").click();
  await expect(gm.getByText("Enter a whole number from 0 to 17.")).toBeVisible();
  await expect(health).toBeFocused();
  await health.fill("5");
  await button(gm, "Save changes").click();
  await expect(gm.getByText("whose result would write over this change to their health")).toBeVisible();
  await expect(health).toHaveValue("5");
  await shot(gm, "books-builder");
});

import {
  button,
  expect,
  expectSound,
  field,
  open,
  openSheetMenu,
  PHONE,
  seedBattle,
  seedCampaign,
  shot,
  test,
} from "./support";

test("a finished battle and a sheet leave an open page when their links are revoked", async ({
  gm,
  visitor,
}) => {
  const { campaign, battleId, players } = seedBattle(gm, "Portal");
  campaign.send(campaign.gm, battleId, { type: "abandon", reason: "Night falls" });
  expect(campaign.look(campaign.gm, battleId).outcome).not.toBeNull();
  const stranger = await visitor(PHONE);
  for (const [kind, subjectId] of [
    ["battle", battleId],
    ["sheet", players[0].fighterId],
  ]) {
    await stranger.goto(campaign.publish(kind, subjectId, true));
    await expect(stranger.getByText("as a spectator sees it")).toBeVisible();
    campaign.publish(kind, subjectId, false);
    await expect(stranger.getByText("This link has been revoked")).toBeVisible();
    await expect(stranger.getByText("Ana")).toHaveCount(0);
  }
});

test("the GM bars a member on removing them, and lifts the bar", async ({ gm, visitor }) => {
  const { campaign, href, invite } = seedCampaign(gm, "Portal");
  const ana = await visitor(PHONE, campaign.join("Ana"));
  await open(gm, `${href}/settings`);
  await button(gm, "Remove Ana").click();
  await gm.getByRole("checkbox", { name: /Bar them/ }).check();
  await shot(gm, "bar-dialog");
  await button(gm.getByRole("dialog"), "Remove").click();
  await expect(gm.getByText("Barred: no link lets them in.")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "former-members");
  await open(ana, invite);
  await button(ana, /^Join/).click();
  await expect(ana.getByText("has barred you")).toBeVisible();
  await button(gm, "Lift the bar on Ana").click();
  await expect(button(gm, "Bar Ana")).toBeVisible();
  await button(ana, /^Join/).click();
  await ana.waitForURL(/sheets/);
});

test("the GM's notes stay behind when an NPC is handed over", async ({ gm, visitor }) => {
  const { campaign, href } = seedCampaign(gm, "Portal");
  const user = campaign.join("Ana");
  const sheet = `${href}/sheets/${campaign.sheet(null, "character", { name: "Vesper" })}`;
  await open(gm, `${sheet}/edit`);
  await field(gm, "Notes").fill("Poisoned the well");
  await shot(gm, "npc-notes");
  await button(gm, "Save changes").click();
  await openSheetMenu(gm);
  await expect(gm.getByText("Poisoned the well")).toBeVisible();
  await button(gm, "Reassign").click();
  await gm.getByRole("dialog").getByRole("combobox").selectOption({ label: "Ana" });
  await button(gm, "Hand over").click();
  await expect(gm.getByRole("heading", { name: "The GM's notes" })).toBeVisible();
  await shot(gm, "notes-aside");
  const ana = await visitor(PHONE, user);
  for (const address of [sheet, `${sheet}/history`, `${sheet}/edit`]) {
    const html = await (await ana.goto(address)).text();
    expect([html.includes("Vesper"), html.includes("Poisoned")]).toEqual([true, false]);
  }
});

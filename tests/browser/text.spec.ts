import { POKEMON, TRAINER } from "../rules/text/posts";
import {
  button,
  choose,
  closeDrawer,
  expect,
  expectSound,
  field,
  fromMenu,
  log,
  openSample,
  openSheetMenu,
  openTab,
  PHONE,
  seedCampaign,
  shot,
  test,
} from "./support";

async function closeDialog(page) {
  await button(page.getByRole("dialog").last(), "Close").click();
}

async function publish(gm) {
  await button(gm, "Publish").click();
  await button(gm, "Make a link").click();
  await expect(field(gm, "Published link")).toHaveValue(/shared/);
  const link = await field(gm, "Published link").inputValue();
  await closeDialog(gm);
  return link;
}

async function publishBattle(gm) {
  await button(gm, "Battle menu").click();
  const link = await publish(gm);
  await closeDrawer(gm);
  return link;
}

async function expectPortrait(page) {
  const picture = page.locator("main img").first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
}

test("a player pastes a forum post on a phone, mends it, saves it and copies it out", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const player = await visitor(PHONE, campaign.join("Player"));
  await player.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.goto(`${href}/sheets`);
  await player.getByRole("link", { name: "Paste sheets" }).click();
  const post = `Here is mine!\n${TRAINER.replace("Name:", "[b]Name:[/b]")}\n\n${POKEMON.replace("SA - 3", "SA - 4")}`;
  await field(player, "Pasted text").fill(post);
  const card = player.getByRole("article", { name: "Puddle" });
  await expect(card).toContainText("1 point too many");
  await expect(player.getByRole("region", { name: "What was read" })).toContainText("“Here is mine!”");
  await expectSound(player);
  await shot(player, "paste-phone");

  await player.reload();
  await button(card, "Line 24").click();
  await player.keyboard.insertText("HP - 6 At - 1 Df - 2");
  await expect(card).toContainText("No errors");
  await button(player, "Save 2 drafts").click();
  await player.getByRole("link", { name: /Puddle/ }).click();

  await openSheetMenu(player);
  await button(player, "Copy as text").click();
  await expect(field(player, "The text")).toHaveValue(/\[b\]Name:\[\/b\] Puddle/);
  await field(player, "Markdown").check();
  await expect(field(player, "The text")).toHaveValue(/\*\*Name:\*\* Puddle/);
  await button(player, "Copy text").click();
  await expect(player.getByRole("dialog")).toContainText("Copied.");
  await expectSound(player);
  await shot(player, "copy-sheet-phone");
  const copied = await player.evaluate(() => navigator.clipboard.readText());

  await gm.goto(`${href}/sheets?shelf=npcs`);
  await gm.getByRole("link", { name: "Paste sheets" }).click();
  await field(gm, "Pasted text").fill(
    `${copied}\n\nSparks (Rotom-Wash) @ Leftovers\nAbility: Levitate\n- Volt Switch`,
  );
  await expect(gm.getByRole("article", { name: "Sparks" })).toContainText("Mobile");
  await expect(gm.getByRole("article", { name: "Puddle" })).toContainText("No errors");
  await shot(gm, "paste-wide");
  await button(gm, "Save 2 NPCs").click();
  await expect(gm.getByRole("link", { name: /Sparks/ })).toContainText("NPC");
});

test("a stranger follows a published battle until the GM revokes it", async ({ gm, visitor }) => {
  await openSample(gm, "Voltage");
  await choose(gm, "Start now");
  const link = await publishBattle(gm);
  const stranger = await visitor(PHONE);
  await stranger.goto(link);
  await expectPortrait(stranger);
  await field(gm, "Chat").fill("Between us");
  await button(gm, "Send").click();
  await expect(log(gm)).toContainText("Between us");
  const before = await log(stranger).getByRole("listitem").count();
  await choose(gm, "End turn");
  await expect
    .poll(() => log(stranger).getByRole("listitem").count(), { timeout: 15_000 })
    .toBeGreaterThan(before);
  await expect(log(stranger)).not.toContainText("Between us");
  await expectSound(stranger);
  await shot(stranger, "shared-phone");

  await fromMenu(gm, "Copy as text");
  await field(gm, "Discord").check();
  await gm.getByRole("radio", { name: "Round" }).check();
  await expect(field(gm, "The text")).toHaveValue(/^### Round 1\n/);
  await expectSound(gm);
  await shot(gm, "copy-log");
  await field(gm, "Status").check();
  await expect(field(gm, "The text")).toHaveValue(/HP \d+\/\d+/);
  await closeDialog(gm);

  await button(gm, "Publish").click();
  await button(gm, "Revoke the link").click();
  await expect(stranger.getByRole("heading", { name: "This link has been revoked" })).toBeVisible({
    timeout: 15_000,
  });
  expect((await stranger.goto(link)).status()).toBe(404);
});

test("every game's battle and sheet can be seen signed out, and its sheet pasted back", async ({
  gm,
  visitor,
}) => {
  test.slow();
  const stranger = await visitor();
  for (const game of ["Voltage", "Spheres", "Soakmod", "Portal", "Aspects"]) {
    const { href } = await openSample(gm, game);
    await stranger.goto(await publishBattle(gm));
    await expect(stranger.getByRole("region", { name: "Board" })).not.toBeEmpty();
    await expectPortrait(stranger);
    await shot(stranger, `shared-${game}`);

    await openTab(gm, "Sheets");
    await gm.waitForURL(/sheets$/);
    await gm.locator("main a:has(img)").last().click();
    await gm.waitForURL(/sheets\/\w+$/);
    const name = await gm.getByRole("article").getByRole("heading", { level: 1 }).textContent();
    await openSheetMenu(gm);
    await stranger.goto(await publish(gm));
    await expect(stranger.getByRole("heading", { level: 1 })).toHaveText(name);
    await expectPortrait(stranger);

    await button(gm, "Copy as text").click();
    await expect(field(gm, "The text")).toHaveValue(/Name/);
    const text = await field(gm, "The text").inputValue();
    await gm.goto(`${href}/sheets/paste`);
    await field(gm, "Pasted text").fill(text);
    await expect(gm.getByRole("article", { name })).toBeVisible();
    await shot(gm, `paste-${game}`);
  }
});

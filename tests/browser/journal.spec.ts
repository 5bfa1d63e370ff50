import path from "node:path";
import Database from "better-sqlite3";
import { teachSearch } from "@/db/search-text";
import {
  button,
  expect,
  expectSound,
  field,
  newCampaign,
  open,
  openTab,
  PASSWORD,
  PHONE,
  seedCampaign,
  shot,
  test,
} from "./support";
import { fromPostMenu, post } from "./support/story";

const MARKUP = `<img src=x onerror="document.title='run'"> <script>alert(1)</script>`;

async function newPage(page, kind, title) {
  await button(page, kind).click();
  await field(page, "Title").fill(title);
  await button(page, "Create").click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
}

test("a scene is written live, with dice, whispers, edits and search, and nothing typed is lost", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const player = await visitor(PHONE, campaign.join("<b>Player</b>"));
  await open(gm, `${href}/journal`);
  await newPage(gm, "New scene", "At the ford");
  await post(gm, `The river is **high**. ${MARKUP}`);
  await field(gm, "For").selectOption("gm");
  await post(gm, "A heron waits in ambush.");
  await field(gm, "For").selectOption("all");

  await open(player, `${href}/journal`);
  await expect(player.getByText("1 new")).toBeVisible();
  await player.getByRole("link", { name: /At the ford/ }).click();
  await expect(player.getByRole("article")).toHaveCount(1);
  await expect(player.getByRole("article")).toContainText(MARKUP);

  await test.step("fault: typing outlives a live update, a reload and an expired sign-in", async () => {
    const text = "I wade in [[2d6+1]]";
    await field(player, "Your post").fill(text);
    await post(gm, "Rain begins.");
    await expect(player.getByText("Rain begins.")).toBeVisible();
    await player.reload();
    await expect(field(player, "Your post")).toHaveValue(text);
    await expect(player.getByText("3 words")).toBeVisible();
    await player.context().clearCookies();
    await player.reload();
    await field(player, "Name").fill("<b>Player</b>");
    await field(player, "Password").fill(PASSWORD);
    await button(player, "Sign in").click();
    await expect(field(player, "Your post")).toHaveValue(text);
  });
  await button(player, "Preview").click();
  await expect(player.getByRole("region", { name: "Preview" })).toContainText("I wade in");
  await button(player, "Post").click();
  const theirs = gm.getByRole("article").filter({ hasText: "<b>Player</b>" });
  const roll = await theirs.getByRole("group", { name: "Roll", exact: true }).textContent();

  await field(player, "Your post").fill("[[9999d6]]");
  await button(player, "Post").click();
  await expect(player.getByText("Roll from 1 to 100 dice")).toBeVisible();
  await expect(field(player, "Your post")).toHaveValue("[[9999d6]]");
  await fromPostMenu(player.getByRole("article").last(), "Edit");
  await field(player, "Text").fill("I swim across [[2d6+1]] and find ||a pearl|| [[d4#<i>luck</i>]].");
  await button(player, "Save").click();
  await expect(theirs).toContainText("I swim across");
  await expect(theirs.getByRole("group", { name: "Roll", exact: true })).toHaveText([
    roll,
    /^<i>luck<\/i>: d4 \d = \d added by an edit$/,
  ]);
  await expect(theirs).toContainText(`I swim across ${roll} and find`);
  const spoiler = theirs.getByText("a pearl");
  await expect(spoiler).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await spoiler.click();
  await expect(spoiler).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");
  // Axe takes a button that has scrolled halfway under the scene's bar for a small one.
  await player.evaluate(() => scrollTo(0, 0));
  await expectSound(player);
  await shot(player, "scene-phone");
  await shot(gm, "scene");
  await fromPostMenu(theirs, "Earlier versions");
  await expect(gm.getByRole("dialog")).toContainText("I wade in");

  await openTab(player, "Pages");
  await button(player, "New page").click();
  await field(player, "Title").fill("The mill");
  await button(player, "Make the page").click();
  await field(player, "Text").fill("A heron nests on its roof.");
  await button(player, "Save").click();
  await expect(button(player, "Edit text")).toBeVisible();
  await openTab(player, "Journal");
  await player.waitForURL(/\/journal$/);
  await field(player, "Search the campaign").fill("heron");
  await player.keyboard.press("Enter");
  await expect(player.getByText("A heron nests")).toBeVisible();
  await expect(player.getByText("ambush")).toHaveCount(0);
  await expectSound(player);
  await openTab(player, "Roll log");
  await expect(player.getByText("2d6+1", { exact: true })).toBeVisible();
  await expectSound(player);
});

test("a post past the limits on Markdown is refused, and one already stored can be read and mended", async ({
  gm,
  site,
}) => {
  const nested = "*a ".repeat(1500) + "b* ".repeat(1500);
  await newCampaign(gm, "Voltage");
  await openTab(gm, "Journal");
  await gm.waitForURL(/\/journal$/);
  await newPage(gm, "New scene", "At the ford");
  await post(gm, "First");
  await field(gm, "Your post").fill(nested);
  await button(gm, "Post").click();
  await expect(gm.getByRole("main").getByRole("alert")).toContainText("nested at most 20 deep");
  await post(gm, "**Second**");

  const database = teachSearch(new Database(path.join(site.dataDir, "tamerhall.db")));
  database.prepare("update posts set body = ? where body = 'First'").run(nested);
  database.close();
  expect((await gm.reload()).status()).toBe(200);
  const first = gm.getByRole("article").first();
  await expect(first).toContainText("Shown as plain text.");
  await shot(gm, "plain-post");
  await fromPostMenu(first, "Edit");
  await field(first, "Text").fill("*Mended*");
  await button(first, "Save").click();
  await expect(first.locator("em")).toHaveText("Mended");
});

import {
  button,
  expect,
  expectSound,
  expectToFit,
  field,
  GAMES,
  open,
  openSheetMenu,
  openTab,
  seedBattle,
  seedSample,
  shot,
  test,
} from "./support";
import { campaignPages } from "./support/places";
import { expectTouchable } from "./support/soundness";

const SMALL = { width: 360, height: 640 };

for (const game of GAMES) {
  test(`${game}: five places lead to every page, and all on them can be tapped`, async ({ gm }) => {
    const { href } = seedSample(gm, game);
    await gm.setViewportSize(SMALL);
    const pages = await campaignPages(gm, href);
    const places = gm.getByRole("navigation", { name: "Campaign" }).getByRole("link");
    await expect(places).toHaveText(["Play", "Party", "World", /./, "More"]);
    for (const place of await places.all()) await expect(place).toBeInViewport({ ratio: 1 });
    const tabs = gm.getByRole("navigation", { name: "In this place" });
    const sheets = new Set();
    for (const address of pages) {
      await gm.goto(address);
      await expect(tabs.locator("[aria-current=page]")).toHaveAttribute("href", address);
      await expect(tabs.getByRole("link").last()).toBeInViewport({ ratio: 1 });
      expect((await gm.getByRole("main").boundingBox()).y).toBeLessThan(100);
      await expectTouchable(gm);
      const tiles = gm.locator(`main a[href^="${href}/sheets/"]:has(img)`);
      if (address === `${href}/sheets`)
        for (const tile of [tiles.first(), tiles.last()]) sheets.add(await tile.getAttribute("href"));
    }
    for (const address of [`${href}/battles/new`, ...[...sheets].flatMap((each) => [each, `${each}/edit`])]) {
      await open(gm, address);
      await expectToFit(gm);
      await expectTouchable(gm);
    }
  });
}

test("a sheet has two buttons and a menu, whose dialogs work by keyboard", async ({ gm }) => {
  const { href } = seedSample(gm, "Voltage");
  await gm.setViewportSize(SMALL);
  await open(gm, href);
  await openTab(gm, "NPCs");
  await gm.getByRole("link", { name: /Wild Starly/ }).click();
  await expect(button(gm, "More")).toBeEnabled();
  await expect(gm.getByRole("link", { name: "World" })).toHaveAttribute("aria-current", "true");
  await expect(button(gm, "Delete")).toBeHidden();
  await openSheetMenu(gm);
  await expectSound(gm);
  await expectTouchable(gm);
  await shot(gm, "sheet-menu");
  await button(gm, "Reassign").press("Enter");
  await expect(field(gm, "New owner")).toBeVisible();
  await gm.keyboard.press("Escape");
  await expect(button(gm, "Reassign")).toBeFocused();
  await gm.keyboard.press("Escape");
  await expect(button(gm, "Reassign")).toBeHidden();
  await expect(button(gm, "More")).toBeFocused();
  await openSheetMenu(gm);
  // The second half of a double tap on the menu's button.
  await button(gm, "Reassign").dispatchEvent("click", { detail: 2 });
  await expect(button(gm, "Reassign")).toHaveAttribute("aria-expanded", "false");
});

test("an invited player's home leads with what waits and their campaigns", async ({ gm, visitor }) => {
  const { players } = seedBattle(gm, "Spheres");
  const ana = await visitor(SMALL, players[0].user);
  await open(ana, "/");
  await expect(ana.getByRole("heading", { level: 2 }).first()).toHaveText("Waiting for you");
  await expect(ana.getByRole("link", { name: /^The campaign.*1 waiting/ })).toBeInViewport();
  await expect(button(ana, /^New campaign/)).toHaveCount(0);
  await shot(ana, "home");
  await ana.getByText("Start a campaign of your own").click();
  await expect(button(ana, /^New campaign/)).toHaveCount(GAMES.length);
  await expectSound(ana);
  await expectTouchable(ana);
  await open(ana, "/account");
  await expectTouchable(ana);
});

import { expect } from "@playwright/test";
import { GAMES as OFFERED } from "@/lib/rules/registry";

export { expect };
export { PASSWORD, PHONE, test, WIDE } from "./fixtures";
export { joinAs, newCampaign, open, openSample, seedBattle, seedCampaign, seedSample } from "./set-up";
export { slowDown } from "./slow";
export { expectSound, expectToFit } from "./soundness";

export const GAMES = OFFERED.map(({ name }) => name);

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (scope, name) => scope.getByLabel(name, { exact: typeof name === "string" });

/** In the builder: starts from a random build, and names it. */
export async function randomBuild(page, name) {
  await button(page, "Random build").click();
  await expect(field(page, "Name").first()).not.toHaveValue("");
  await field(page, "Name").first().fill(name);
}

/** In the builder: a player submits, a GM approves. Resolves to the sheet's address, on its page. */
export async function handIn(page) {
  await button(page, /^(Submit to the GM|Approve|Put in play)$/).click();
  await page.waitForURL(/\/sheets\/\w+$/);
  return new URL(page.url()).pathname;
}

/** On the dashboard. */
export async function approve(gm, name) {
  const card = gm.getByRole("group", { name: `Approval of ${name}` });
  await button(card, "Approve").click();
  await expect(card).toBeHidden();
}

/** A battle hides the campaign's navigation. This goes back until it shows. */
export async function leaveBattle(page) {
  if (!(await button(page, "Battle menu").isVisible())) return;
  await page
    .getByRole("link", { name: /^Back to/ })
    .first()
    .click();
  await expect(page.getByRole("navigation", { name: "Campaign" })).toBeVisible();
}

const PLAY = ["Dashboard", "Overview", "Journal", "Battles", "Contests"];
const WORLD = ["Pages", "Species", "NPCs", "Explore", "Stories"];
const MORE = ["Settings", "At the table", "Activity", "Roll log", "Search"];
const PAGES_BY_PLACE = [PLAY, ["Sheets", "Retired and fallen"], WORLD, [], MORE];
const GAMES_OWN_PLACE = 3;

/** Opens a page of the campaign by its name, through the place that it is in. */
export async function openTab(page, name) {
  await leaveBattle(page);
  const link = page
    .getByRole("navigation", { name: "In this place" })
    .getByRole("link", { name, exact: true });
  const listed = PAGES_BY_PLACE.findIndex((names) => names.includes(name));
  const place = page
    .getByRole("navigation", { name: "Campaign" })
    .getByRole("link")
    .nth(listed < 0 ? GAMES_OWN_PLACE : listed);
  if (!(await place.getAttribute("aria-current"))) await place.click();
  await link.click();
}

/** On a sheet's page: opens the menu, unless it is open. */
export async function openSheetMenu(page) {
  const more = button(page, "More");
  if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
}

/** In the battle set-up. */
export async function addToSide(gm, side, name) {
  const picker = field(gm, `Add to side ${side}`);
  await picker.selectOption(await picker.locator("option", { hasText: `${name} (` }).getAttribute("value"));
}

export const choices = (scope) => scope.getByRole("group", { name: "Your choices" }).first();
export const log = (page) => page.getByRole("log", { includeHidden: true });
const startingWith = (text) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);

const settled = (scope) => expect(scope.locator("[aria-busy=true]")).toHaveCount(0);

/** The choices, with a battle's all listed under More. */
export async function everyChoice(scope) {
  const panel = choices(scope);
  await expect(panel).toBeVisible();
  await settled(scope);
  if (await button(panel, "More").isVisible()) await button(panel, "More").click();
  return panel;
}

/**
 * Makes a choice, by the start of its label. `picks` are options to tap, by the start of theirs, or `[label, value]`
 * to type. Any picks, even none, mean that the choice is then confirmed, unless tapping its target has made it.
 */
export async function choose(scope, label, picks) {
  const panel = await everyChoice(scope);
  const offer = (name) =>
    panel
      .getByRole("button", { name: typeof name === "string" ? startingWith(name) : name, disabled: false })
      .first();
  await offer(label).click();
  if (picks) {
    for (const pick of picks)
      await (Array.isArray(pick) ? field(panel, pick[0]).fill(String(pick[1])) : offer(pick).click());
    if (picks.length > 0) await settled(scope);
    if (picks.length === 0 || (await button(panel, "Confirm").isVisible()))
      await button(panel, "Confirm").click();
    await expect(button(panel, "Confirm")).toBeHidden();
  }
  await settled(scope);
}

/** In a battle: presses a button of its menu, which stays open. */
export async function fromMenu(page, name) {
  if (!(await page.locator("dialog[open]").isVisible())) await button(page, "Battle menu").click();
  await button(page.locator("dialog[open]"), name).click();
}

/** From now on, each big moment on this page is tapped away. */
export function skipBigMoments(page) {
  return page.addLocatorHandler(button(page, "Tap to go on"), (cover) =>
    cover.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => null),
  );
}

export const closeDrawer = (page) => button(page.locator("dialog[open]"), "Close").first().click();

/** In a battle: expects a token's details to say this. */
export async function expectDetails(page, name, text) {
  await button(page, `About ${name}`).click();
  await expect(page.getByRole("dialog")).toContainText(text);
  await closeDrawer(page);
}

/** With SHOTS set to a folder, saves a picture of the page there. */
export async function shot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

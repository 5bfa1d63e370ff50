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
  await button(page, /^(Submit to the GM|Approve)$/).click();
  await page.waitForURL(/\/sheets\/\w+$/);
  return new URL(page.url()).pathname;
}

/** On the dashboard. */
export async function approve(gm, name) {
  const card = gm.getByRole("group", { name: `Approval of ${name}` });
  await button(card, "Approve").click();
  await expect(card).toBeHidden();
}

export const openTab = (page, name) =>
  page.getByRole("navigation", { name: "Campaign" }).getByRole("link", { name, exact: true }).click();

/** In the battle set-up. */
export async function addToSide(gm, side, name) {
  const picker = field(gm, `Add to side ${side}`);
  await picker.selectOption(await picker.locator("option", { hasText: `${name} (` }).getAttribute("value"));
}

export const choices = (scope) => scope.getByRole("group", { name: "Your choices" }).first();
export const log = (page) => page.getByRole("log", { includeHidden: true });
const startingWith = (text) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);

/**
 * Makes a choice, by the start of its label. `picks` are options to tap, by the start of theirs, or
 * `[label, value]` to type. Any picks, even none, mean that the choice has a Confirm to press.
 */
export async function choose(scope, label, picks) {
  const panel = choices(scope);
  const offer = (name) =>
    panel
      .getByRole("button", { name: typeof name === "string" ? startingWith(name) : name, disabled: false })
      .first();
  await offer(label).click();
  if (picks) {
    for (const pick of picks)
      await (Array.isArray(pick) ? field(panel, pick[0]).fill(String(pick[1])) : offer(pick).click());
    await button(panel, "Confirm").click();
    await expect(button(panel, "Confirm")).toBeHidden();
  }
  await expect(scope.locator("[aria-busy=true]")).toHaveCount(0);
}

/** With SHOTS set to a folder, saves a picture of the page there. */
export async function shot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

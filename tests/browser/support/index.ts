import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { GAMES as OFFERED } from "@/lib/rules/registry";
import { startSite } from "../../support/site";

export { expect };

export const GAMES = OFFERED.map(({ name }) => name);
export const PASSWORD = "a long enough password";
export const PHONE = { width: 360, height: 740 };
export const WIDE = { width: 1280, height: 860 };

/** Each test has a server of its own. An error on any page, or in the server's log, fails it. */
export const test = base.extend({
  siteEnv: [{}, { option: true }],
  site: async ({ siteEnv }, provide) => {
    const site = await startSite({ env: siteEnv });
    await provide(site);
    await site.remove();
    expect(site.output()).not.toMatch(/"level":50|⨯/);
  },
  /** Opens a page in a browser context of its own. */
  visitor: async ({ browser, site }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async (viewport = WIDE) => {
      const context = await browser.newContext({ baseURL: site.url, viewport, reducedMotion: "reduce" });
      contexts.push(context);
      context.on("weberror", (thrown) =>
        errors.push(`${thrown.page()?.url()}: ${thrown.error().stack || thrown.error()}`),
      );
      context.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
      );
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
  /** The first account, on its home page. */
  gm: async ({ visitor }, provide) => {
    const page = await visitor();
    await page.goto("/");
    await createAccount(page, "Host");
    await expect(page.getByRole("heading", { name: "Hello, Host" })).toBeVisible();
    await provide(page);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const field = (scope, name) => scope.getByLabel(name, { exact: typeof name === "string" });

export async function createAccount(page, name) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Create account").click();
}

/** From the home page. Resolves to the campaign's address and its invite link, on the dashboard. */
export async function newCampaign(gm, gameName, name = "The campaign") {
  await button(gm, new RegExp(`^New campaign: .*${gameName}`)).click();
  await field(gm, "Campaign name").fill(name);
  await button(gm, "Create campaign").click();
  await expect(field(gm, "Invite link")).toHaveValue(/join/);
  return { href: new URL(gm.url()).pathname, invite: await field(gm, "Invite link").inputValue() };
}

/** From the home page. Resolves to the campaign's address, on the sample's battle. */
export async function openSample(gm, gameName) {
  await button(gm, new RegExp(`^Try a sample: .*${gameName}`)).click();
  await gm.waitForURL(/\/c\//);
  return { href: /\/c\/\w+/.exec(gm.url())[0] };
}

/** Makes an account from an invite link, which ends in the sheet builder. */
export async function joinAs(page, invite, name) {
  await page.goto(invite);
  await createAccount(page, name);
  await expect(button(page, "Random build")).toBeVisible();
}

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
export const log = (page) => page.getByRole("log");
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

/** Fails if the page scrolls sideways, or if axe finds a WCAG 2.2 AA violation in either theme. */
export async function expectSound(page) {
  await expect(page).toHaveTitle(/Tamerhall/);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
    "sideways scrolling",
  ).toBeLessThanOrEqual(0);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const { violations } = await (
      colorScheme === "dark" ? axe.withRules(["color-contrast"]) : axe.withTags(tags)
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${colorScheme} theme at ${page.url()}`).toEqual([]);
  }
}

/** With SHOTS set to a folder, saves a picture of the page there. */
export async function shot(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

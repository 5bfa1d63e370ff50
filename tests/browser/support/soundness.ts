import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_AA = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
/** Only colours differ between the themes, so the second needs only this rule. */
const CONTRAST = { type: "rule", values: ["color-contrast"] };

/** Fails if the page scrolls sideways. It costs next to nothing. */
export async function expectToFit(page) {
  await expect(page).toHaveTitle(/Tamerhall/);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
    `sideways scrolling at ${page.url()}`,
  ).toBeLessThanOrEqual(0);
}

async function findViolations(runOnly) {
  // Describing every element that passes would take axe longer than checking it.
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/**
 * Fails if the page scrolls sideways, or if axe finds a WCAG 2.2 AA violation in either theme.
 * It is slow: call it once for each distinct screen, where that screen is at its fullest.
 */
export async function expectSound(page) {
  await expectToFit(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of Object.entries({ dark: CONTRAST, light: WCAG_AA })) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(findViolations, rules), `${colorScheme} theme at ${page.url()}`).toEqual([]);
  }
}

function findSmallTargets() {
  const controls = "a[href], button, summary, select, textarea, input, [role=button], [role=tab]";
  const isInSentence = (link) =>
    getComputedStyle(link).display === "inline" &&
    [...link.parentElement.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.querySelectorAll(controls)]
    .filter((each) => each.checkVisibility() && !each.matches(".sr-only") && !isInSentence(each))
    .flatMap((each) => {
      const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
      const name = each.ariaLabel ?? (each.textContent || each.labels?.[0]?.textContent);
      return Math.min(width, height) < 43.5 ? `${name?.slice(0, 40)}: ${width} by ${height}` : [];
    });
}

/** Fails if anything that can be tapped is under 44 px either way. As in WCAG 2.5.5, a link in a sentence may be. */
export async function expectTouchable(page) {
  expect.soft(await page.evaluate(findSmallTargets), `small targets at ${page.url()}`).toEqual([]);
}

import { expect } from ".";

/** Presses Tab until the focus is on this, and then Enter. */
export async function press(page, target) {
  await expect(target).toBeEnabled();
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs, "presses of Tab").toBeLessThan(400);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

export async function pressAndWait(page, target) {
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await press(page, target);
  await answered;
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

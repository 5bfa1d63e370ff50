import { expect } from "@playwright/test";

export const SMALL_PHONE = { width: 360, height: 640, touch: true };

function faultsOf(elements, leastSize) {
  return elements.flatMap((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return `${name} is out of view`;
    if (Math.min(width, height) < leastSize) return `${name} is only ${width} by ${height}`;
    // The middle, and near the middle of each edge, since corners are rounded.
    const points = [
      [0.5, 0.5],
      [0.5, 0.06],
      [0.5, 0.94],
      [0.06, 0.5],
      [0.94, 0.5],
    ];
    const above = points.map(([x, y]) => document.elementFromPoint(left + width * x, top + height * y));
    const cover = above.find((each) => !element.contains(each));
    return cover === undefined ? [] : `${name} is covered by ${cover?.outerHTML.slice(0, 120)}`;
  });
}

/** Fails unless there is at least one of these, and each is wholly in view, uncovered, and of this size or more. */
export async function expectInReach(locator, leastSize = 1) {
  await expect(locator.first()).toBeAttached();
  await expect.poll(() => locator.evaluateAll(faultsOf, leastSize)).toEqual([]);
}

/** Playwright's own tap may scroll the page first. */
export async function tapInPlace(locator) {
  await expectInReach(locator);
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** With a finger, which Playwright itself can only tap with. */
export async function touchDrag(page, from, to) {
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [start, end] = [middle(await from.boundingBox()), middle(await to.boundingBox())];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (let step = 1; step <= 8; step++) {
    const point = {
      x: start.x + ((end.x - start.x) * step) / 8,
      y: start.y + ((end.y - start.y) * step) / 8,
    };
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // The click that ends a drag is swallowed. A longer timer of the page's own always fires after that one.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
}

import { choose, expect, log, openSample, PHONE, test } from "../browser/support";

const save = async (page, name) => {
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => ((image.loading = "eager"), image.decode()))),
  );
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png` });
};

test("the pictures of the manual", async ({ gm }) => {
  const { href } = await openSample(gm, "Voltage");
  await choose(gm, "Start now");
  await choose(gm, "Aerial Ace", []);
  await choose(gm, "End turn");
  await expect(log(gm)).toContainText("uses Aerial Ace");
  await gm.reload();
  await expect(gm).toHaveTitle(/^\(1\)/);
  await save(gm, "battle");
  await gm.setViewportSize({ width: 360, height: 640 });
  await save(gm, "turn");
  await gm.goto(`${href}/sheets`);
  await gm.getByRole("link", { name: /^Flicker/ }).click();
  await expect(gm.getByRole("heading", { name: "Flicker" })).toBeVisible();
  await gm.setViewportSize(PHONE);
  await gm.emulateMedia({ colorScheme: "dark" });
  await gm.evaluate(() => scrollTo(0, 0));
  await save(gm, "sheet");
});

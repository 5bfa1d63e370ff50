import { choose, expect, log, open, openSample, PHONE, test } from "../browser/support";
import { visitOf } from "../browser/support/fixtures";

const save = async (page, name) => {
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => ((image.loading = "eager"), image.decode()))),
  );
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png` });
};

test("the picture of a scene", async ({ gm, hall, visitor }) => {
  const {
    campaignId,
    sceneId,
    tamsin,
    rook,
    ana,
    ben,
    post,
    gm: host,
  } = hall.storyTable({ gm: visitOf(gm).user });
  post(host, "The ford runs high after the rain. Something large turns over among the reeds.", {
    narrator: true,
  });
  post(ben, "“Only a log,” says Rook, and stays on the bank.", { sheetId: rook });
  post(ana, "I wade in for a closer look. [[2d6+1#Footing]]", { sheetId: tamsin });
  post(host, "The log opens one eye. @Tamsin, what do you do?", { narrator: true, waitForMentioned: true });
  const phone = await visitor({ width: 360, height: 640 }, ana);
  await open(phone, `/c/${campaignId}/journal/${sceneId}`);
  await expect(phone.getByText(/^\d new$/)).toBeHidden();
  await phone.evaluate(() => scrollTo(0, 94));
  await save(phone, "scene");
});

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

// Makes the manual's pictures by doing what its guides say.
import sharp from "sharp";
import {
  button,
  choices,
  choose,
  expect,
  handIn,
  joinAs,
  log,
  newCampaign,
  open,
  openSample,
  randomBuild,
  skipBigMoments,
  test,
} from "../browser/support";
import { visitOf } from "../browser/support/fixtures";
import { post, postSaying } from "../browser/support/story";
import { SMALL_PHONE } from "../browser/support/touch";

const PHONE = { ...SMALL_PHONE, scale: 2 };
const LAPTOP = { width: 1200, height: 780 };

async function save(page, name) {
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => ((image.loading = "eager"), image.decode()))),
  );
  await page.mouse.move(0, 0);
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(`docs/images/${name}.png`);
}

async function beginSample(page, part) {
  await open(page, "/");
  await button(page, "Try a sample: Voltage").click();
  await button(page, new RegExp(`^${part}`)).click();
  await button(page, "Hide the hints").click();
  await expect(page.getByRole("complementary", { name: "Hint" })).toBeHidden();
}

const toTop = (locator, margin) =>
  locator.evaluate((element, by) => scrollBy(0, element.getBoundingClientRect().top - by), margin);

test("a campaign's first days", async ({ gm, visitor }) => {
  await gm.setViewportSize(LAPTOP);
  const { invite } = await newCampaign(gm, "Voltage");
  await save(gm, "first-steps");
  const phone = await visitor(PHONE);
  await joinAs(phone, invite, "Ana");
  await randomBuild(phone, "Tamsin");
  await phone.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await save(phone, "builder");
  await handIn(phone);
  await button(gm, "Hide the list").click();
  await expect(gm.getByRole("heading", { name: "First steps" })).toBeHidden();
  await expect(gm.getByRole("group", { name: "Approval of Tamsin" })).toBeVisible();
  await save(gm, "approval");
});

test("a player's story", async ({ hall, gm, visitor }) => {
  const {
    sceneId,
    campaignId,
    tamsin,
    rook,
    ana,
    ben,
    post: say,
    gm: host,
  } = hall.storyTable({ gm: visitOf(gm).user });
  say(host, "The ford runs high after the rain. Something large turns over among the reeds.", {
    narrator: true,
  });
  say(ben, "“Only a log,” says Rook, and stays on the bank.", { sheetId: rook });
  say(ana, "I wade in for a closer look. [[2d6+1#Footing]]", { sheetId: tamsin });
  say(host, "The log opens one eye. @Tamsin, what do you do?", { narrator: true, waitForMentioned: true });
  const phone = await visitor(PHONE, ana);
  await open(phone, "/");
  await save(phone, "home");
  await open(phone, `/c/${campaignId}/journal/${sceneId}`);
  await expect(phone.getByText(/^\d new$/)).toBeHidden();
  await phone.evaluate(() => scrollTo(0, 94));
  await save(phone, "scene");
});

test("a player's fight", async ({ gm, visitor }) => {
  const phone = await visitor(PHONE, visitOf(gm).user);
  await skipBigMoments(phone);
  await beginSample(phone, "As a player");
  const scene = phone.url();
  await post(phone, "I follow the rope.");
  await expect(phone.getByRole("group", { name: "Revealed" }).last()).toBeVisible();
  await phone.getByRole("link", { name: "Heron Ford" }).last().click();
  await expect(button(phone, "The rope dam")).toBeVisible();
  await toTop(phone.getByRole("heading", { name: "Heron Ford" }), 16);
  await save(phone, "map");
  await open(phone, scene);
  await button(phone, "Pass").click();
  await choose(phone.locator("[data-battle]"), "Ready");
  await open(phone, await phone.locator("[data-battle] a[href*='/p/']").first().getAttribute("href"));
  await expect(choices(phone).getByRole("button", { name: /^Spark/ })).toBeEnabled();
  await save(phone, "turn");
  await choices(phone)
    .getByRole("button", { name: /^Spark/ })
    .click();
  await save(phone, "target");
  const end = phone.getByRole("region", { name: "The end" });
  const tap = (name) => button(choices(phone), name).and(phone.locator(":enabled:not([aria-disabled=true])"));
  await expect(async () => {
    const wanted = [
      /^Confirm$/,
      /^Wild /,
      /^(Spark|Tackle|Water Gun|Quick Attack)/,
      /^Shift/,
      /^(End turn|Send out)/,
    ].map(tap);
    for (const each of wanted)
      if ((await each.count()) > 0) {
        await each.first().click({ timeout: 2000 });
        break;
      }
    await expect(end).toBeVisible({ timeout: 300 });
  }).toPass({ timeout: 60_000, intervals: [100] });
  await expect(end.getByRole("heading").first()).toBeVisible();
  await phone.reload();
  await expect(end.getByRole("heading").first()).toBeVisible();
  await save(phone, "result");
});

test("a GM's place and scene", async ({ gm }) => {
  await gm.setViewportSize(LAPTOP);
  await beginSample(gm, "As the GM");
  await post(
    gm,
    "A wet furrow runs upstream through the reeds, @June, with very small footprints beside it.",
  );
  await expect(postSaying(gm, "boat hook")).toBeVisible();
  await gm.evaluate(() => scrollTo(0, 0));
  await save(gm, "scene-gm");
  await open(gm, await gm.getByRole("link", { name: "Heron Ford" }).first().getAttribute("href"));
  await gm.setViewportSize({ ...LAPTOP, height: 1000 });
  await toTop(gm.getByRole("heading", { name: "Heron Ford" }), 16);
  await save(gm, "place");
});

test("a battle and a sheet", async ({ gm, visitor }) => {
  const { href } = await openSample(gm, "Voltage");
  await choose(gm, "Start now");
  await choose(gm, "Aerial Ace", []);
  await choose(gm, "End turn");
  await expect(log(gm)).toContainText("uses Aerial Ace");
  await gm.reload();
  await expect(gm).toHaveTitle(/^\(1\)/);
  await save(gm, "battle");
  const phone = await visitor(PHONE, visitOf(gm).user);
  await phone.emulateMedia({ colorScheme: "dark" });
  await open(phone, `${href}/sheets`);
  await phone.getByRole("link", { name: /^Flicker/ }).click();
  await expect(phone.getByRole("heading", { name: "Flicker" })).toBeVisible();
  await phone.evaluate(() => scrollTo(0, 0));
  await save(phone, "sheet");
});

import { button, choices, expect, field, log, open, test } from "./support";
import { expectInReach, SMALL_PHONE } from "./support/touch";

const LAPTOP = { width: 1280, height: 720 };

const scrollers = (scope) =>
  scope.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
      .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.className),
  );

test("on a wide screen the board is the main thing, and number keys take a turn", async ({
  hall,
  visitor,
}) => {
  const { campaign, user, battleId } = hall.fullBattle("voltage", hall.user("Host"));
  campaign.send(campaign.gm, battleId, { type: "begin" });
  hall.playOthers(campaign, battleId, { skip: true });
  const ana = await visitor(LAPTOP, user);
  await open(ana, `/c/${campaign.id}/p/${battleId}`);
  const { width, height } = await ana.getByRole("region", { name: "Board" }).boundingBox();
  expect(width * height).toBeGreaterThan((LAPTOP.width * LAPTOP.height) / 2);
  await button(ana, "More").click();
  await expectInReach(button(choices(ana), /^Guard/));
  expect(await scrollers(choices(ana))).toEqual([]);
  await ana.keyboard.press("Escape");

  await field(ana, "Chat").pressSequentially("1");
  await expect(button(ana, "More")).toBeVisible();
  await field(ana, "Chat").blur();
  await button(choices(ana), /^Bubble/).dblclick();
  await expect(choices(ana)).toContainText("Tap one to do it");
  await ana.keyboard.press("Escape");
  await ana.keyboard.press("2");
  await expect(choices(ana)).toContainText("Tap one to do it");
  expect(await scrollers(choices(ana))).toEqual([]);
  await ana.keyboard.press("2");
  await expect(log(ana)).toContainText("Ana's monster uses Mud Shot on Wild Gloomtail");
  await expect(ana.locator("[aria-busy=true]")).toHaveCount(0);

  await expect(button(choices(ana), /^Shift/)).toBeVisible();
  await ana.keyboard.press("1");
  await ana.keyboard.press("2");
  await expect(ana.getByRole("group", { name: "Arena: Footpath" })).toContainText("Ana's monster");
});

test("a battle of forty pans to the one who acts, and to its targets", async ({ hall, visitor }) => {
  const user = hall.user("Host");
  const { campaign, procedureId } = hall.bigBattle("portal", 40, user);
  const gm = await visitor(SMALL_PHONE, user);
  await open(gm, `/c/${campaign.id}/p/${procedureId}`);
  const acting = gm.locator("[data-acting]");
  for (let turn = 0; turn < 3; turn++) {
    const name = await acting.getAttribute("aria-label");
    await expectInReach(acting, 44);
    await button(choices(gm), "Rest").click();
    await expect(acting).not.toHaveAttribute("aria-label", name);
  }
  await choices(gm).locator("[data-main]").first().tap();
  await expectInReach(acting, 44);
  await expectInReach(gm.locator("[data-lit]").first(), 44);
});

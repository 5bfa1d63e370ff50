import { button, choices, choose, expect, expectSound, open, shot, test } from "./support";
import { expectInReach, SMALL_PHONE } from "./support/touch";

const tokens = (page) => page.locator("[data-combatant]");
const mains = (page) => choices(page).locator("[data-main]");

async function asGm({ hall, visitor }, game, combatants, shape) {
  const user = hall.user("Host");
  const { campaign, procedureId } = hall.bigBattle(game, combatants, user, shape);
  const page = await visitor(SMALL_PHONE, user);
  await open(page, `/c/${campaign.id}/p/${procedureId}`);
  return page;
}

for (const game of ["spheres", "aspects"]) {
  test(`${game}: five sides are all in view on a small phone`, async ({ hall, visitor }) => {
    const page = await asGm({ hall, visitor }, game, 5, { sideCount: 5 });
    await shot(page, `${game}-five-sides`);
    await expect(tokens(page)).toHaveCount(5);
    await expectInReach(tokens(page), 44);
  });
}

for (const fields of [2, 3]) {
  test(`voltage: tokens can be tapped on ${fields} Fields of eight Arenas`, async ({ hall, visitor }) => {
    const arenas = [..."ABCDEFGH"].map((letter) => `Cave ${letter}`);
    const layout = {
      fields: ["Top", "Middle", "Bottom"].slice(0, fields).map((name) => ({ name, arenas })),
      closed: [],
    };
    const placements = [{ arena: "f1a1" }, { arena: "f1a8" }];
    const page = await asGm({ hall, visitor }, "voltage", 2, { layout, placements });
    await shot(page, `voltage-${fields}-fields`);
    await expectInReach(tokens(page), 40);
  });
}

test("a request for a take-back and a borrowed view each take one row from the board", async ({
  hall,
  visitor,
}) => {
  const host = hall.user("Host");
  const { campaign, user, battleId } = hall.fullBattle("voltage", host);
  campaign.send(campaign.gm, battleId, { type: "begin" });
  hall.playOthers(campaign, battleId, { skip: true });
  const gm = await visitor(SMALL_PHONE, host);
  await open(gm, `/c/${campaign.id}/p/${battleId}`);
  const height = async () => (await gm.getByRole("region", { name: "Board" }).boundingBox()).height;
  const whole = await height();

  await button(gm, "More").tap();
  await button(gm, /^Act for/).tap();
  await expectInReach(mains(gm), 44);
  await shot(gm, "acting-for");
  expect(whole - (await height())).toBeLessThan(56);
  await expectSound(gm);
  await button(gm, "GM's view").tap();

  campaign.send(user, battleId, { type: "pass" });
  const ana = await visitor(SMALL_PHONE, user);
  await open(ana, gm.url());
  await button(ana, "Say something").tap();
  await button(ana, "Ask for a take-back").tap();
  await expectInReach(button(gm, "Grant"), 44);
  await shot(gm, "take-back");
  expect(whole - (await height())).toBeLessThan(56);
  await expectInReach(tokens(gm));
});

test("spheres: a sealed stance can be changed while another still chooses", async ({ hall, visitor }) => {
  const { campaign, user, battleId } = hall.fullBattle("spheres", hall.user("Host"));
  campaign.send(campaign.gm, battleId, { type: "begin" });
  const ana = await visitor(SMALL_PHONE, user);
  await open(ana, `/c/${campaign.id}/p/${battleId}`);
  await shot(ana, "spheres-foes");
  const sealed = ana.getByText(/^Sealed: /);
  await mains(ana).first().tap();
  const first = await sealed.textContent();
  await shot(ana, "spheres-sealed");
  await expect(choices(ana)).toHaveAttribute("aria-busy", "false");
  await button(ana, "Change").tap();
  await mains(ana).nth(1).tap();
  await button(ana, "Confirm").tap();
  await expect(sealed).not.toHaveText(first);
  await expect(button(ana, "Change")).toBeVisible();
});

test("a tap can't land on a choice in the moment that it appears", async ({ hall, visitor }) => {
  const page = await asGm({ hall, visitor }, "portal", 2);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const acting = page.locator("[data-acting]");
  const name = await acting.getAttribute("aria-label");
  await button(choices(page), "Rest").tap();
  await expect(acting).not.toHaveAttribute("aria-label", name);
  await expect(button(choices(page), "Rest")).toHaveCSS("pointer-events", "none");
  await page.clock.resume();
  await expectInReach(button(choices(page), "Rest"), 44);
});

test("a form left open keeps its words, and says when the turn has come", async ({ hall, visitor }) => {
  const host = hall.user("Host");
  const { campaign, user, battleId } = hall.fullBattle("portal", host);
  campaign.send(campaign.gm, battleId, { type: "begin" });
  hall.playOthers(campaign, battleId, { skip: true });
  const ana = await visitor(SMALL_PHONE, user);
  await open(ana, `/c/${campaign.id}/p/${battleId}`);
  await button(choices(ana), "Rest").tap();
  await button(choices(ana), "Talk").tap();
  const words = choices(ana).getByRole("textbox");
  await words.fill("Stand down");
  await expect(choices(ana).getByRole("status")).toBeHidden();
  hall.playOthers(campaign, battleId, { skip: true });
  await ana.reload();
  await expect(choices(ana).getByRole("status")).toContainText("Your move");
  await expect(words).toHaveValue("Stand down");
  await expectInReach(button(ana, "Confirm"), 44);
  await shot(ana, "due");
});

test("aspects: the advantage that a pairing would be confirmed with is in view", async ({
  hall,
  visitor,
}) => {
  const gm = await asGm({ hall, visitor }, "aspects", 2);
  for (const words of ["Jumps", "Ducks"]) await choose(gm, "Declare", [["What does it do?", words]]);
  await button(choices(gm), /^Pair/).first().tap();
  await expectInReach(choices(gm).getByRole("button", { name: /^No advantage/, pressed: true }), 44);
  await shot(gm, "aspects-pair");
});

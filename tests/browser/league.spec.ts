import {
  button,
  choices,
  choose,
  expect,
  expectSound,
  field,
  log,
  open,
  openTab,
  PHONE,
  seedBattle,
  seedCampaign,
  shot,
  test,
} from "./support";
import { MOVABLE_CLOCK, skipAhead } from "./support/clock";
import { expectTouchable } from "./support/soundness";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");

async function inspect(page, name) {
  await shot(page, `league-${name}`);
  await expectSound(page);
}

function member(campaign, name, character, [hp, attack, defense, speed]) {
  const user = campaign.join(name);
  const data = {
    name: character,
    class: "free",
    points: { hp, attack, defense, speed },
    abilities: [],
    savings: 2,
  };
  return { user, sheetId: campaign.sheet(user, "character", data, { veteran: true }) };
}

test.describe("a league that runs itself", { tag: "@calendar" }, () => {
  test.use({ siteEnv: MOVABLE_CLOCK });

  test("a home-made ability, a challenge fought by two plans, and a result that confirms itself", async ({
    gm,
    visitor,
    site,
  }) => {
    const { campaign, href } = seedCampaign(gm, "Spheres", { digest: "on" });
    const [corin, bram] = [
      member(campaign, "Ana", "Corin", [3, 3, 2, 2]),
      member(campaign, "Ben", "Bram", [3, 3, 2, 1]),
    ];

    await open(gm, `${href}/g/abilities`);
    await button(gm, "New ability").click();
    await field(gm, "Name").fill("Barbs");
    await field(gm, "Add a part").selectOption("Take HP away");
    await field(gm, "When").selectOption("When an attack damages it");
    await field(gm, "HP a level").fill("0");
    await expect(group(gm, "Take HP away")).toContainText("HP a level runs from 1 to 1,000,000, not 0.");
    await field(gm, "HP a level").fill("15");
    await expect(group(gm, "Reads as")).toContainText(
      "When an attack damages it: the attacker loses 15 HP a level",
    );
    await button(dialog(gm), "Try it").click();
    await expect(group(gm, "Reads as")).toContainText("The computer played 400 battles", { timeout: 30_000 });
    await inspect(gm, "ability");
    await button(gm, "Save").click();
    await expect(button(gm, "Edit Barbs")).toBeVisible();

    await gm.setViewportSize(PHONE);
    await button(gm, "Set penalties").click();
    await button(gm, "Add a penalty").click();
    await inspect(gm, "marks");
    await button(gm, "Save").click();
    await expect(dialog(gm)).toBeHidden();
    await expect(gm.getByText("Its Attack is 20% lower.")).toBeVisible();

    await open(gm, `${href}/settings`);
    await field(gm, "Hours until a result confirms itself").fill("24");
    await button(gm, "Save house rules").click();
    await expect(gm.getByText("House rules saved.")).toBeVisible();
    await open(gm, "/account");
    await button(gm, "Sign out").first().click();
    await gm.waitForURL(/sign-in/);

    const [ana, ben] = [await visitor(PHONE, corin.user), await visitor(undefined, bram.user)];
    await open(ana, `${href}/sheets/${corin.sheetId}`);
    await button(ana, /^Barbs/).click();
    await button(ana, "Buy for 2 points").click();
    await expect(ana.getByRole("article").getByText("Barbs 1", { exact: true })).toBeVisible();
    await openTab(ana, "League");
    await button(ana, "Issue a challenge").click();
    await button(dialog(ana), /^Bram/).click();
    await button(ana, "Send the challenge").click();
    await ana.waitForURL(/\/p\//);
    await open(ben, `${href}/g/league`);
    await shot(ben, "league-answer");
    await choose(ben, "Accept and fight", [["Bid", 1]]);
    await button(ana, /^End the bidding/).click();
    for (const page of [ana, ben]) await expect(page.getByRole("region", { name: "Board" })).toBeVisible();

    await shot(ana, "league-turn");
    await button(ana, "Standing orders").click();
    await button(choices(ana), "Normal").click();
    await button(ana, "If health is low…").click();
    await button(group(ana, "If the health of"), "Bram").click();
    await shot(ana, "league-condition");
    await button(group(ana, "then"), "Strong").click();
    await expectTouchable(ana);
    await inspect(ana, "orders");
    await button(ana, "Leave orders").click();
    await expect(button(ana, /^Standing orders/)).toContainText(
      "Corin: Normal every turn. If Bram is under a third health: Strong. For 20 rounds.",
    );
    await shot(ana, "league-waiting");
    await expect(group(ben, "Corin")).toContainText("Has chosen");
    expect(await ben.content()).not.toContain("every turn");

    await button(ben, "Standing orders").click();
    await button(choices(ben), "Normal").click();
    await shot(ben, "league-orders-wide");
    await button(ben, "Leave orders").click();
    for (const page of [ana, ben]) {
      await expect(page.getByRole("region", { name: "The end" })).toContainText("Corin", { timeout: 15_000 });
      await expect(log(page)).toContainText("Bram loses 15 HP to Corin's Barbs.");
    }
    await expect(choices(ben).getByRole("status")).toContainText("The result confirms itself");
    await expect(button(ben, /^Object/)).toBeVisible();
    await inspect(ana, "result");
    await button(ana, /Open the recap$/).click();
    await expect(dialog(ana)).toContainText(/10 damage. \(\d+ times\).*Bram faints/);
    await shot(ana, "league-recap");
    await button(dialog(ana), "Close").first().click();

    skipAhead(site, 1.1);
    await expect(button(ben, /^Rematch/)).toBeVisible({ timeout: 30_000 });
    await shot(ana, "league-confirmed");
    await button(ben, /^Rematch/).click();
    await expect(ben.getByRole("heading", { name: "Bram against Corin" })).toBeVisible();
    await expect(button(ana, /^Waiting for you: Bram against Corin/)).toBeVisible();

    await openTab(ben, "League");
    await expect(ben.getByRole("link", { name: /^Corin beat Bram/ })).toContainText("Corin +2, Bram +1");
    await expect(ben.getByText("You against them: 0 won, 1 lost")).toBeVisible();
    await inspect(ben, "league");
    await open(ana, `${href}/g/league`);
    await shot(ana, "league-phone");
    await ana.getByRole("link", { name: "Corin", exact: true }).click();
    await expect(ana.getByRole("img", { name: "Corin's points went from 12 to 14." })).toBeVisible();
    await inspect(ana, "history");

    skipAhead(site, 8.2);
    // The rematch goes unanswered, and its challenger is taken to the result.
    await expect(log(ben)).toContainText("Corin has lost automatically.", { timeout: 30_000 });
    await open(ben, `${href}/g/league`);
    await expect(ben.getByRole("heading", { name: "The weekly digest" })).toBeVisible();
    await shot(ben, "league-digest");
  });
});

test("standing orders with a target, on a phone, stop after their last step and say so", async ({
  gm,
  visitor,
}) => {
  const { battle, players } = seedBattle(gm, "Voltage");
  const pages = [await visitor(PHONE, players[0].user), await visitor(PHONE, players[1].user)];
  for (const page of pages) {
    await open(page, battle);
    await button(choices(page), "More").click();
    await button(page, "Standing orders").click();
    await button(choices(page), "Watch").click();
    await button(choices(page), /^Weaknesses/).click();
    await shot(page, "league-voltage-fields");
    await button(page, "Add it").click();
    await button(page, "Call me").click();
    await button(page, "Leave orders").click();
    await expect(button(page, "Leave orders")).toBeHidden();
  }
  await expect(log(pages[0])).toContainText("Round 2");
  const stopped = (page) => page.getByText(/Your standing orders have stopped. .* has taken its last step/);
  await expect
    .poll(async () => (await stopped(pages[0]).count()) + (await stopped(pages[1]).count()))
    .toBe(1);
  for (const [index, page] of pages.entries()) await shot(page, `league-voltage-${index}`);
});

test("a post in a scene is sent in for writing points", async ({ gm, visitor }) => {
  const { campaign, href } = seedCampaign(gm, "Spheres");
  const { user } = member(campaign, "Ana", "Corin", [3, 3, 2, 2]);
  const sceneId = campaign.scene("scene", "The ford");
  const ana = await visitor(PHONE, user);
  await open(ana, `${href}/journal/${sceneId}`);
  await field(ana, "Your post").fill("Water ran out. ".repeat(220));
  await button(ana, "Post").click();
  await button(ana, "Post menu").click();
  await expect(button(ana, "Send in for half a point")).toBeVisible();
  await shot(ana, "league-post");
  await button(ana, "Send in for half a point").click();
  await expect(ana.getByText("Your post is with the referee.")).toBeVisible();
  await open(gm, `${href}/g/stories`);
  await button(gm, /^Approve Pays/).click();
  await expect(gm.getByText("Earned half a point")).toBeVisible();
});

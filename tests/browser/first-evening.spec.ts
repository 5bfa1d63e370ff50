import { findGame } from "@/lib/rules/registry";
import {
  button,
  choices,
  choose,
  expect,
  expectSound,
  field,
  GAMES,
  newCampaign,
  open,
  test,
  WIDE,
} from "./support";
import { visitOf } from "./support/fixtures";
import { expectTouchable } from "./support/soundness";
import { post, postSaying } from "./support/story";
import { SMALL_PHONE } from "./support/touch";

const view = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/evening-${name}.png` });
const hint = (page) => page.getByRole("complementary", { name: "Hint" });
const battleOn = (page) => page.locator("[data-battle]");
const link = (scope, name) => scope.getByRole("link", { name });

async function begin(page, game, part) {
  await open(page, "/");
  await button(page, `Try a sample: ${game}`).click();
  await view(page, "dialog");
  await button(page, new RegExp(`^${part}`)).click();
  await expect(hint(page)).toBeVisible();
}

for (const game of GAMES)
  test(`${game}: four taps lead a newcomer on a phone into the sample's fight`, async ({ gm, visitor }) => {
    const { narrator, place } = findGame(game.toLowerCase()).adventure;
    const phone = await visitor(SMALL_PHONE, visitOf(gm).user);
    await begin(phone, game, "As a player");
    await expect(link(phone, place.title)).toBeInViewport();
    await expect(hint(phone)).toBeInViewport();
    await view(phone, `${game}-arrival`);
    await button(phone, "Pass").tap();
    await expect(phone.getByRole("group", { name: "Revealed" }).last()).toContainText(place.secret);
    await expect(hint(phone)).toContainText("2 of 4");
    await button(phone, "Pass").tap();
    await expect(postSaying(phone, narrator.attack)).toBeAttached();
    await expect(battleOn(phone)).toBeInViewport({ ratio: 0.5 });
    await expect(choices(battleOn(phone)).getByRole("button", { disabled: false }).first()).toBeVisible();
    const tokens = battleOn(phone).getByRole("button", { name: /^About / });
    await expect(tokens.first()).toBeVisible();
    await view(phone, `${game}-fight`);
    for (const size of [SMALL_PHONE, WIDE]) {
      await phone.setViewportSize(size);
      for (const token of await tokens.all()) expect((await token.boundingBox()).width).toBeGreaterThan(40);
    }
    await view(phone, `${game}-fight-wide`);
  });

test("a player writes, sees the map, fights the computer to an ending, and takes the GM's chair", async ({
  gm,
  visitor,
}) => {
  const { narrator } = findGame("voltage").adventure;
  const phone = await visitor(SMALL_PHONE, visitOf(gm).user);
  await begin(phone, "Voltage", "As a player");
  await expectSound(phone);
  await expectTouchable(phone);
  await post(phone, "I follow the rope. [[2d6]]");
  await expect(postSaying(phone, narrator.discovery)).toBeInViewport();
  await expect(hint(phone)).toContainText("2 of 4");
  await view(phone, "answered");
  await link(hint(phone), "Open Heron Ford").tap();
  await expect(button(phone, "The rope dam")).toBeVisible();
  await view(phone, "map");
  await link(hint(phone), "Go to the scene").tap();
  await post(phone, "“We only want the rope back.”");
  await choose(battleOn(phone), "Ready");
  await choose(battleOn(phone), "Concede", []);
  await expect(postSaying(phone, narrator.lost)).toBeInViewport();
  await expect(phone.getByRole("group", { name: /^Recap/ })).toBeInViewport({ ratio: 0.9 });
  await expect(hint(phone)).toContainText("4 of 4");
  await view(phone, "end");
  await button(phone, "Hide the hints").tap();
  await expect(hint(phone)).toBeHidden();
  await link(phone.getByRole("navigation", { name: "Campaign" }), "Play").tap();
  await button(phone, "Show the hints").tap();
  await expect(hint(phone)).toBeVisible();
  await view(phone, "front");
  await button(phone, "Take the GM's chair").tap();
  await button(phone, "Become the GM").tap();
  await expect(field(phone, "Invite link")).toHaveValue(/join/);
  await expect(hint(phone)).toBeHidden();
});

test("a GM is led from a post through a secret to a fight, with the computer for a player", async ({
  gm,
}) => {
  const { hero, place } = findGame("soakmod").adventure;
  await begin(gm, "Soakmod", "As the GM");
  await view(gm, "gm-arrival");
  await post(gm, "It is loudest uphill, @Noor.");
  await expect(postSaying(gm, "She holds the radio")).toBeVisible();
  await link(hint(gm), "Open Signal Ridge").click();
  await expect(gm.getByRole("group", { name: "Secret" })).toBeInViewport();
  await expect(hint(gm)).toBeInViewport();
  await view(gm, "gm-place");
  await button(gm.getByRole("group", { name: "Secret" }), "Reveal to all").click();
  await expect(hint(gm)).toContainText("Start the fight");
  await expectSound(gm);
  await link(hint(gm), "Go to the scene").click();
  await expect(gm.getByRole("group", { name: "Revealed" })).toContainText(place.secret);
  await button(gm, "Start").click();
  await expect(hint(gm)).toContainText("You play the foes");
  await expect(choices(battleOn(gm))).toContainText(/Relay Wasp|Cable Crawler/);
  await view(gm, "gm-fight");
  await choose(battleOn(gm), "Concede", []);
  await choose(battleOn(gm), "Confirm", []);
  await expect(postSaying(gm, hero.won)).toBeVisible();
  await view(gm, "gm-end");
  await link(hint(gm), "Pick what comes next").click();
  await expect(button(gm, "New campaign: Soakmod")).toBeInViewport();
});

test("a new campaign lists its first steps until they are hidden", async ({ gm }) => {
  await gm.setViewportSize(SMALL_PHONE);
  const { href } = await newCampaign(gm, "Portal");
  await view(gm, "first-steps");
  await link(gm, /Prepare a place/).click();
  await field(gm, "Title").fill("The harbour");
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("heading", { name: "The harbour" })).toBeVisible();
  await open(gm, href);
  await expect(
    gm.getByRole("listitem").filter({ hasText: "Prepare a place" }).getByLabel("Done"),
  ).toBeVisible();
  await button(gm, "Hide the list").click();
  await expect(gm.getByRole("heading", { name: "First steps" })).toBeHidden();
  await expect(field(gm, "Invite link")).toHaveValue(/join/);
});

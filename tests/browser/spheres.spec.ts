import { readFileSync } from "node:fs";
import {
  approve,
  button,
  choices,
  choose,
  expect,
  expectDetails,
  expectSound,
  field,
  handIn,
  joinAs,
  log,
  newCampaign,
  openTab,
  PHONE,
  seedSample,
  shot,
  test,
} from "./support";
import { MOVABLE_CLOCK, skipAhead } from "./support/clock";

const group = (page, name) => page.getByRole("group", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");

async function inspect(page, name) {
  await shot(page, `spheres-${name}`);
  await expectSound(page);
}

async function spend(page, name, spread) {
  await field(page, "Name").fill(name);
  for (const [attribute, bought] of Object.entries(spread))
    await field(page, `${attribute} points`).fill(String(bought));
}

test("a challenge in Spheres: bidding, a Counter, a Burn-Out, a kill, absorption and the Pool", async ({
  gm,
  visitor,
}) => {
  const { href, invite } = await newCampaign(gm, "Spheres");
  const [ana, ben] = [await visitor(PHONE), await visitor()];
  await joinAs(ana, invite, "Ana");
  await button(ana, /^Hunter/).click();
  await spend(ana, "Corin", { HP: 2, Attack: 9, Speed: 2 });
  await expect(ana.getByText("This costs 13 points, but a new player starts with 10.").first()).toBeVisible();
  await field(ana, "Attack points").fill("6");
  await inspect(ana, "builder");
  const corin = await handIn(ana);
  await approve(gm, "Corin");

  await joinAs(ben, invite, "Ben");
  await field(ben, "Name").fill("Ilse");
  await handIn(ben);
  await approve(gm, "Ilse");
  await button(ben, "Build a monster").click();
  await ben.waitForURL(/edit$/);
  await spend(ben, "Wick", { HP: 4, Attack: 3, Defense: 2, Speed: 1 });
  await handIn(ben);
  await approve(gm, "Wick");

  await openTab(ana, "League");
  await button(ana, "Issue a challenge").click();
  await button(dialog(ana), /^Ilse/).click();
  await field(ana, "Opening bid").fill("6");
  await button(ana, "Send the challenge").click();
  await expect(dialog(ana).getByRole("alert")).toContainText("Corin has 5 Challenge Points and can't bid 6.");
  await field(ana, "Opening bid").fill("1");
  await inspect(ana, "challenge");
  await button(ana, "Send the challenge").click();
  await ana.waitForURL(/\/p\//);
  await ben.goto(ana.url());
  await choose(ben, "Answer with a bid", [["Bid", 1]]);
  await choose(ana, "Raise", [["Bid", 2]]);
  await expect(ana.getByText("Guts × 2 so far")).toBeVisible();
  await inspect(ana, "bidding");
  await choose(ben, "End the bidding");
  await choose(ben, "Fight");
  for (const page of [ana, ben]) {
    await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
  }
  await gm.goto(ana.url());

  await choose(ana, "Announce a kill", ["Wick"]);
  await choose(ana, "Normal");
  await expect(group(ben, "Corin")).toContainText("Has chosen");
  await expect(ana.getByText("Normal attack on Wick")).toBeVisible();
  await expect(ben.getByText("Normal attack on Wick")).toHaveCount(0);
  await expect(button(ben, /^Counter Normal/)).toContainText("deal 148 / take 0");
  await inspect(ben, "battle");
  await button(ben, /^Counter Normal/).click();
  await button(ben, "Confirm").click();
  await expect(log(ana)).toContainText("Corin takes its own attack: 120 damage.");

  await choose(ana, "Burn-Out", ["Evolution"]);
  await inspect(ana, "battle-phone");
  await choose(ana, "Evolution");
  await choose(ben, "Strong");
  await expect(log(ben)).toContainText("Corin evolves to stage 1");
  for (const page of [ana, ben]) await choose(page, "Strong");
  await expectDetails(ben, "Wick", "−70 / 400");
  for (const page of [ana, ben]) await choose(page, "Strong");
  await expect(log(ben)).toContainText("Wick is beaten to −400 HP, and is killed.");

  await choose(ana, "Absorb the Sphere");
  const spoils = gm.getByRole("region", { name: "The end" }).getByRole("listitem", { name: "Corin" });
  await expect(spoils).toContainText("+10 points from Wick's Sphere");
  await expect(spoils).toContainText("+2 points");
  await inspect(gm, "result");
  await choose(gm, "Confirm the result", []);

  await ana.goto(corin);
  await expect(ana.getByText(/Burn-Out \(Evolution\) in/)).toBeVisible();
  await expect(ana.getByText(/Absorbed Wick in/)).toBeVisible();
  await field(ana, "Points").fill("12");
  await button(ana, "Buy for 12 points").click();
  await expect(ana.getByText("Hunter · 22 TP · 2 Marks")).toBeVisible();
  await inspect(ana, "sheet");

  await ben.goto(`${href}/g/pool`);
  await expect(group(ben, "The Pool today")).toContainText(/Total\s*22/);
  await expect(ben.getByText("Wick was killed")).toBeVisible();
  await inspect(ben, "pool");
  const [download] = await Promise.all([
    ben.waitForEvent("download"),
    ben.getByRole("link", { name: "Download CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/Wick was killed.*Free points.*10/);
});

test("a referee's week in the Spheres sample, on a phone: a story, the catalogue, the Pool and a tournament", async ({
  gm,
}) => {
  const { href } = seedSample(gm, "Spheres");
  await gm.setViewportSize(PHONE);
  await gm.goto(`${href}/g/stories`);
  await field(gm, "Title").fill("The lock");
  await field(gm, "Story").fill("Water ran out. ".repeat(220));
  await gm.reload();
  await expect(gm.getByText("660 words")).toBeVisible();
  await button(gm, "Send to the referee").click();
  await expect(gm.getByText("660 words: worth half a point")).toBeVisible();
  await inspect(gm, "stories");
  await gm.goto(href);
  await choose(group(gm, "“The lock”, by Host"), "Approve and post");
  await openTab(gm, "Stories");
  await expect(gm.getByText("Ilse has half a point waiting for its pair.")).toBeVisible();

  await openTab(gm, "Abilities");
  await button(gm, "Edit Heal").click();
  await field(gm, "HP a level").fill("75");
  await button(gm, "Save").click();
  await expect(dialog(gm)).toBeHidden();
  await expect(gm.getByText(/regains 75 HP a level/)).toBeVisible();
  await inspect(gm, "abilities");

  await openTab(gm, "NPC Pool");
  await button(gm, "Grant free points").click();
  await button(dialog(gm), /^The Hollow Queen/).click();
  await field(dialog(gm), "Cause").fill("She stirs");
  await button(dialog(gm), "Grant").click();
  await expect(gm.getByText("holding 19 (1 unspent)")).toBeVisible();
  await inspect(gm, "pool-phone");

  await openTab(gm, "Tournament");
  for (const name of ["Ilse", "Corin", "Glimwing"]) {
    await button(gm, `Sign up ${name}`).click();
    await expect(button(gm, `Withdraw ${name}`)).toBeVisible();
  }
  await button(gm, "Draw it now").click();
  await button(dialog(gm), "Draw").click();
  await expect(gm.getByText("Bye", { exact: true })).toBeVisible();
  await expect(button(gm, "Start the match")).toBeVisible();
  await inspect(gm, "tournament");

  await openTab(gm, "League");
  await expect(gm.getByText("Yours: 3 Challenge Points")).toBeVisible();
  await inspect(gm, "league");
});

test("a veteran Tamer moves in and borrows a monster, and a Monster of the Day protects a Pool NPC", async ({
  gm,
}) => {
  const { href } = seedSample(gm, "Spheres");
  await gm.setViewportSize(PHONE);
  await gm.goto(`${href}/sheets`);
  await button(gm, "Enter a player's sheet").click();
  await button(gm, "Open the builder").click();
  await gm.waitForURL(/edit$/);
  await field(gm, "Name").fill("Tove");
  await field(gm, "Caste").selectOption("Bishop");
  await field(gm, "Stored points").fill("7");
  await button(gm, "Add Sphere Marks").click();
  await field(gm, "Cause 1").fill("The siege");
  await handIn(gm);
  await expect(gm.getByText("Tamer · Bishop · 1 Mark")).toBeVisible();
  await inspect(gm, "veteran");
  await button(gm, "Ask to join").click();
  await expect(gm.getByText("You have asked.")).toBeVisible();
  await gm.goto(href);
  await choose(group(gm, "Tove asks to join Ilse"), "Welcome them");
  await openTab(gm, "League");
  await gm.getByRole("link", { name: "Ilse", exact: true }).click();
  await gm.getByRole("link", { name: "Its sheet" }).click();
  await button(gm, "Lend Cindermaw").click();
  await expect(button(gm, "Take back Cindermaw")).toBeVisible();

  await openTab(gm, "League");
  await button(gm, "Issue a challenge").click();
  await field(gm, "Challenger").selectOption("Glimwing");
  for (const name of [/^The Hollow Queen/, /^Scrap Soldier/])
    await button(group(dialog(gm), "Opponents"), name).click();
  await button(gm, "Send the challenge").click();
  await gm.waitForURL(/\/p\//);
  await choose(gm, "Approve");
  await choose(gm, "Bid nothing", []);
  await choose(gm, "Fight");
  await expect(choices(gm).getByRole("status")).toContainText("Glimwing");
  await expect(button(choices(gm), /^Strong/)).toHaveCount(1);
  await expect(button(gm, /^1 of 3. Next: .*The Hollow Queen/)).toBeVisible();
  await choose(gm, "Normal", ["The Hollow Queen"]);
  await choose(gm, "Strong");
  await inspect(gm, "teams");
  await choose(gm, "Protect", ["The Hollow Queen", "Glimwing"]);
  await expect(log(gm)).toContainText("Scrap Soldier takes the hit for The Hollow Queen.");
});

test.describe("as the days pass", { tag: "@calendar" }, () => {
  test.use({ siteEnv: MOVABLE_CLOCK });

  test("a final is forfeited, its prize becomes an NPC, a Hunter dies, and the week resets", async ({
    gm,
    visitor,
    site,
  }) => {
    const { href, invite } = await newCampaign(gm, "Spheres");
    const [ana, ben] = [await visitor(PHONE), await visitor()];
    for (const [page, player, name, spread] of [
      [ana, "Ana", "Corin", { HP: 1, Attack: 9 }],
      [ben, "Ben", "Bram", { HP: 1, Speed: 9 }],
    ]) {
      await joinAs(page, invite, player);
      await button(page, /^Hunter/).click();
      await spend(page, name, spread);
      await handIn(page);
      await approve(gm, name);
      await openTab(page, "Tournament");
      await button(page, `Sign up ${name}`).click();
      await expect(button(page, `Withdraw ${name}`)).toBeVisible();
    }
    await openTab(gm, "Tournament");
    await button(gm, "Draw it now").click();
    await button(dialog(gm), "Draw").click();
    await button(ana, "Start the match").click();
    await ana.waitForURL(/\/p\//);
    await gm.goto(ana.url());
    await choose(ana, "Normal");

    skipAhead(site, 4.1);
    await expect(log(ana)).toContainText("time has run out: an automatic loss.");
    await inspect(ana, "forfeit");
    await choose(gm, "Confirm the result", []);
    await openTab(ana, "Tournament");
    await expect(ana.getByText("Corin won 20 points")).toBeVisible();
    await shot(ana, "spheres-champion");
    await openTab(ana, "NPC Pool");
    await button(ana, "Build an NPC from my 20 points").click();
    await ana.waitForURL(/edit$/);
    await spend(ana, "Gloam", { HP: 10, Attack: 10 });
    await shot(ana, "spheres-claim");
    await handIn(ana);
    await gm.goto(href);
    await approve(gm, "Gloam");
    await openTab(ana, "NPC Pool");
    await expect(ana.getByText("Controls Gloam, holding 20")).toBeVisible();

    await openTab(ben, "League");
    await button(ben, "Issue a challenge").click();
    await button(dialog(ben), /^Corin/).click();
    await field(ben, "Opening bid").fill("1");
    await button(ben, "Send the challenge").click();
    await ben.waitForURL(/\/p\//);
    await ana.goto(ben.url());
    await choose(ana, "Bid nothing", []);
    await choose(ana, "Fight");
    for (const page of [ana, ben]) {
      await expect(page.getByRole("region", { name: "Board" })).toBeVisible();
    }
    await gm.goto(ana.url());
    await choose(ana, "Announce a kill", ["Bram"]);
    for (const page of [ana, ben]) await choose(page, "Strong");
    await expectDetails(ana, "Bram", "−80 / 100");
    for (const page of [ana, ben]) await choose(page, "Strong");
    await expect(log(ana)).toContainText("Bram is beaten to −100 HP, and is killed.");
    await choose(ana, "Leave the Sphere");
    await expect(gm.getByText("Bram is dead, and its player starts over.")).toBeVisible();
    await choose(gm, "Confirm the result", []);
    await openTab(ben, "League");
    await expect(button(ben, "Build a new character")).toBeVisible();
    await inspect(ben, "start-over");

    await openTab(ben, "Ledger");
    await ben.getByRole("link", { name: "Challenge Points", exact: true }).first().click();
    await expect(ben.getByText(/^Bid /)).toBeVisible();
    await expect(ben.getByText("Weekly reset")).toHaveCount(0);
    skipAhead(site, 11.2);
    await expect(ben.getByText("Weekly reset").first()).toBeVisible();
    await shot(ben, "spheres-reset");
  });
});

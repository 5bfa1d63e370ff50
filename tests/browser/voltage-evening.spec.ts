import {
  addToSide,
  approve,
  button,
  choices,
  choose,
  expect,
  field,
  handIn,
  joinAs,
  log,
  newCampaign,
  openTab,
  PHONE,
  randomBuild,
  test,
} from "./support";
import { dialog, fill, group, inspect, quickPokemon, submit, wildPokemon } from "./voltage/steps";

const wagerCard = (page, attempt) => group(page, `Noémie's wager: ${attempt}`);
const balance = (page, text) => expect(page.getByRole("link", { name: text, exact: true })).toBeVisible();

async function wager(page, attempt, stake, tick = async () => {}) {
  await button(page, "Make a wager").click();
  await fill(dialog(page), { "The attempt": attempt, "Your secret stake": stake });
  await tick();
  await submit(page, "Seal the stake");
}

const answer = (gm, attempt, stake) =>
  choose(wagerCard(gm, attempt), "Stake and reveal", [["The GM's stake", stake]]);

test("an evening of Voltage: wagers, a battle, a capture, Downtime, and the ledger at the end", async ({
  gm,
  visitor,
}) => {
  const { invite } = await newCampaign(gm, "Voltage");
  const ana = await visitor(PHONE);
  await joinAs(ana, invite, "Ana");
  await randomBuild(ana, "Noémie");
  await fill(ana, { Item: "Lantern", Quality: "Patient" });
  const noemie = await handIn(ana);
  await approve(gm, "Noémie");
  await button(ana, "New Pokémon").click();
  const wick = await quickPokemon(ana, "Wick", "Litwick", [6, 1, 2, 2, 4, 2]);
  await approve(gm, "Wick");
  const wild = await wildPokemon(gm, "Sprout", "Oddish", [4, 4, 4, 1, 1, 2]);
  await openTab(gm, "Dashboard");
  await ana.goto(noemie);

  await test.step("a success, with a bonus struck, paid by a sacrifice", async () => {
    await wager(ana, "Cross the gorge", 1, async () => {
      for (const bonus of ["Lantern", "Patient"]) await button(dialog(ana), bonus).click();
      await inspect(ana, "wager-form");
    });
    const [hers, his] = [ana, gm].map((page) => wagerCard(page, "Cross the gorge"));
    await expect(hers).toContainText("you staked 1");
    await expect(his).toContainText("Sealed");
    await expect(his).not.toContainText("staked 1");
    await inspect(gm, "dashboard");
    await choose(his, "Strike bonuses", ["Patient"]);
    await choose(hers, "Stake again", [["Your secret stake", 2]]);
    await answer(gm, "Cross the gorge", 2);
    await expect(hers).toContainText("2 + 1 = 3 beats 2");
    await inspect(ana, "reveal");
    await choose(hers, "Sacrifice instead", ["Destroy Lantern"]);
    await expect(ana.getByRole("article")).toContainText("Lantern destroyed");
    await balance(ana, "Voltage 5");
  });

  await test.step("a tie costs the stake", async () => {
    await wager(ana, "Bluff the guard", 2);
    await answer(gm, "Bluff the guard", 2);
    await expect(wagerCard(ana, "Bluff the guard")).toContainText("2 + 0 = 2 ties 2");
    await balance(ana, "Voltage 3");
  });

  await test.step("a failure pays 1, and does damage", async () => {
    await wager(ana, "Outrun the storm", 1);
    await answer(gm, "Outrun the storm", 4);
    await choose(wagerCard(gm, "Outrun the storm"), "Damage Noémie", ["Disable Patient"]);
    await expect(ana.getByRole("article")).toContainText("Patient disabled");
    await balance(ana, "Voltage 4");
  });

  await test.step("a battle, with a plot wager in the middle", async () => {
    await gm.getByRole("link", { name: "New battle" }).click();
    await addToSide(gm, 1, "Wick");
    await addToSide(gm, 2, "Sprout");
    await gm.getByLabel("Quick start").uncheck();
    await button(gm, "Open the battle").click();
    await choose(gm, "Start now");
    await ana.goto(gm.url());
    await button(ana, "Say something").click();
    await wager(ana, "The grass catches fire", 1, () => dialog(ana).getByRole("checkbox").check());
    await button(gm, /^Waiting for you/).click();
    await expect(choices(wagerCard(gm, "The grass catches fire"))).toBeFocused();
    await answer(gm, "The grass catches fire", 0);
    await choose(gm, "Set a stat", [
      "Sprout",
      "HP",
      ["New value", 3],
      "Noémie's wager",
      ["Reason", "Scorched"],
    ]);
    await expect(log(ana)).toContainText("won by Noémie's wager “The grass catches fire”");
    await button(ana, "Close the log").click();
    await choose(ana, "Ember", []);
    await expect(log(gm)).toContainText("Sprout faints");
    await choose(gm, "Confirm the result", [["Experience for Wick", 2]]);
  });

  await test.step("a capture and a Level", async () => {
    await gm.goto(wild);
    await button(gm, "Capture").click();
    await fill(dialog(gm), { Level: 7 });
    await button(dialog(gm), /^Unfriendly/).click();
    await submit(gm, "Hand it over");
    await expect(gm.getByRole("article")).toContainText("Level 7 Oddish");
    await button(gm, "Level up or evolve").click();
    await dialog(gm).getByText("Evolution").click();
    await button(gm, "Evolve into Gloom").click();
    await inspect(gm, "level");
    await submit(gm, "Award it");
    await ana.goto(noemie);
    await expect(ana.getByRole("link", { name: /Sprout/ })).toContainText("Level 8 Gloom · Unfriendly");
  });

  await test.step("Downtime, and an upgrade paid in Experience and Voltage", async () => {
    await openTab(gm, "Dashboard");
    await button(gm, "Open Downtime").click();
    await submit(gm, "Begin");
    await ana.goto(wick);
    await button(ana, /^HP 6 → 8/).click();
    await button(ana, "Pay 2 Experience and 2 Voltage").click();
    await expect(dialog(ana).getByRole("alert")).toContainText("Write a post about the training.");
    await field(ana, "Training post").fill("Wick stays lit through a whole night of rain.");
    await submit(ana, "Pay 2 Experience and 2 Voltage");
    await expect(group(ana, "Stats")).toContainText("HP 8 / 8");
    await balance(ana, "Experience 0");
    await inspect(ana, "shop");
  });

  await test.step("a wager in a scene, won on a Trait alone, costs nothing", async () => {
    await openTab(ana, "Journal");
    await ana.waitForURL(/\/journal$/);
    await ana.getByRole("link", { name: /^Training/ }).click();
    await expect(ana.getByText("a whole night of rain")).toBeVisible();
    await wager(ana, "Find dry wood", 0, () =>
      button(group(dialog(ana), /applies directly/), /./)
        .first()
        .click(),
    );
    await answer(gm, "Find dry wood", 0);
    await expect(wagerCard(ana, "Find dry wood")).toContainText("no stake to pay for");
  });

  await ana.goto(noemie);
  await ana.getByRole("link", { name: "Voltage 1" }).click();
  await expect(ana.locator("section", { hasText: "Noémie: 1 Voltage" }).getByRole("listitem")).toHaveText([
    /^Wick: HP 6 → 8.*−2$/,
    /^Won wager: The grass catches fire.*−1$/,
    /^Lost wager: Outrun the storm.*\+1$/,
    /^Tied wager: Bluff the guard.*−2$/,
    /^A new Trainer's Voltage.*\+5$/,
  ]);
  await expect(ana.getByRole("link", { name: "The GM's stockpile 7" })).toBeVisible();
});

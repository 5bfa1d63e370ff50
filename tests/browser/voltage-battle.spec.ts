import {
  addToSide,
  approve,
  button,
  choices,
  choose,
  everyChoice,
  expect,
  expectDetails,
  field,
  handIn,
  joinAs,
  log,
  newCampaign,
  openSample,
  openTab,
  PHONE,
  test,
} from "./support";
import {
  drag,
  fill,
  group,
  inspect,
  pickSpecies,
  setStats,
  submit,
  token,
  wildPokemon,
} from "./voltage/steps";

async function buildTrainer(page) {
  await fill(page, { Name: "Noémie", Goal: "Chart the caves", Belief: "Slow is sure", Fear: "Deep water" });
  const [major, minor] = [group(page, "Major Trait"), group(page, "Minor Trait 1")];
  await fill(major, {
    "Major Trait": "Caver",
    "Action 1": "climbing",
    "Action 2": "crawling",
    "Action 3": "rope",
  });
  await fill(minor, { "Minor Trait 1": "Cook", Action: "camp meals", Rank: 2 });
  await expect(page.getByText("add up to 4 ranks, and these to 5").first()).toBeVisible();
  await button(minor, "Less: Rank").click();
  await fill(page, { Item: "Brass lantern" });
  await inspect(page, "trainer-builder");
  await handIn(page);
}

async function buildPokemon(page) {
  await button(page, "Next: build your Pokémon").click();
  await expect(page.getByRole("link", { name: /^\d+ left to do/ })).toBeVisible();
  await expect(field(page, "Name")).toHaveAttribute("aria-invalid", "false");
  await button(page, "Submit to the GM").click();
  await expect(field(page, "Name")).toHaveAttribute("aria-invalid", "true");
  await pickSpecies(page, "litw", "Litwick");
  await expect(field(page.getByRole("group", { name: "Move 2" }), "Move 2")).toHaveValue("Ember");
  await button(group(page, "Resistances"), "Bug").click();
  await expect(page.getByText("it needs 7 Resistances, and has 6").first()).toBeVisible();
  await button(group(page, "Resistances"), "Bug").click();
  await setStats(page, [6, 1, 2, 2, 4, 2]);
  await button(page, "Flash").click();
  await fill(page, { Name: "Wick", Demeanor: "Shy", Need: "A bedtime story", Quirk: "Hums in the rain" });
  await expect(page.getByText("No problems")).toBeVisible();
  await inspect(page, "pokemon-builder");
  await handIn(page);
  await inspect(page, "pokemon-sheet");
}

async function setUp(gm) {
  await gm.getByRole("link", { name: "New battle" }).click();
  await button(gm, "Riverside").click();
  await field(group(gm, "Field 2"), "Arena 2").fill("Ford");
  await button(gm, "Save this board").click();
  await field(gm.getByRole("dialog"), "Name").fill("The ford");
  await submit(gm, "Save");
  await expect(button(gm, "The ford")).toHaveAttribute("aria-pressed", "true");
  await addToSide(gm, 1, "Wick");
  await addToSide(gm, 2, "Boulder");
  await field(gm, "Where Boulder starts").selectOption("Shallows (River)");
  await inspect(gm, "set-up");
  await gm.getByLabel("Quick start").uncheck();
  await button(gm, "Open the battle").click();
  await gm.waitForURL(/\/p\//);
}

/** Tabs to a button and presses it, with the keyboard alone. */
async function press(page, target) {
  await expect(target).toBeEnabled();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(120);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

test("a GM and an invited player on a phone build sheets and fight across two Fields", async ({
  gm,
  visitor,
}) => {
  const { invite } = await newCampaign(gm, "Voltage");
  const ana = await visitor(PHONE);
  await joinAs(ana, invite, "Ana");
  await buildTrainer(ana);
  await approve(gm, "Noémie");
  await buildPokemon(ana);
  await approve(gm, "Wick");
  await wildPokemon(gm, "Boulder", "Geodude", [6, 2, 4, 1, 2, 2]);
  await openTab(gm, "Dashboard");
  await setUp(gm);

  await ana.goto(gm.url());
  await choose(ana, "Ready");
  await choose(gm, "Ready");
  await expectDetails(ana, "Boulder", /Types\s*Untested/);
  await expect(button(await everyChoice(ana), /^Ember/)).toContainText("Boulder is in another Field");
  await button(choices(ana), "Close").click();

  await test.step("round 1: a tap changes Field, and a drag Shifts", async () => {
    await button(ana, "Change Field: Ford (River)").click();
    await button(ana, "Confirm").click();
    await expect(button(gm, "Shift: Ford")).toBeVisible();
    await drag(gm, token(gm, "Boulder"), group(gm, "Arena: Ford"));
    await expect(group(ana, "Arena: Ford")).toContainText("Boulder");
    await choose(gm, "Rock Throw", []);
    await expect(log(ana)).toContainText("Wick is Weak to Rock, and loses 1 HP and 2 Df.");
    await expect(button(choices(ana), /^Ember/)).toContainText("to Boulder · untested");
    await inspect(ana, "battle-phone");
  });

  await test.step("round 2: Watching wins knowledge, and the GM undoes a Trip", async () => {
    await choose(ana, "Watch", ["Resistances"]);
    await expect(button(await everyChoice(gm), /^Trip/)).toBeVisible();
    await inspect(gm, "battle-wide");
    await choose(gm, "Trip", []);
    await expect(token(ana, "Wick")).toContainText("Trapped");
    await button(gm, "Undo").click();
    await expect(token(ana, "Wick")).not.toContainText("Trapped");
    await choose(gm, "End turn");
    await expect(button(choices(ana), /^Ember/)).toContainText("−2 HP to Boulder · Resisted");
  });

  await test.step("the rest, by keyboard, with a dropped connection on the way", async () => {
    for (const left of [4, 2]) {
      await press(ana, button(choices(ana), /^Ember/));
      await press(ana, button(choices(ana), "Confirm"));
      await expect(token(gm, "Boulder")).toContainText(`${left} / 6`);
      await expect(ana.getByText(/^Waiting for GM/)).toBeVisible();
      await ana.context().setOffline(left === 2);
      await choose(gm, "End turn");
      await ana.context().setOffline(false);
    }
    await choose(ana, "Ember", []);
    await expect(log(ana)).toContainText("Victory for Blue");
    await press(gm, button(choices(gm), "Confirm the result"));
    await press(gm, button(choices(gm), "Confirm"));
    await expect(log(ana)).toContainText("The result is confirmed.");
  });

  await openTab(ana, "Sheets");
  await ana.getByRole("link", { name: /^Wick Pokémon/ }).click();
  await expect(group(ana, "Stats")).toContainText("HP 5 / 6");
  await expect(ana.getByRole("link", { name: "Experience 1" })).toBeVisible();
});

test("in the sample the GM plays every seat: Priority, an override by dragging, and a reserve", async ({
  gm,
}) => {
  await openSample(gm, "Voltage");
  await choose(gm, "Ready Flicker's Quick Attack");
  await expect(token(gm, "Flicker")).toContainText("Quick Attack readied");
  await drag(gm, token(gm, "Wild Poliwag"), group(gm, "Arena: Old oak"));
  await field(gm, "Reason").fill("It hops ashore");
  await button(gm, "Confirm").click();
  await expect(group(gm, "Arena: Old oak")).toContainText("Wild Poliwag");
  await choose(gm, "Start now");

  await choose(gm, "Quick Attack");
  await inspect(gm, "sample");
  await button(gm, "Target: Wild Starly").click();
  await expect(group(gm, "Arena: Tall grass")).toContainText("Flicker");
  await choose(gm, "End turn");
  await choose(gm, "Set a stat", ["Flicker", "HP", ["New value", 0], ["Reason", "A bad fall"]]);
  await choose(gm, "End turn");
  await choose(gm, "Send out Puddle");
  await expect(group(gm, "Arena: Tall grass")).toContainText("Puddle");
});

import {
  addToSide,
  approve,
  button,
  choices,
  choose,
  everyChoice,
  expect,
  expectDetails,
  expectSound,
  field,
  handIn,
  joinAs,
  log,
  openSample,
  PHONE,
  seedCampaign,
  shot,
  test,
} from "./support";

const group = (scope, name) => scope.getByRole("group", { name, exact: typeof name === "string" });
const token = (page, name) => group(page.getByRole("region", { name: "Board" }), name);

async function build(page, name, stats, techniques) {
  await field(page, "Name").fill(name);
  await field(page, "Background").fill("Came through on a Tuesday.");
  for (const [stat, value] of Object.entries(stats)) await field(page, stat).fill(String(value));
  await field(page, "Your Techniques").fill(techniques);
}

async function translate(gm, mode, template, change = async () => {}) {
  await button(gm, `Translate ${mode}`).click();
  await field(gm, "Start from a template").selectOption(template);
  await change();
  await button(gm, "Save translation").click();
  await expect(gm.getByRole("dialog")).toBeHidden();
}

/** Makes a choice with real dice: each of `rolls` is the faces of one roll. */
async function chooseRolling(page, label, picks, ...rolls) {
  await choose(page, label, picks);
  for (const [dice, faces] of rolls) {
    await field(page, new RegExp(`^Roll ${dice}`)).fill(faces);
    await button(page, "Use these dice").click();
  }
  await expect(button(page, "Use these dice")).toBeHidden();
}

test("from a typed Technique to a pierced Block, a sever, Near Death and recovery", async ({
  gm,
  visitor,
}) => {
  const { href, invite } = seedCampaign(gm, "Portal", { physicalDice: "on" });
  const player = await visitor(PHONE);
  await joinAs(player, invite, "Player");
  const typed = "Sword > Slash: A wide cut.\n• Stab: Straight in.\nBandage > Wrap: Tight.";
  await build(player, "Ash", { Health: 9, Speed: 9, Stamina: 12 }, typed);
  await expect(
    player.getByText("Your prime stats allow 0 extra Modes, and you have written 1.").first(),
  ).toBeVisible();
  await field(player, "Speed").fill("10");
  await field(player, "Stamina").fill("11");
  await expect(player.getByText("Prime: one more Mode")).toHaveCount(1);
  await expect(player.getByText("12 after Near Death")).toBeVisible();
  await expectSound(player);
  await shot(player, "portal-builder");
  const sheet = await handIn(player);

  await gm.goto(href);
  await approve(gm, "Ash");
  await translate(gm, "Sword > Slash", "Severing strike", async () => {
    await field(gm, "Dice").fill("2x4");
    await button(gm, "Save translation").click();
    await expect(gm.getByRole("dialog").getByRole("alert")).toContainText(
      "Write a number, or dice such as 2d4",
    );
    await field(gm, "Dice").fill("2d4");
    await expect(group(gm, "Reads as")).toContainText("Cost 3. One target. Deals 2d4 damage. Severs a part");
    await expect(group(gm, "Reads as")).toContainText("5.0 on average · 1.67 per energy");
    await expectSound(gm);
    await shot(gm, "portal-translate");
  });
  await translate(gm, "Sword > Stab", "Strike", () => field(gm, "Add an effect").selectOption("Pierce"));
  await translate(gm, "Bandage > Wrap", "Mend", () => field(gm, "Cost").fill("1"));

  await gm.goto(`${href}/sheets?shelf=npcs`);
  await button(gm, "New NPC Character").click();
  await build(gm, "Golem", { Health: 30, Speed: 12, Stamina: 9 }, "Fist > Crush: From above.");
  await handIn(gm);
  await gm.getByRole("link", { name: "Open in the workshop" }).click();
  await translate(gm, "Fist > Crush", "Strike", () => field(gm, "Dice").fill("12"));
  await button(gm, "New passive").click();
  await field(gm, "Start from a template").selectOption("Jointed");
  await button(gm, "Save passive").click();
  await expect(button(gm, "Change Jointed")).toBeVisible();
  await button(gm, "New item").click();
  await field(gm, "Item name").fill("Keystone");
  await field(gm, /^It has a one-time Technique/).check();
  await field(gm, "Technique name").fill("Cave-in");
  await field(gm, "Start from a template").selectOption("Blast");
  await button(gm, "Save item").click();
  await expect(gm.getByText("One-time Technique, Cave-in: Cost 5. All enemies.")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "portal-workshop");

  await gm.goto(`${href}/battles/new`);
  await addToSide(gm, 1, "Ash");
  await addToSide(gm, 2, "Golem");
  await field(gm, "Position of Golem").fill("On the bridge");
  await button(gm, "Add thing").click();
  await field(gm, "Thing 1").fill("Rusty chain");
  await button(gm, "Open the battle").click();
  await gm.waitForURL(/\/p\//);
  await player.goto(gm.url());
  await expectDetails(player, "Golem", "On the bridge");
  await expect(group(player, "In the area")).toContainText("Rusty chain");

  await choose(gm, "Block", [["Energy", 3]]);
  await field(await everyChoice(player), "I roll real dice").check();
  await chooseRolling(player, "Sword > Stab", ["Golem"], ["2d4", "3 3"]);
  await expect(log(player)).toContainText("Golem takes 6 damage from Sword > Stab, piercing Block.");
  await choose(gm, "Rest");
  await chooseRolling(player, "Sword > Slash", ["Golem", "Arm"], ["2d4", "4 4"]);
  await expect(token(player, "Golem")).toContainText("Arm severed");
  await choose(gm, "Fist > Crush", ["Ash"]);
  await choose(gm, "End turn");
  await expect(token(player, "Ash")).toContainText("Near Death");

  await chooseRolling(player, "Bandage > Wrap", ["Ash"], ["1d6", "4"], ["1d2", "1"]);
  await expect(log(player)).toContainText("The healing fails on Ash");
  await button(choices(player), /^Bandage > Wrap Fatal/).click();
  await expect(choices(player)).toContainText("takes effect, and then kills Ash");
  await button(choices(player), "Back").click();
  await expectSound(player);
  await shot(player, "portal-battle-phone");
  await choose(player, "End turn");
  await choose(gm, "Rest");
  await chooseRolling(player, "Bandage > Wrap", ["Ash"], ["1d6", "4"], ["1d2", "2"]);
  await expect(log(player)).toContainText("Health rises from 9 to 11 and Speed rises from 10 to 12.");

  await choose(gm, "End by diplomacy", [["What was agreed", "It wants its arm back"]]);
  await choose(gm, "Confirm the result", []);
  await player.goto(sheet);
  await expect(player.getByRole("article")).toContainText("Health 11, Speed 12, Stamina 11");
  await expect(player.getByRole("article")).toContainText("Health left 4 / 11");
  await button(player, /^Bandage > Wrap/).click();
  await button(player, /^Ash 4 of 11/).click();
  await button(player, "Use it").click();
  await expect(player.getByRole("article")).toContainText(/Health left ([5-9]|10) \/ 11/);
  await expectSound(player);
  await shot(player, "portal-sheet");
});

test("the GM rules in place, and a death offers a new character", async ({ gm }) => {
  const { href } = await openSample(gm, "Portal");
  const board = gm.getByRole("region", { name: "Board" });
  await choose(gm, "Start now");
  await expect(button(await everyChoice(gm), /^Poultice > Nettle The GM hasn't translated/)).toBeDisabled();
  await choose(gm, "Ready an item", ["Ball of twine", ["What the Technique is", "Tripwire"]]);
  await button(choices(gm), "Translate it").click();
  const ruling = gm.getByRole("dialog");
  await field(ruling, "Start from a template").selectOption("Weaken");
  await expectSound(gm);
  await shot(gm, "portal-ruling");
  await button(ruling, "Translate it").click();
  await expect(token(gm, "Marit")).toContainText("Readied: Tripwire");
  await choose(gm, "Grab", ["Gate lantern"]);
  await expect(token(gm, "Marit")).toContainText("Skips a turn");
  await expect(group(board, "In the area")).not.toContainText("Gate lantern");

  await choose(gm, "Reposition", [["Where to", "On the gate"]]);
  await button(choices(gm), "Grant a bonus").click();
  await field(ruling, "Add an effect").selectOption("Modifier");
  await button(ruling, "Grant a bonus").click();
  await expectDetails(gm, "Brass Warden", "Position: +1 damage dealt, 2 turns left");
  await shot(gm, "portal-battle-wide");
  await choose(gm, "Set health", ["Osei", "Health", ["Health", 0], ["Reason", "A bad fall"]]);
  await choose(gm, "End turn");
  await choose(gm, "Bread peel > Jab", ["Brass Warden"]);
  await choose(gm, "Bread peel > Jab", ["Brass Warden"]);
  await expectDetails(gm, "Osei", "Dead");
  await choose(gm, "End by diplomacy", [["What was agreed", "Enough"]]);
  await choose(gm, "Confirm the result", []);

  await gm.goto(`${href}/sheets?shelf=past`);
  await gm.getByRole("link", { name: /Osei/ }).click();
  await button(gm, "Make a new character").click();
  await expect(button(gm, "Random build")).toBeVisible();
});

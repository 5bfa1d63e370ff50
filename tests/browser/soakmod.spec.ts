import {
  addToSide,
  approve,
  button,
  choices,
  choose,
  everyChoice,
  expect,
  expectSound,
  field,
  handIn,
  joinAs,
  log,
  open,
  openSample,
  PHONE,
  randomBuild,
  seedCampaign,
  shot,
  test,
} from "./support";

const group = (scope, name) => scope.getByRole("group", { name, exact: typeof name === "string" });

/** In the builder: a Champion with one Melee attack, tough enough to outlast any roll. */
async function buildDigimon(page, name, { size, agility, flyer }) {
  await field(page, "Name").fill(name);
  await field(page, "Form name").fill(`${name}mon`);
  await button(page, /^Champion/).click();
  await button(page, new RegExp(`^${size}`)).click();
  if (flyer) await field(page, /^Flyer/).check();
  for (const [stat, value] of Object.entries({ Attack: 7, Defense: 5, Health: 20, Agility: agility })) {
    await field(page, stat).fill(String(value));
  }
  await field(page, "Attack name").fill("Claw");
}

test("a take-off, a mid-air Clash, a pin fall, and a toss into a third Digimon", async ({ gm, visitor }) => {
  const { href, invite } = seedCampaign(gm, "Soakmod");
  // With these house rules Agility sets the order, and a Large Digimon wins every Clash.
  await open(gm, `${href}/settings`);
  await field(gm, "Initiative dice").fill("0");
  await field(gm, "Clash dice").fill("1d2");
  await field(gm, "Bonus for struggling").fill("0");
  await button(gm, "Save house rules").click();
  await expect(gm.getByText("House rules saved.")).toBeVisible();

  const player = await visitor(PHONE);
  await joinAs(player, invite, "Player");
  await randomBuild(player, "Noor");
  await handIn(player);
  await button(player, "New Digimon").click();
  await buildDigimon(player, "Kite", { size: "Large", agility: 9, flyer: true });
  await expect(
    player.getByText("The Champion stage allows 40 points, and this form uses 41.").first(),
  ).toBeVisible();
  await expectSound(player);
  await shot(player, "soakmod-builder");
  await field(player, "Agility").fill("8");
  await handIn(player);
  await gm.goto(href);
  await approve(gm, "Noor");
  await approve(gm, "Kite");

  for (const [name, form] of Object.entries({
    Wasp: { size: "Medium", agility: 5, flyer: true },
    Mite: { size: "Tiny", agility: 2 },
  })) {
    await gm.goto(`${href}/sheets?shelf=npcs`);
    await button(gm, "New NPC Digimon").click();
    await buildDigimon(gm, name, form);
    await handIn(gm);
  }
  await gm.goto(`${href}/battles/new`);
  await addToSide(gm, 1, "Kite");
  await addToSide(gm, 2, "Wasp");
  await addToSide(gm, 2, "Mite");
  await button(gm, "Open the battle").click();
  await gm.waitForURL(/\/p\//);
  await player.goto(gm.url());
  const board = player.getByRole("region", { name: "Board" });
  const [sky, ground] = [group(board, "Sky"), group(board, "Ground")];

  await expect(button(choices(player), /^Claw Charge 70% to damage Wasp/)).toBeEnabled();
  await everyChoice(player);
  await expect(button(choices(player), /^Standard Attack.*Melee needs Close/)).toBeDisabled();
  await expect(
    button(choices(player), /^Charge Attack 7, halved for the Charge: 3 dice · 70%/),
  ).toBeEnabled();
  await choose(player, "Take off");
  await expect(group(sky, "Kite")).toBeVisible();
  await choose(gm, "Take off");
  await choose(gm, "Stand Firm");

  await choose(player, "Shift closer", ["Wasp"]);
  await choose(gm, "Start a Clash", ["Kite"]);
  await expect(group(sky, "Clash: Kite holds Wasp")).toContainText("In control");
  await choose(gm, "Stand Firm");

  await choose(player, "Pin");
  await expect(group(sky, "Wasp")).toContainText("Pinned");
  await expect(group(sky, "Wasp")).toContainText("Falling: lands in round 4, on Kite's turn");
  await expectSound(player);
  await shot(player, "soakmod-fall-phone");
  await shot(gm, "soakmod-fall-wide");
  await expect(button(await everyChoice(gm), /^Say who is underneath Kite and Wasp/)).toBeEnabled();
  await choose(gm, "Struggle");
  await choose(gm, "Stand Firm");
  await expect(group(ground, "Close: Kite and Wasp")).toBeVisible();
  await expect(log(player)).toContainText("Wasp hits the ground");
  await expect(log(player)).toContainText("Kite loses its turn to the pin fall.");
  await choose(gm, "Stand Firm");

  await choose(player, "Start a Clash", ["Wasp"]);
  await choose(gm, "Struggle");
  await choose(gm, "Stand Firm");
  await choose(player, "Toss", ["Mite"]);
  await expect(log(player)).toContainText("Wasp slams into Mite: 3 damage.");
  await expect(group(group(ground, "Close: Wasp and Mite"), "Mite")).toContainText(
    "Wound boxes left 22 / 25",
  );

  await choose(gm, "All-out Attack", ["Mite"]);
  await expect(log(player)).toContainText("Wasp uses Claw on Mite (All-out Attack)");
  await expectSound(gm);
  await shot(gm, "soakmod-toss-wide");
});

test("a Digimon changes form, and gains one that the GM approves", async ({ gm }) => {
  const { href } = await openSample(gm, "Soakmod");
  await choose(gm, "Set wounds", ["Kite", ["Wounds", 3], ["Reason", "Ambush"]]);
  await choose(gm, "End the battle", ["Nobody", ["Reason", "Dusk"]]);
  await choose(gm, "Confirm the result", []);
  await gm.goto(href);
  await gm.getByRole("link", { name: /Kite Wounds 3 \/ 8/ }).click();
  await button(gm, "Become Squallmon").click();
  await expect(gm.getByRole("article")).toContainText("Wounds 3 / 15");
  await button(gm, "Grant a rest").click();
  await expect(gm.getByRole("article")).toContainText("Wounds 0 / 15");
  await button(gm, "Lock Gustmon").click();
  await expect(button(gm, "Become Gustmon")).toBeDisabled();
  await expectSound(gm);
  await shot(gm, "soakmod-sheet");

  const sheet = gm.url();
  await button(gm, "Propose a form").click();
  await field(gm, "Form name").fill("Tempestmon");
  await field(gm, "Attack name").fill("Eye of the Storm");
  await button(gm, "Send to the GM").click();
  await expect(gm.getByRole("dialog")).toBeHidden();
  await gm.goto(href);
  await choose(gm, "Approve");
  await gm.goto(sheet);
  await expect(gm.getByRole("heading", { name: "Tempestmon" })).toBeVisible();
});

import {
  addToSide,
  button,
  choose,
  expect,
  expectSound,
  field,
  GAMES,
  log,
  open,
  openTab,
  PHONE,
  seedBattle,
  seedCampaign,
  shot,
  slowDown,
  test,
} from "./support";

const dialog = (page) => page.getByRole("dialog");

async function reopen(page) {
  await open(page, page.url());
}

test("fault: words typed while a post or a notes page is saving stay", async ({ gm }) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const [scene, notes] = [campaign.scene("scene", "The ford"), campaign.scene("notes", "The mill")];
  await open(gm, `${href}/journal/${scene}`);
  await field(gm, "For").selectOption("gm");
  await field(gm, "Your post").fill("The river is high.");
  let slow = await slowDown(gm);
  await button(gm, "Post in secret").click();
  await slow.held;
  await field(gm, "Your post").fill("The river is high. A heron waits.");
  slow.release();
  await expect(gm.getByRole("article")).toContainText("The river is high.");
  await expect(field(gm, "Your post")).toHaveValue("A heron waits.");
  await expect(field(gm, "For")).toHaveValue("gm");

  await open(gm, `${href}/journal/${notes}`);
  await field(gm, "Text").fill("It grinds");
  slow = await slowDown(gm);
  await button(gm, "Save").click();
  await field(gm, "Text").fill("It grinds at night.");
  slow.release();
  await expect(button(gm, "Discard my changes")).toBeVisible();
  await expect(button(gm, "Save")).toHaveAttribute("aria-busy", "false");
  await expect(field(gm, "Text")).toHaveValue("It grinds at night.");
  await button(gm, "Save").click();
  await expect(button(gm, "Edit text")).toBeVisible();
  await expect(gm.getByText("It grinds at night.")).toBeVisible();
});

test("fault: a notes page's edit conflict outlives a reload", async ({ gm, visitor }) => {
  const { campaign, href } = seedCampaign(gm, "Portal");
  const notes = `${href}/journal/${campaign.scene("notes", "The mill")}`;
  const ana = await visitor(PHONE, campaign.join("Ana"));
  await Promise.all([open(gm, notes), open(ana, notes)]);
  await field(ana, "Text").fill("Ana's words");
  await field(gm, "Text").fill("The GM's words");
  await button(gm, "Save").click();
  await expect(button(gm, "Edit text")).toBeVisible();
  await expect(ana.getByText("The GM's words")).toBeVisible();
  await reopen(ana);
  await expect(ana.getByText("The GM's words")).toBeVisible();
  await expect(field(ana, "Text")).toHaveValue("Ana's words");
  await button(ana, "Keep mine").click();
  await button(ana, "Save").click();
  await expect(gm.getByText("Ana's words")).toBeVisible();
});

test("fault: species, words and ideas entered quickly on a slow connection all arrive", async ({ gm }) => {
  const { href } = seedCampaign(gm, "Aspects");
  await gm.setViewportSize(PHONE);
  await open(gm, `${href}/g/bestiary`);
  let slow = await slowDown(gm);
  await field(gm, "New species").pressSequentially("Mistle\nBogle\n");
  slow.release();
  await expect(gm.getByRole("group", { name: "Bogle" })).toBeVisible();

  const card = gm.getByRole("group", { name: "Mistle" });
  const words = (list) => card.getByRole("list", { name: list }).getByRole("listitem");
  slow = await slowDown(gm);
  await field(card, "New aspect").pressSequentially("Fog\nTiny\nfog\nLeap\nHalf");
  await card.getByText("Ideas for traits").click();
  const ideas = card.locator("details[open]").getByRole("button", { disabled: false });
  for (let taps = 0; taps < 3; taps++) await ideas.first().click();
  await shot(gm, "words-on-their-way");
  slow.release();
  await expect(words("Aspects")).toHaveText(["Fog", "Tiny", "Leap"]);
  await expect(words("Six traits")).toHaveCount(3);
  await expect(field(card, "New aspect")).toHaveValue("Half");

  slow = await slowDown(gm);
  await button(card, "Remove Fog").click();
  await button(card, "Remove Tiny").click();
  slow.release();
  await expect(words("Aspects")).toHaveText(["Leap"]);
});

test("fault: chat and a half-made choice outlive a slow connection, a lost answer and a reload", async ({
  gm,
}) => {
  const { battle } = seedBattle(gm, "Soakmod");
  await gm.setViewportSize(PHONE);
  await open(gm, battle);
  await button(gm, "Say something").click();
  const slow = await slowDown(gm);
  await field(gm, "Chat").pressSequentially("First\nSecond\n/roll 9999d6\n");
  slow.release();
  await expect(log(gm)).toContainText(/First.*Second/);
  await expect(field(gm, "Chat")).toHaveValue("/roll 9999d6");

  await gm.route("**/c/**/p/*", async (route) => void (await route.fetch(), await route.abort()), {
    times: 1,
  });
  await field(gm, "Chat").fill("Said once");
  await button(gm, "Send").click();
  await expect(button(gm, "Try again: Said once")).toBeVisible();
  await field(gm, "Chat").fill("Half a");
  await button(gm, "Close the log").click();
  await choose(gm, "Call");
  await field(gm, "Reason").fill("Night falls");
  await reopen(gm);
  await expect(field(gm, "Reason")).toHaveValue("Night falls");
  await gm.locator("[data-last-action]").click();
  await expect(field(gm, "Chat")).toHaveValue("Half a");
  await expectSound(gm);
  await shot(gm, "unsent-chat");
  await button(gm, "Try again: Said once").click();
  await expect(gm.getByText(/Said once/)).toHaveCount(1);
  await expect(log(gm).getByText("Said once")).toHaveCount(1);
});

test("fault: a battle's set-up outlives leaving the page, in every game", async ({ gm }) => {
  for (const game of GAMES) {
    const { href, campaign, players } = seedBattle(gm, game, { names: [`Ana ${game}`, `Ben ${game}`] });
    const { name } = campaign.facts().sheet(players[0].fighterId).data;
    await open(gm, `${href}/battles/new`);
    await expect(field(gm, "Title")).toHaveValue("");
    await field(gm, "Title").fill(`At the ${game} ford`);
    await gm.getByRole("checkbox", { name: /Practice/ }).check();
    await addToSide(gm, 1, name);
    await openTab(gm, "Journal");
    await gm.waitForURL(/journal/);
    await gm.goBack();
    await expect(field(gm, "Title")).toHaveValue(`At the ${game} ford`);
    await expect(gm.getByRole("group", { name: "Side 1" }).getByRole("group", { name })).toBeVisible();
  }
  await button(gm, "Start afresh").click();
  await button(dialog(gm), "Start afresh").click();
  await expect(field(gm, "Title")).toHaveValue("");
});

test("fault: Voltage's set-up, suggestions and Level form replace nothing unasked", async ({ gm }) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const [sheetId] = ["Wick", "Rook"].map((name) => campaign.sheet(null, "pokemon", { name }));
  await test.step("removing an Arena moves nobody else", async () => {
    await open(gm, `${href}/battles/new`);
    const first = gm.getByRole("group", { name: "Field 1" });
    await button(first, "Add an Arena").click();
    await field(first, "Arena 2").fill("The oak");
    await addToSide(gm, 1, "Wick");
    await addToSide(gm, 2, "Rook");
    await field(gm, "Where Wick starts").selectOption("f1a2");
    await field(gm, "Where Rook starts").selectOption("f1a1");
    await button(first, "Remove Arena 1").click();
    await expect(field(gm, "Where Wick starts").locator(":checked")).toContainText("The oak");
    await expect(field(gm, "Where Rook starts").locator(":checked")).toHaveText("Choose an Arena…");
    await gm.getByRole("group", { name: "Start from" }).getByRole("button").last().click();
    await button(gm, "Put mine back").click();
    await expect(field(first, "Arena 1")).toHaveValue("The oak");
  });
  await test.step("a Level keeps a Move that was added meanwhile", async () => {
    await open(gm, `${href}/sheets/${sheetId}`);
    await button(gm, "Level up or evolve").click();
    await expect(field(gm, "New Level")).toHaveValue("6");
    const nudge = { name: "Nudge", category: "Physical", type: "Normal", style: null, stat: null };
    campaign.override(sheetId, { moves: [...campaign.facts().sheet(sheetId).data.moves, nudge] });
    await button(gm, "Award it").click();
    await expect(gm.getByRole("article")).toContainText(/Level 6.*Nudge/);
  });
  await test.step("the suggestions ask first", async () => {
    await open(gm, `${href}/sheets/${sheetId}/edit`);
    const written = gm.locator("input[value=Nudge]");
    await button(gm, /^Use the suggestions/).click();
    await expect(written).toHaveCount(1);
    await button(gm, "Replace them").click();
    await expect(written).toHaveCount(0);
  });
});

test("fault: open Settings follow a co-GM's change, and show a clash until it is settled", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Portal");
  const cogm = await visitor(PHONE, campaign.join("Co", "cogm"));
  await cogm.route("**/api/live?page", (route) => route.abort());
  await Promise.all([open(gm, `${href}/settings`), open(cogm, `${href}/settings`)]);
  const deadline = (page) => field(page, "Turn deadline, in hours");
  const save = async (page) => {
    await button(page, "Save").click();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  };
  await deadline(gm).fill("48");
  await save(gm);
  await field(cogm, "Campaign name").fill("The long road");
  await save(cogm);
  await expect(deadline(cogm)).toHaveValue("48");
  await expect(field(gm, "Campaign name")).toHaveValue("The long road");

  const slow = await slowDown(gm);
  await field(gm, "Campaign name").fill("The high");
  await button(gm, "Save").click();
  await field(gm, "Campaign name").fill("The high road");
  slow.release();
  await expect(gm.getByText("Not saved yet")).toBeVisible();
  await expect(field(gm, "Campaign name")).toHaveValue("The high road");
  await save(gm);

  await field(cogm, "Campaign name").fill("The low road");
  await save(cogm);
  await expect(cogm.getByText("The name “The high road”")).toBeVisible();
  await reopen(cogm);
  await expect(cogm.getByText("The name “The high road”")).toBeVisible();
  await expect(button(cogm, "Save")).toBeDisabled();
  await expectSound(cogm);
  await shot(cogm, "clash");
  await button(cogm, "Keep mine").click();
  await save(cogm);
  await expect(field(gm, "Campaign name")).toHaveValue("The low road");
});

test("fault: a declined story comes back to be mended, and 0.1.0's draft is still there", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Spheres");
  const user = campaign.join("Ana");
  const characterId = campaign.sheet(user, "character", { name: "Ana" });
  const [id] = campaign.deed(user, "submitStory", {
    characterId,
    title: "The ford",
    body: "We crossed.",
  }).started;
  campaign.send(campaign.gm, id, { type: "decline", reason: "Too short" });
  const ana = await visitor(PHONE, user);
  await open(ana, href);
  const former = JSON.stringify({ title: "Begun", body: "Long ago" });
  await ana.evaluate(
    ([key, draft]) => localStorage.setItem(key, draft),
    [`tamerhall:story:${campaign.id}:${user.id}`, former],
  );
  await open(ana, `${href}/g/stories`);
  await expect(field(ana, "Story")).toHaveValue("Long ago");
  await expect(ana.getByText("Declined: Too short")).toBeVisible();
  await expectSound(ana);
  await shot(ana, "story-back");
  await button(ana, "Mend it").click();
  await button(ana, "Replace it").click();
  await expect(field(ana, "Story")).toHaveValue("We crossed.");
  await field(ana, "Story").fill("We crossed at dawn.");
  await button(ana, "Send to the referee").click();
  await expect(ana.getByRole("group", { name: "The story" })).toHaveText("We crossed at dawn.");
  await expect(ana.getByText("Back with you")).toHaveCount(0);
});

test("fault: a dialog's fields outlive closing it and a reload", async ({ gm }) => {
  const sheetIn = (game, kind) => {
    const { campaign, href } = seedCampaign(gm, game);
    return { href, id: campaign.sheet(null, kind) };
  };
  const [portal, soakmod, voltage] = [
    sheetIn("Portal", "character"),
    sheetIn("Soakmod", "digimon"),
    sheetIn("Voltage", "pokemon"),
  ];
  for (const [address, opener, label] of [
    [`${portal.href}/g/workshop?sheet=${portal.id}`, "New item", "Item name"],
    [`${portal.href}/journal`, "New scene", "Title"],
    [`${soakmod.href}/sheets/${soakmod.id}`, "Propose a form", /name/i],
    [`${voltage.href}/sheets/${voltage.id}`, "Change Loyalty", /Reason|Why/],
    [`${seedCampaign(gm, "Spheres").href}/g/abilities`, "New ability", "Name"],
  ]) {
    await open(gm, address);
    await button(gm, opener).click();
    await field(dialog(gm), label).first().fill("Half typed");
    await gm.keyboard.press("Escape");
    await reopen(gm);
    await button(gm, opener).click();
    await expect(field(dialog(gm), label).first(), opener).toHaveValue("Half typed");
  }
});

test("a form keeps what is typed while the script of a part that has just appeared is on its way", async ({
  gm,
}) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  campaign.sheet(null, "pokemon", { name: "Thistle" });
  await open(gm, `${href}/battles/new`);
  await gm.route("**/_next/static/**", () => {});
  await field(gm, "Title").pressSequentially("The ford");
  await addToSide(gm, 1, "Thistle");
  await field(gm, "Title").press("End");
  await gm.keyboard.type(" at dusk");
  await expect(field(gm, "Title")).toHaveValue("The ford at dusk");
});

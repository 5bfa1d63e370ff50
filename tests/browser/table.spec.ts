import sharp from "sharp";
import {
  addToSide,
  button,
  choices,
  choose,
  expect,
  expectSound,
  field,
  log,
  newCampaign,
  open,
  openTab,
  seedCampaign,
  shot,
  test,
} from "./support";
import { expectTouchable } from "./support/soundness";

const TABLET = { width: 820, height: 1100, touch: true };
const SMALL = { width: 360, height: 640, touch: true };
const TELEVISION = { width: 1280, height: 720 };
const TRAITS = ["Nosy", "Bossy", "Fussy", "Daring", "Greedy", "Chatty"];

const group = (scope, name) => scope.getByRole("group", { name, exact: typeof name === "string" });
const cover = (page, name) => page.getByRole("dialog", { name: `Pass it to ${name}` });

async function take(page, name) {
  await button(cover(page, name), `I'm ${name}`).click();
  await expect(cover(page, name)).toBeHidden();
}

async function passTo(page, name) {
  await button(group(page, "Who has this device"), name).click();
  await take(page, name);
}

async function tapAway(page, title, picture) {
  await expect(page.locator("[data-big-moment]")).toContainText(title);
  if (picture) await shot(page, picture);
  await button(page, "Tap to go on").click();
}

/** Opens the GM's table view on a screen that isn't signed in. `sent` is all that the server has told it. */
async function television(gm, visitor) {
  await button(gm, "Start a table view").click();
  await expect(field(gm, "Address of the table view")).toHaveValue(/code=/);
  const screen = await visitor(TELEVISION);
  const bodies = [];
  screen.on("response", (response) => {
    if (response.status() === 200 && /\/table(\/[\w-]+)?\?/.test(response.url()))
      bodies.push(response.text().catch(() => ""));
  });
  await screen.goto(await field(gm, "Address of the table view").inputValue());
  return { screen, sent: async () => (await Promise.all(bodies)).join("\n") };
}

async function scribble(page, crayon, points) {
  await button(page, crayon).click();
  const { x, y, width } = await page.getByRole("img", { name: "Drawing paper" }).boundingBox();
  const [first, ...rest] = points.map(([across, down]) => [x + across * width, y + down * width]);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 4 });
  await page.mouse.up();
}

async function colourInTheMiddle(page, image) {
  const bytes = await (await page.request.get(await image.getAttribute("src"))).body();
  return [...(await sharp(bytes).extract({ left: 192, top: 192, width: 1, height: 1 }).raw().toBuffer())];
}

test("a GM and two seats on one tablet draw a species, meet it, catch it and hold a contest", async ({
  visitor,
  hall,
}) => {
  test.slow();
  const tablet = await visitor(TABLET, hall.user("Host"));
  const { href } = await newCampaign(tablet, "Aspects");
  await openTab(tablet, "At the table");
  for (const name of ["Mira", "Theo"]) {
    await field(tablet, "Name").fill(name);
    await button(tablet, "Add the seat").click();
    await expect(group(tablet, `${name}'s seat`)).toBeVisible();
  }
  const { screen, sent } = await television(tablet, visitor);
  await expect(screen.getByRole("heading", { name: "The campaign" })).toBeVisible();
  await expectSound(tablet);
  await shot(tablet, "table-setup");

  // From a page that a seat may not see.
  await passTo(tablet, "Mira");
  await expect(tablet).toHaveURL(href);
  await openTab(tablet, "Bestiary");
  await expect(tablet.getByRole("link", { name: "Seat: Mira" })).toBeVisible();
  await field(tablet, "New species").fill("Mistle");
  await button(tablet, "Make it up").click();
  const species = group(tablet, "Mistle");
  await button(species, "Draw").click();
  await button(tablet, "Huge").click();
  await scribble(tablet, "Red", [
    [0.25, 0.5],
    [0.75, 0.5],
    [0.75, 0.3],
  ]);
  await scribble(tablet, "Blue", [
    [0.5, 0.2],
    [0.5, 0.8],
  ]);
  await button(tablet, "Undo").click();
  await button(tablet, "Thick").click();
  await scribble(tablet, "Green", [
    [0.3, 0.55],
    [0.3, 0.8],
  ]);
  await shot(tablet, "table-drawing");
  await button(tablet, "Keep it").click();
  await expect(species.locator("img").first()).toHaveJSProperty("naturalWidth", 384);
  const [red, , blue] = await colourInTheMiddle(tablet, species.locator("img").first());
  expect([red > 180, blue < 90]).toEqual([true, true]);
  for (const [kind, words] of [
    ["aspects", ["Fog"]],
    ["traits", TRAITS],
  ]) {
    await species.getByText(`Ideas for ${kind}`).click();
    for (const word of words) await button(species, word).click();
  }
  await button(species, "I agree").click();
  await expect(species).toContainText("Agreed so far by Mira");
  await passTo(tablet, "Theo");
  await button(species, "I agree").click();
  await expect(button(species, "Edit")).toBeVisible();

  await passTo(tablet, "Host");
  await openTab(tablet, "Explore");
  await tablet.getByText("Areas: who lives where").click();
  await field(tablet, "New area").fill("The fen");
  await button(tablet, "Add the area").click();
  for (const rarity of ["common", "uncommon", "rare"])
    await field(tablet, `Add to ${rarity}`).selectOption({ label: "Mistle" });
  await field(tablet, "Keep its trait a secret").check();
  await button(tablet, "The fen").click();
  await tapAway(tablet, "A wild Mistle!");
  await expect(screen.getByRole("heading", { name: "A wild Mistle!" })).toBeVisible();
  await expect(screen.getByRole("status", { name: "Latest dice" }).getByRole("img")).toHaveCount(2);
  await shot(screen, "table-view-meeting");
  expect(await sent()).not.toContain(await tablet.getByRole("list", { name: "Traits" }).innerText());

  const ask = async (keeper) => {
    await button(tablet, "Ask it to come along").click();
    await button(tablet.getByRole("dialog"), keeper).click();
    await button(tablet, "Call a vote").click();
    return group(tablet, `Will Mistle go with ${keeper}?`);
  };
  const hands = group(await ask("Mira"), "Show of hands");
  for (const name of ["Mira", "Theo"]) await button(hands, name).click();
  await shot(tablet, "table-hands");
  await button(hands, "Count 2 of 2 hands").click();
  await tapAway(tablet, "Mistle joins Mira!", "table-catch");
  await expect(screen.getByRole("heading", { name: "Mistle joins Mira!" })).toBeVisible();

  await button(tablet, "The fen").click();
  await tapAway(tablet, "A wild Mistle!");
  const vote = await ask("Theo");
  await button(vote, "Pass it to Mira").click();
  await take(tablet, "Mira");
  await choose(vote, "Yes");
  await take(tablet, "Theo");
  await button(vote, "Yes").click();
  await tapAway(tablet, "Mistle joins Theo!");
  await passTo(tablet, "Host");

  await open(tablet, `${href}/battles/new`);
  for (const [side, name] of [
    [1, "Mira"],
    [2, "Theo"],
  ]) {
    const picker = field(tablet, `Add to side ${side}`);
    await picker.selectOption(
      await picker
        .locator("option", { hasText: new RegExp(`Mistle.*${name}`) })
        .first()
        .getAttribute("value"),
    );
  }
  await button(tablet, "Open the contest").click();
  await button(tablet, "Pass it to Mira").click();
  await take(tablet, "Mira");
  await button(tablet, /^Declare for Mira's Mistle/).click();
  await field(tablet, "What does it do?").fill("Hides behind a dandelion");
  await button(tablet, "Confirm").click();
  await expect(cover(tablet, "Theo")).toBeVisible();
  await shot(tablet, "table-pass");
  await take(tablet, "Theo");
  await expect(screen.getByText("It's a secret!")).toBeVisible();
  await shot(tablet, "table-contest-seat");
  expect(await tablet.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage))).not.toContain(
    "dandelion",
  );
  expect(await sent()).not.toContain("dandelion");
  await button(tablet, /^Declare for Theo's Mistle/).click();
  await field(tablet, "What does it do?").fill("Sneezes");
  await button(tablet, "Confirm").click();
  await expect(screen.getByText("Hides behind a dandelion").first()).toBeVisible();
  await button(tablet, "Pass it to Host").click();
  await take(tablet, "Host");
  await choose(tablet, "Pair Mira's Mistle", []);
  await choose(tablet, "End the round");

  // A whole round in three taps.
  await button(choices(tablet), /^We said it aloud/).click();
  await expect(tablet.getByText("Who has the advantage?")).toBeVisible();
  await shot(tablet, "table-aloud");
  await button(choices(tablet), "No advantage").click();
  await expect(screen.getByRole("status", { name: "Latest dice" })).toContainText("Mira's Mistle against");
  await button(choices(tablet), /^End the round/).click();
  await expect(screen.getByText("Round 3", { exact: true })).toBeVisible();
  await shot(screen, "table-view-contest");
  expect(await screen.locator(":is(a, button, input):visible:not([inert] *)").count()).toBe(0);

  await open(tablet, `${href}/sheets`);
  await expect(tablet.getByRole("link", { name: "Theo's Mistle" })).toBeVisible();
  await shot(tablet, "table-party");
  await tablet.getByRole("link", { name: "Print as cards" }).first().click();
  await expect(tablet.getByRole("list", { name: "Cards" }).getByRole("listitem")).toHaveCount(1);
  await tablet.emulateMedia({ media: "print" });
  await expect(group(tablet, "Who has this device")).toBeHidden();
  await shot(tablet, "table-cards");
});

test("a new campaign rolls its first encounter in two taps, and a photo becomes a species' picture", async ({
  visitor,
  hall,
}) => {
  const phone = await visitor(SMALL, hall.user("Host"));
  const { href, campaign } = seedCampaign(phone, "Aspects");
  await open(phone, href);
  await expect(button(phone, "Add the starter set")).toBeInViewport();
  await button(phone, "Add the starter set").click();
  await button(phone, "Pebble Shore").click();
  await tapAway(phone, "A wild", "table-meeting-phone");
  await openTab(phone, "Bestiary");
  await expect(phone.getByText("Agreed", { exact: true })).toHaveCount(12);
  await shot(phone, "table-bestiary-phone");
  const species = group(phone, "Toastdrake");
  await button(species, "Draw").click();
  await button(phone, "Keep it").click();
  await expect(phone.getByText("Draw something first.")).toBeVisible();
  await expectTouchable(phone);
  await expectSound(phone);
  await phone.screenshot(process.env.SHOTS && { path: `${process.env.SHOTS}/table-drawing-phone.png` });
  const buffer = await sharp({ create: { width: 900, height: 1200, channels: 3, background: "blue" } })
    .jpeg()
    .toBuffer();
  await field(phone, "Photo of a drawing").setInputFiles({
    name: "paper.jpg",
    mimeType: "image/jpeg",
    buffer,
  });
  await button(phone, "Keep it").click();
  await expect(species.locator("img").first()).toHaveJSProperty("naturalWidth", 384);
  expect((await colourInTheMiddle(phone, species.locator("img").first()))[2]).toBeGreaterThan(200);

  const mons = ["Mira", "Theo"].map((name) => campaign.sheet(hall.seatAt(campaign, name), "mon"));
  const sides = mons.map((sheetId, index) => ({
    name: `Side ${index + 1}`,
    entries: [{ sheetId, placement: {} }],
  }));
  await open(phone, `${href}/p/${campaign.battle({ layout: { hits: true }, sides, quickStart: true })}`);
  await button(choices(phone), /^We said it aloud/).click();
  await expect(button(phone, "No advantage")).toBeVisible();
  await expectTouchable(phone);
  await expectSound(phone);
  await shot(phone, "table-aloud-phone");
});

test("a phone joins a Voltage battle by its code, until the GM ends it", async ({ gm, visitor, hall }) => {
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const mira = hall.seatAt(campaign, "Mira");
  campaign.sheet(mira, "trainer", { name: "Mira" });
  campaign.sheet(mira, "pokemon", { name: "Cinder" });
  campaign.sheet(null, "pokemon", { name: "Rook" });
  const world = hall.worldTools(campaign);
  const map = world.page("The coast", { type: "map", body: "Gulls wheel over the harbour." });
  await world.picture(map, "teal");
  await open(gm, `${href}/table`);
  const { screen, sent } = await television(gm, visitor);

  await open(gm, `${href}/world/${map}`);
  expect(await sent()).not.toContain("The coast");
  await button(gm, "Reveal to all").click();
  await expect(screen.getByRole("img", { name: "Picture of The coast" })).toHaveJSProperty(
    "naturalWidth",
    80,
  );
  await shot(screen, "table-view-map");

  await open(gm, `${href}/battles/new`);
  await addToSide(gm, 1, "Cinder");
  await addToSide(gm, 2, "Rook");
  await button(gm, "Open the battle").click();
  await gm.waitForURL(/\/p\//);
  const battle = gm.url();
  await expect(screen.getByRole("heading", { name: "Cinder against Rook" })).toBeVisible();
  await open(gm, `${href}/table`);
  await button(gm, "Let a phone in").click();
  await expect(gm.getByRole("img", { name: "QR code for Mira's phone" })).toBeVisible();
  await shot(gm, "table-qr");
  const code = await gm.locator("[data-code]").innerText();

  const phone = await visitor(SMALL);
  await phone.goto("/seat?code=AAAA-BBBB-CCCC");
  await expect(phone.getByText("No seat has that code.")).toBeVisible();
  await field(phone, "Code").fill(code.toLowerCase().replaceAll("-", " "));
  await button(phone, "Find my seat").click();
  await expect(phone.getByRole("heading", { name: "Hello, Mira" })).toBeVisible();
  await expectSound(phone);
  await button(phone, "Play as Mira").click();
  await phone.waitForURL(battle);
  await expect(gm.getByText("Mira's phone has joined.")).toBeVisible();
  const latecomer = await visitor(SMALL);
  await latecomer.goto(`/seat?code=${code}`);
  await expect(latecomer.getByText("This code has been used")).toBeVisible();

  await open(gm, battle);
  await choose(gm, "Start now");
  await expect(screen.getByText("Round 1", { exact: true })).toBeVisible();
  const [first] = campaign.look(mira, battle.split("/").at(-1)).waiting;
  if (!first.mine) await choose(gm, "End turn");
  await expect(phone.getByText(/^Your move/)).toBeAttached();
  const entries = await log(gm).getByRole("listitem", { includeHidden: true }).count();
  await shot(phone, "table-voltage-phone");
  await choose(phone, "End turn");
  await expect
    .poll(() => log(gm).getByRole("listitem", { includeHidden: true }).count())
    .toBeGreaterThan(entries);
  await shot(screen, "table-view-voltage");
  expect((await phone.request.get("/account")).status()).toBe(404);

  await open(gm, `${href}/table`);
  await button(gm, "End the phone").click();
  await expect(phone.getByText("You are signed out.")).toBeVisible();
  await button(gm, "End the table view").click();
  await expect(screen.getByText("This table view has ended")).toBeVisible();
});

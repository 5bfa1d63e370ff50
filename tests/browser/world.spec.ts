import sharp from "sharp";
import {
  addToSide,
  button,
  expect,
  expectSound,
  field,
  open,
  openTab,
  seedCampaign,
  shot,
  test,
} from "./support";
import { visitOf } from "./support/fixtures";
import { expectTouchable } from "./support/soundness";
import { SMALL_PHONE } from "./support/touch";

const link = (scope, name) => scope.getByRole("link", { name, exact: typeof name === "string" });
const heading = (page, name) => page.getByRole("heading", { level: 1, name });
const dialog = (page) => page.getByRole("dialog");

const ISLAND = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="800"><rect width="1200" height="800" fill="#8fc1dd"/>
  <ellipse cx="600" cy="400" rx="500" ry="310" fill="#b9d68d"/><path d="M300 500Q600 200 900 350" fill="none" stroke="#a58252" stroke-width="18"/></svg>`;
const mapFile = async () => ({
  name: "kanto.png",
  mimeType: "image/png",
  buffer: await sharp(Buffer.from(ISLAND)).png().toBuffer(),
});

async function newPage(gm, title, type, opener = "New page") {
  await button(gm, opener).click();
  await field(dialog(gm), "Title").fill(title);
  await button(dialog(gm), type).click();
  await button(gm, "Make the page").click();
  await expect(heading(gm, title)).toBeVisible();
  return new URL(gm.url()).pathname;
}

async function pin(gm, title, x, y) {
  await button(gm, "Add a pin").click();
  const picture = gm.getByRole("img", { name: /^Picture of/ });
  const { width, height } = await picture.boundingBox();
  const at = await picture.evaluate(
    (image) => (image.scrollIntoView({ block: "center" }), image.getBoundingClientRect().toJSON()),
  );
  await gm.mouse.click(at.x + x * width, at.y + y * height);
  await field(gm, "What is there").fill(title);
  await button(gm, "Pin it").click();
  await expect(button(gm, `${title}, not found yet`)).toBeVisible();
}

/** Two fingers move apart over the middle of this element, and then one drags. */
async function pinchAndPan(page, element) {
  const box = await element.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await page.context().newCDPSession(page);
  for (const fingers of [
    (step) => [
      { x: x - 20 - 8 * step, y },
      { x: x + 20 + 8 * step, y },
    ],
    (step) => [{ x: x + 12 * step, y }],
  ]) {
    for (let step = 0; step <= 6; step++) {
      await screen.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : "touchMove",
        touchPoints: fingers(step),
      });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

test("a GM prepares a town, a route, a map and a gym leader, reveals them in play, and starts the saved fight", async ({
  gm,
  visitor,
}) => {
  test.slow();
  const { campaign, href } = seedCampaign(gm, "Voltage");
  const player = campaign.join("Ana");
  campaign.sheet(
    player,
    "pokemon",
    { name: "Flicker" },
    { parentId: campaign.sheet(player, "trainer", { name: "Wren" }) },
  );
  const scene = `${href}/journal/${campaign.scene("scene", "The road north")}`;
  const ana = await visitor(SMALL_PHONE, player);
  await open(gm, `${href}/world`);

  const map = await newPage(gm, "Kanto", "Map");
  await expect(button(gm, "Upload the map")).toBeEnabled();
  await gm.locator("input[type=file]").setInputFiles(await mapFile());
  await pin(gm, "Route 2", 0.3, 0.58);
  await pin(gm, "Pewter City", 0.74, 0.43);
  await link(gm, /^Route 2/).click();

  await button(gm, "Stock it").click();
  await field(gm, "Who lives here").fill("pidgey, caterpie, pikachu");
  await field(gm, "Level from").fill("3");
  await button(gm, "Add to the table").click();
  await expect(gm.getByRole("group", { name: "Rare" })).toContainText("Pikachu Level 3 to 5");
  await button(gm, "Roll an encounter").click();
  await expect(gm.getByRole("status", { name: "Latest encounter" })).toContainText(/Pidgey|Caterpie|Pikachu/);
  await shot(gm, "route");

  await link(gm, "Kanto").first().click();
  await link(gm, /^Pewter City/).click();
  await expect(heading(gm, "Pewter City")).toBeVisible();
  const town = new URL(gm.url()).pathname;
  await button(gm, "Quick NPC").click();
  await field(dialog(gm), "Name").fill("Brock");
  await field(gm, "Team (optional)").fill("Geodude 12, Onix 14");
  await shot(gm, "quick-npc");
  await button(gm, "Make the NPC").click();
  await expect(dialog(gm)).toBeHidden();
  await field(gm, "Text").pressSequentially("A grey town at the end of [[rou");
  await button(gm, /^Route 2/).click();
  await field(gm, "Text").pressSequentially(". [[Brock]] keeps its gym, by the [[Museum]].");
  await button(gm, "Save").click();
  await expect(link(gm, "Museum")).toHaveAttribute("href", /world\/new\?title=Museum/);
  await button(gm, "Add a secret").click();
  await field(gm, "A new secret").fill("The gym's sprinklers still work.");
  await button(gm, "Keep the secret").click();

  await link(gm, "Prepare a fight").click();
  await field(gm, "Title").fill("The Boulder Badge");
  await field(gm, "Add an NPC's team to side 2").selectOption({ label: "Brock's team" });
  await expect(field(gm, "Where Onix starts")).toHaveValue("reserve");
  await button(gm, "Make it easy").click();
  await expect(gm.getByRole("status", { name: "The fit" })).toContainText(
    /The party wins.*Onix: Level 14 → Level \d(?!\d)/,
    { timeout: 60_000 },
  );
  await shot(gm, "prepare");
  await button(gm, "Save the fight").click();
  await expect(gm.getByText("The party against Geodude and Onix")).toBeVisible();
  await expectSound(gm);
  await shot(gm, "town");

  await open(ana, `${href}/world`);
  await expect(ana.getByText("Nothing is known yet.")).toBeVisible();
  await open(gm, map);
  await field(gm, "Show cards and fights in").selectOption({ label: "The road north" });
  await button(gm, "Reveal to all").click();
  await link(ana, /^Kanto/).click();
  await expect(ana.getByRole("img", { name: "Picture of Kanto" })).toBeVisible();
  await button(gm, "Pewter City, not found yet").click();
  await button(gm, "They find it").click();
  await button(gm, "The party is here").click();
  await expect(ana.getByRole("img", { name: "The party is here" })).toBeVisible();
  await expect(ana.getByText("Route 2")).toHaveCount(0);
  await expectSound(gm);
  await shot(gm, "map");
  await expectTouchable(ana);
  await shot(ana, "map-phone");

  const picture = ana.getByRole("img", { name: "Picture of Kanto" });
  const whole = await picture.boundingBox();
  await pinchAndPan(ana, picture);
  const near = await picture.boundingBox();
  expect(near.width).toBeGreaterThan(2 * whole.width);
  expect(near.x + near.width / 2).toBeGreaterThan(whole.x + whole.width / 2 + 30);
  await shot(ana, "map-zoomed");
  await button(ana, "Show the whole picture").tap();
  await button(ana, "Pewter City").tap();
  await link(ana, "Open").tap();
  await expect(ana.getByText("A grey town")).toBeVisible();
  await expect(link(ana, "Brock")).toHaveAttribute("href", /world\/new/);
  await expect(ana.getByText("sprinklers")).toHaveCount(0);

  await open(gm, town);
  await button(gm.getByRole("group", { name: "Secret" }), "Reveal to all").click();
  await expect(ana.getByText("sprinklers")).toBeVisible();
  await link(gm, "Brock").click();
  await button(gm, "Reveal to all").click();
  await expect(link(ana, "Brock")).toHaveAttribute("href", /sheets/);
  await shot(gm, "npc");
  await link(ana, "Brock").tap();
  await expect(ana.getByRole("complementary", { name: "Preview" })).toContainText("Trainer");
  await expectSound(ana);
  await shot(ana, "town-phone");

  await link(gm, /^Pewter City/).click();
  await button(gm, "Start").click();
  await gm.waitForURL(/\/p\/\w+$/);
  await expect(button(gm, "About Geodude")).toBeVisible();
  await open(ana, scene);
  await expect(link(ana, "You find “Pewter City” on the map.")).toHaveAttribute("href", town);
  await expect(ana.getByRole("group", { name: "Revealed" }).getByText("sprinklers")).toBeAttached();
  await expect(ana.getByRole("region", { name: "The Boulder Badge" })).toContainText("Round 1");
  await shot(ana, "scene-phone");
});

test("a post links a page with completion, and a fight that is saved on its scene starts there", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Portal");
  const player = campaign.join("Ana");
  campaign.sheet(player, "character", { name: "Wren" });
  const [scene, mill] = [campaign.scene("scene", "The ford"), campaign.scene("notes", "The old mill")];
  const ana = await visitor(SMALL_PHONE, player);
  await open(ana, `${href}/journal/${scene}`);
  await field(ana, "Your post").pressSequentially("I make for [[old");
  await ana.getByRole("option", { name: /The old mill/ }).tap();
  await field(ana, "Your post").pressSequentially(", past the [[Weir]].");
  await button(ana, "Post").tap();
  await expect(link(ana, "The old mill")).toHaveAttribute("href", `${href}/world/${mill}`);
  await link(ana, "Weir").tap();
  await button(ana, "Make the page").tap();
  await expect(link(ana, /^The ford/)).toBeVisible();

  await open(gm, `${href}/journal/${scene}`);
  await link(gm, "Weir").hover();
  await expect(gm.getByRole("complementary", { name: "Preview" })).toContainText("Lore");
  await shot(gm, "preview");
  await link(gm, "Prepare a fight").click();
  await button(gm.getByRole("group", { name: "Side 2" }), "Quick opponents").click();
  await field(dialog(gm), "Template").fill("Ooze 20");
  await button(gm, "Make them").click();
  await expect(gm.getByRole("group", { name: "Ooze" })).toBeVisible();
  await button(gm, "Save the fight").click();
  await button(gm, "Start").click();
  await expect(button(gm, "About Ooze")).toBeVisible();
  await expect(gm).toHaveURL(new RegExp(scene));
  await shot(gm, "scene-fight");
});

test("on a phone: a quest pays a badge, a player's view, a pack, and a team approved in one tap", async ({
  gm: host,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(host, "Voltage");
  const player = campaign.join("Ana");
  const trainer = campaign.submit(player, "trainer", { name: "Wren" });
  campaign.submit(player, "pokemon", { name: "Flicker" });
  const gm = await visitor(SMALL_PHONE, campaign.gm);
  await open(gm, href);
  await expect(
    gm.getByRole("group", { name: "Ana's team" }).getByRole("list", { name: "Moves" }),
  ).toBeVisible();
  await shot(gm, "approval-phone");
  await button(gm, "Approve both").click();
  await expect(gm.getByRole("group", { name: "Ana's team" })).toBeHidden();

  await openTab(gm, "Pages");
  await newPage(gm, "Beat Brock", "Quest");
  await button(gm, "Steps and reward").click();
  await field(dialog(gm), "Steps").fill("Find the gym\n? Win");
  await field(gm, "Reward for each").fill("2");
  await field(gm, "Keepsake").fill("Boulder Badge");
  await button(dialog(gm), "Save").click();
  await button(gm, "Reveal to all").click();
  await button(gm, "Find the gym").click();
  await expect(button(gm, "Find the gym")).toHaveAttribute("aria-pressed", "true");
  await expectSound(gm);
  await expectTouchable(gm);
  await shot(gm, "quest-phone");
  await button(gm, "Complete").click();
  await button(gm, "Complete and pay").click();
  await expect(gm.getByText("Reward, paid")).toBeVisible();

  await openTab(gm, "Pages");
  await shot(gm, "world-phone");
  await field(gm, "Whose view").selectOption({ label: "As Ana sees it" });
  await expect(gm.getByText("This is all that Ana sees")).toBeVisible();
  await link(gm, /^Beat Brock/).click();
  await expect(gm.getByRole("main").getByRole("listitem")).toHaveText([/Find the gym/]);

  await open(gm, `${href}/sheets/${trainer}`);
  await expect(gm.getByRole("group", { name: "Keepsakes" })).toContainText("Boulder Badge");
  await expect(link(gm, "Voltage 7")).toBeVisible();
  await shot(gm, "keepsake-phone");

  await open(gm, `${href}/world/packs`);
  await button(gm, "Choose everything").click();
  const [download] = await Promise.all([gm.waitForEvent("download"), button(gm, "Save the pack").click()]);
  for (const [game, answer] of [
    ["Portal", "This pack is for Voltage"],
    ["Voltage", "Loaded 1 page and 0 NPCs"],
  ]) {
    await open(gm, `${seedCampaign(host, game).href}/world/packs`);
    await field(gm, "A pack's file").setInputFiles(await download.path());
    await button(gm, "Load the pack").click();
    await expect(gm.getByText(answer)).toBeVisible();
  }
  await shot(gm, "packs-phone");
});

test("all generations and a species of the GM's reach the builder, and the larger list stays off the battle page", async ({
  gm,
}) => {
  const { campaign, href } = seedCampaign(gm, "Voltage", { dex: "all" });
  const scripts = [];
  gm.on(
    "response",
    (response) => response.url().includes(".js") && scripts.push(response.text().catch(() => "")),
  );
  const listLoaded = async () => (await Promise.all(scripts)).some((text) => text.includes("Sprigatito"));
  campaign.sheet(campaign.gm, "trainer");
  const own = campaign.sheet(campaign.gm, "pokemon", { name: "Flicker" });
  campaign.override(own, { damage: { ...campaign.facts().sheet(own).data.damage, hp: 1 } });
  await open(gm, `${href}/battles/new`);
  await button(gm.getByRole("group", { name: "Side 1" }), "Add the party").click();
  await expect(gm.getByRole("group", { name: "Flicker" })).toContainText("hurt: HP");
  await button(gm.getByRole("group", { name: "Side 2" }), "Quick opponents").click();
  await field(dialog(gm), "Species").fill("sylv");
  await button(gm, "Sylveon").click();
  await button(gm, "Make them").click();
  await expect(gm.getByRole("group", { name: "Sylveon" })).toBeVisible();
  await addToSide(gm, 2, "Sylveon");
  await button(gm, "Open the battle").click();
  await expect(button(gm, "About Sylveon 2")).toBeVisible();
  expect(await listLoaded()).toBe(false);

  await open(gm, `${href}/g/species`);
  await field(gm, "Name").fill("Emberling");
  await field(gm, "Start from (optional)").fill("Fuecoco");
  await gm.getByRole("option", { name: /Fuecoco/ }).click();
  await button(gm, "Add the species").click();
  await button(gm, "Edit Emberling").click();
  await button(dialog(gm), "Fairy").click();
  await shot(gm, "species");
  await button(dialog(gm), "Save").click();
  await expect(dialog(gm)).toBeHidden();
  await openTab(gm, "NPCs");
  await shot(gm, "npcs");
  await button(gm, "New NPC Pokémon").click();
  await field(gm, "Species").fill("ember");
  await gm.getByRole("option", { name: /Emberling/ }).click();
  await expect(button(gm.getByRole("group", { name: "Its two types" }), "Fairy")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await field(gm, "Name").fill("Cinder");
  await button(gm, "Put in play").click();
  await expect(gm.getByText("Level 5 Emberling · Neutral")).toBeVisible();
  expect(await listLoaded()).toBe(true);
});

test("fault: a player's pages are the same whatever is hidden", async ({ gm, hall, visitor }) => {
  const { ana, worlds } = await hall.secretWorlds(visitOf(gm).user);
  const { request } = await visitor(SMALL_PHONE, ana);
  const received = [];
  for (const { campaignId, sceneId, pageIds, sheetIds } of worlds) {
    const paths = [
      ...[
        "",
        "world",
        "world/notes",
        "world/new?title=Lair",
        "sheets?shelf=npcs",
        "activity",
        "journal",
        `journal/${sceneId}`,
      ],
      ...["Lair", "poison", "forged"].map((word) => `journal/search?q=${word}`),
      ...pageIds.map((id) => `world/${id}`),
      ...sheetIds.map((id) => `sheets/${id}`),
    ];
    const pages = [];
    for (const path of paths) {
      const response = await request.get(`/c/${campaignId}/${path}`);
      const html = await response.text();
      expect(html, path).not.toMatch(/holds poison|is forged|Crypt|Odo\b/);
      // Ids and times differ, and the data after the markup comes in the order in which it is ready.
      const [main = ""] = /<main[^]*<\/main>/.exec(html) ?? [];
      pages.push([response.status(), main.replace(/\b[0-9a-z]{16}\b|<time.*?<\/time>|v=\d+/g, "")]);
    }
    received.push(pages);
  }
  expect(received[0]).toEqual(received[1]);
  expect(received[0].join()).toContain("The mayor visits");
});

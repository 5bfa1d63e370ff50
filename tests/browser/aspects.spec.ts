import sharp from "sharp";
import {
  approve,
  button,
  choose,
  closeDrawer,
  expect,
  expectSound,
  field,
  handIn,
  joinAs,
  log,
  newCampaign,
  open,
  openSample,
  openTab,
  PHONE,
  randomBuild,
  shot,
  skipBigMoments,
  test,
  WIDE,
} from "./support";

const group = (scope, name) => scope.getByRole("group", { name, exact: typeof name === "string" });
const TRAITS = ["Nosy", "Bossy", "Fussy", "Daring", "Greedy", "Chatty"];

async function addWord(card, kind, word) {
  await field(card, `New ${kind}`).fill(word);
  await field(card, `New ${kind}`).press("Enter");
  await expect(button(card, `Remove ${word}`)).toBeVisible();
  await expect(card.locator("[aria-busy=true]")).toHaveCount(0);
}

async function stock(gm, area, name) {
  await field(gm, "New area").fill(area);
  await button(gm, "Add the area").click();
  for (const rarity of ["common", "uncommon", "rare"]) {
    await expect(gm.getByText(new RegExp(`still a draft: it lists nothing ${rarity}`))).toBeVisible();
    await field(gm, `Add to ${rarity}`).first().selectOption(name);
  }
  await expect(gm.getByText(/still a draft/)).toBeHidden();
}

async function allVoteYes(players, title) {
  for (const player of players) await choose(group(player, title), "Yes");
}

test("a new species, an encounter, a catch, a contest and an evolution", async ({ gm, visitor }) => {
  test.slow();
  const { campaign, href, invite } = await newCampaign(gm, "Aspects");
  const first = await visitor(PHONE);
  await joinAs(first, invite, "Player 1");
  await randomBuild(first, "Juno");
  await handIn(first);
  await approve(gm, "Juno");
  await openTab(first, "Bestiary");
  const tavi = campaign.join("Player 2");
  campaign.sheet(tavi, "keeper", { name: "Tavi" });
  const second = await visitor(WIDE, tavi);
  await open(second, `${href}/g/bestiary`);
  const players = [first, second];

  await field(first, "New species").fill("Mistle");
  await button(first, "Make it up").click();
  const pages = players.map((player) => group(player, "Mistle"));
  await field(pages[0], "New trait").fill("Half a thou");
  await pages[1].getByText("Ideas for aspects").click();
  await button(pages[1], "Fog").click();
  await expect(button(pages[0], "Remove Fog")).toBeVisible();
  await expect(field(pages[0], "New trait")).toHaveValue("Half a thou");
  await expect(pages[0]).toContainText("it needs 6 more traits");
  await expectSound(first);
  await shot(second, "aspects-bestiary-wide");
  for (const trait of TRAITS) await addWord(pages[0], "trait", trait);
  await button(pages[0], "Picture").click();
  const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await field(first, "Picture file").setInputFiles({ name: "mistle.png", mimeType: "image/png", buffer });
  await button(first, "Upload").click();
  await expect(pages[1].locator("img").first()).toHaveJSProperty("naturalWidth", 384);
  await button(pages[0], "I agree").click();
  await expect(pages[1]).toContainText("Agreed so far by Player 1");
  await shot(first, "aspects-bestiary-phone");
  await button(pages[1], "I agree").click();
  await expect(button(pages[0], "Edit")).toBeVisible();

  for (const page of [gm, ...players]) await skipBigMoments(page);
  await openTab(gm, "Explore");
  await gm.getByText("Areas: who lives where").click();
  await stock(gm, "The fen", { label: "Mistle" });
  await expectSound(gm);
  await shot(gm, "aspects-areas");
  for (const page of players) await openTab(page, "Explore");
  await field(gm, "Keep its trait a secret").check();
  await button(gm, "The fen").click();
  await expect(first.getByText("Its trait is a secret")).toBeVisible();
  await expect(first.getByRole("list", { name: "Traits" })).toHaveCount(0);
  const trait = await gm.getByRole("list", { name: "Traits" }).innerText();
  await button(first, /^3\+ 67%/).click();
  await expect(second.getByRole("status", { name: "Latest roll" })).toContainText(/Rolled \d, needing 3/);
  await button(gm, "Reveal its trait").click();
  await expect(first.getByRole("list", { name: "Traits" })).toHaveText(trait);

  await button(first, "Ask it to come along").click();
  await button(first, "Call a vote").click();
  await expect(button(group(first, "Will Mistle go with Juno?"), "Yes")).toBeVisible();
  await expectSound(first);
  await shot(first, "aspects-explore-phone");
  await shot(gm, "aspects-explore-wide");
  await allVoteYes(players, "Will Mistle go with Juno?");
  await expect(gm.getByText("Caught!")).toBeVisible();
  await button(gm, "Move on").click();
  await expect(gm.getByText("Caught!")).toBeHidden();
  await button(gm, "The fen").click();
  await expect(button(gm, "Reveal its trait")).toBeVisible();

  await gm.goto(`${href}/battles/new`);
  await field(gm, "Title").fill("Fog fight");
  await field(gm, "Add to side 1").selectOption(
    await field(gm, "Add to side 1").locator("option", { hasText: "Player 1" }).getAttribute("value"),
  );
  await field(gm, "Add to side 2").selectOption(
    await field(gm, "Add to side 2").locator("option", { hasText: "NPC" }).getAttribute("value"),
  );
  await button(gm, "Open the contest").click();
  await gm.waitForURL(/\/p\//);
  await first.goto(gm.url());
  const board = first.getByRole("region", { name: "Board" });
  for (const round of [1, 2, 3]) {
    await button(first, /^Declare for Juno's Mistle/).click();
    await field(first, "What does it do?").fill(`Sneeze ${round}`);
    await field(first, "It means harm").check();
    await button(first, "Confirm").click();
    await expect(log(gm).getByText("Juno's Mistle has declared.")).toHaveCount(round);
    await expect(gm.getByText(`Sneeze ${round}`)).toHaveCount(0);
    await choose(gm, "Declare for Mistle", [["What does it do?", "Drifts about"]]);
    await expect(board).toContainText("Drifts about");
    await choose(gm, "Judge Juno's Mistle alone", ["Easy"]);
    if (round > 1) await choose(gm, "Judge Mistle alone", ["Impossible"]);
    else {
      await choose(gm, "Judge Mistle alone", ["5+"]);
      await choose(first, "Narrate", [["What happens?", "The fog blows away."]]);
      await button(gm, /^Results/).click();
      await expect(gm.getByRole("dialog")).toContainText("The fog blows away.");
      await closeDrawer(gm);
      await expect(board.getByRole("img", { name: "0 of 3 hits taken, 1 on the way" })).toBeVisible();
      await expectSound(first);
      await shot(first, "aspects-contest-phone");
      await shot(gm, "aspects-contest-wide");
    }
    await choose(gm, "End the round");
    if (round < 3)
      await expect(board.getByRole("img", { name: `${round} of 3 hits taken`, exact: true })).toBeVisible();
  }
  await choose(gm, "Confirm the result", []);

  for (const player of players) await player.goto(`${href}/sheets`);
  await button(first, "Evolve").click();
  await field(first, /^When was it both/).fill("It sneezed the fen clear.");
  await field(first, "Name of the form").fill("Storm");
  await button(first, "Call a vote").click();
  await allVoteYes(players, "Will Mistle evolve into its Storm form?");
  await expect(group(first, "Mistle").getByRole("list", { name: "History" })).toContainText(
    /Met in The fen.*chose to go with Juno.*Won “Fog fight”.*evolved into its Storm form/,
  );
  await expectSound(first);
  await shot(second, "aspects-collections");
  await group(first, "Mistle").getByRole("link").click();
  await expect(first.getByRole("article")).toContainText("Takes 4 hits");
  await expectSound(first);
  await shot(first, "aspects-sheet");
});

test("with real dice in a scene, an unknown species is made up on the spot", async ({ gm }) => {
  const { href } = await openSample(gm, "Aspects");
  await skipBigMoments(gm);
  await choose(gm, "Start now");
  await choose(gm, "Declare for Whistle", [["What does it do?", "Whistles"]]);
  await choose(gm, "Declare for Burrowbun", [["What does it do?", "Digs in"]]);
  await choose(gm, "Pair Whistle", ["Whistle: large advantage Whistle 83%"]);
  await expect(log(gm)).toContainText("Whistle against Burrowbun: ");

  await openTab(gm, "Settings");
  await field(gm, "Real dice").selectOption("on");
  await button(gm, "Save house rules").click();
  await expect(gm.getByText("House rules saved.")).toBeVisible();
  await openTab(gm, "Journal");
  await gm.waitForURL(/\/journal$/);
  await button(gm, "New scene").click();
  await field(gm, "Title").fill("By the pond");
  await field(gm, "Title").press("Enter");
  const type = async (purpose, faces) => {
    await field(gm, purpose).fill(faces);
    await button(gm, "Use these dice").click();
  };
  await field(gm, "I roll real dice").first().check();
  await button(gm, "Millpond Meadow").click();
  await type(/how rare/, "6");
  await type(/how plain/, "1");
  await field(gm, "What is it called?").fill("Glimmet");
  await button(gm, "Make it up").click();
  await button(gm, "Roll its trait").click();
  await expect(
    gm.getByRole("alert").filter({ hasText: "it needs an aspect and 6 more traits" }),
  ).toBeVisible();
  const card = group(gm, "Glimmet");
  await addWord(card, "aspect", "Light");
  for (const trait of TRAITS) await addWord(card, "trait", trait);
  await button(card, "Agree for the table").click();
  await expect(button(card, "Edit")).toBeVisible();
  await button(gm, "Roll its trait").click();
  await expect(gm.getByText("This Glimmet is")).toBeVisible();

  await button(gm, "Opposed roll").click();
  await field(gm, "I roll real dice").last().check();
  await button(gm, /^No advantage Whistle 42% · draw 17% · Glimmet 42%/).click();
  await type(/Whistle against Glimmet/, "6 5");
  await expect(gm.getByText(/Glimmet wins by 4.*typed in/)).toBeVisible();
  await expectSound(gm);
  await shot(gm, "aspects-scene");

  await gm.goto(`${href}/sheets?shelf=npcs`);
  await button(gm, "New NPC Mon").click();
  await randomBuild(gm, "Old Moss");
  await expectSound(gm);
  await shot(gm, "aspects-builder");
  await handIn(gm);
});

test("another game rolls an encounter on a place's page, where its old Areas page leads", async ({ gm }) => {
  const { campaign, href } = await newCampaign(gm, "Soakmod");
  campaign.deed(campaign.gm, "nameArea", { name: "The marsh" });
  await gm.goto(`${href}/g/areas`);
  await gm.getByRole("link", { name: /The marsh/ }).click();
  await button(gm, "Stock it").click();
  await field(gm, "Who lives here").fill("Brawler, Scout, Flyer");
  await button(gm, "Add to the table").click();
  await button(gm, "Roll an encounter").click();
  await expect(gm.getByRole("status", { name: "Latest encounter" })).toContainText("in The marsh");
  await gm.setViewportSize(PHONE);
  await expectSound(gm);
  await shot(gm, "encounters-phone");
});

import { gzipSync } from "node:zlib";
import { plain } from "../support/pictures";
import {
  button,
  choices,
  choose,
  closeDrawer,
  expect,
  expectSound,
  field,
  GAMES,
  open,
  seedCampaign,
  shot,
  test,
} from "./support";
import { visitOf } from "./support/fixtures";
import { expectTouchable } from "./support/soundness";
import { fromPostMenu, post, postSaying } from "./support/story";
import { expectInReach, SMALL_PHONE as PHONE, tapInPlace } from "./support/touch";

function seedStory(gm) {
  const { hall, user } = visitOf(gm);
  const table = hall.storyTable({ gm: user });
  const href = `/c/${table.campaignId}`;
  return { ...table, href, scene: `${href}/journal/${table.sceneId}` };
}

const view = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/story-${name}.png` });
const topOf = async (locator) => (await locator.boundingBox()).y;
const battleOn = (page) => page.locator("[data-battle]");

test("from a mention through an encounter, a narrated fight and a capture to the next post, without leaving the scene", async ({
  gm,
  visitor,
}) => {
  const table = seedStory(gm);
  const [ana, ben] = [await visitor(PHONE, table.ana), await visitor(PHONE, table.ben)];
  await open(ana, "/");
  await open(ben, table.href);
  await open(gm, table.scene);

  await test.step("a mention is a task that leads to the post", async () => {
    await expect(field(gm, "Write as")).toHaveValue("narrator");
    await field(gm, "Your post").pressSequentially("The reeds stir, though there is no wind. @tam");
    await expect(gm.getByRole("option", { name: /^Tamsin/ })).toBeVisible();
    await view(gm, "completion");
    await gm.keyboard.press("Enter");
    await gm.keyboard.type("and @old rook, what do you do?");
    await button(gm, "Post").click();
    await expect(gm.getByRole("group", { name: "Whose post it is" })).toContainText(
      "Waiting for Ana and Ben",
    );
    await expect(ana.getByRole("link", { name: /^Post or pass/ })).toBeVisible();
    await view(ana, "home");
    await ana.getByRole("link", { name: /Mentions you.*what do you do\?/ }).tap();
    await expect(ben.getByRole("link", { name: /^Post or pass/ })).toBeVisible();
    await view(ben, "front");
    await ben.getByRole("link", { name: /^Post or pass/ }).tap();
    await expect(postSaying(ana, "The reeds stir")).toBeInViewport();
    await expect(field(ana, "Write as")).toHaveValue(table.tamsin);
    await view(ana, "arrival");
    await post(ana, "I part the reeds with my staff. [[2d6+1#Search]]");
    await button(ana, "Nudge").tap();
    await expect(button(gm, "Nudged today")).toBeVisible();
    await button(ben, "Pass").tap();
    await expect(gm.getByRole("group", { name: "Whose post it is" })).toContainText("Waiting for you");
  });
  const addresses = [gm, ana, ben].map((page) => page.url());

  await test.step("two clicks lead from the roll to a running battle", async () => {
    await button(gm, "the Reeds").click();
    await expect(ana.getByRole("group", { name: "Encounter" })).toHaveText(
      /^In the Reeds, something [A-Za-z .]+\.$/,
    );
    await view(gm, "encounter");
    await button(gm, "Fight").click();
    await expect(button(gm, "Start the battle")).toBeVisible();
    await view(gm, "line-up");
    await button(gm, "Start the battle").click();
    await expect(battleOn(ana).getByText("Round 1", { exact: true })).toBeVisible();
    await expect(battleOn(gm)).toBeInViewport({ ratio: 0.9 });
  });

  await test.step("a turn is narrated and played on the card", async () => {
    await choose(battleOn(ana), "Shift", ["Thicket"]);
    await button(ana, "To the end").tap();
    await expect(battleOn(ana)).toBeInViewport({ ratio: 1 });
    await field(ana, "Narration").fill("Now, Cinder, before it dives!");
    await view(ana, "card");
    const place = await topOf(battleOn(ana));
    await tapInPlace(button(battleOn(ana), /^Tackle/));
    await tapInPlace(button(choices(battleOn(ana)), "Confirm"));
    await expect(postSaying(ben, "before it dives")).toContainText(/Tamsin[^]*Cinder uses Tackle on Lurker/);
    await expect(battleOn(gm).getByText("Now, Cinder, before it dives!")).toBeVisible();
    await expect(postSaying(ana, "before it dives")).toBeAttached();
    await expect(field(ana, "Narration")).toHaveValue("");
    expect(Math.abs((await topOf(battleOn(ana))) - place)).toBeLessThan(2);
    await expectSound(ana);
    await view(gm, "card-wide");
  });

  await test.step("the full screen is a tap away, has the narration in its log, and leads back", async () => {
    await ben.getByRole("link", { name: "Full screen" }).tap();
    await expect(ben.getByRole("log", { includeHidden: true })).toContainText("Tamsin: Now, Cinder");
    await ben.getByRole("link", { name: "Back to The ford" }).tap();
    await expect(battleOn(ben)).toBeVisible();
  });

  await test.step("a capture is a wager, which the GM confirms in one step", async () => {
    await button(ana, "Try to catch Lurker").tap();
    await field(ana, "Your secret stake").fill("1");
    await button(ana, "Seal the stake").tap();
    const wagerOn = (page) => page.getByRole("group", { name: "Tamsin's wager: Catch Lurker" });
    await expect(wagerOn(ana)).toBeInViewport();
    await button(gm, /^Still open/).click();
    await choose(wagerOn(gm), "Stake and reveal", []);
    await choose(wagerOn(ana), "Pay 1");
    await button(wagerOn(gm), "Confirm the catch").click();
    await field(gm, "Level").fill("7");
    await view(gm, "catch");
    await button(wagerOn(gm), "Confirm").click();
    await expect(ben.getByText(/^Tamsin catches Lurker, a Level 7/)).toBeVisible();
  });

  await test.step("the card folds to a recap, and the story goes on", async () => {
    await choose(battleOn(gm), "Confirm", []);
    for (const page of [gm, ana, ben]) await expect(battleOn(page)).toHaveCount(0);
    await expect(ben.getByRole("group", { name: /^Recap/ })).toContainText(
      /Victory for the party.*Cinder uses Tackle on Lurker: −\d+ HP.*Cinder: \+1 Experience/,
    );
    await expect(button(gm, "Fight")).toHaveCount(0);
    await post(ben, "Well thrown. Shall we cross?");
    await expect(postSaying(gm, "Shall we cross?")).toContainText("Old Rook");
    expect([gm, ana, ben].map((page) => page.url())).toEqual(addresses);
  });
  await expectSound(gm);
  await expectTouchable(ben);
  await shot(gm, "story-whole-wide");
  await shot(ben, "story-whole-phone");

  await test.step("the scene prints as a book, and downloads as Markdown", async () => {
    await button(ben, "Scene menu").tap();
    const saved = ben.waitForEvent("download");
    await ben.getByRole("link", { name: "Download as Markdown" }).tap();
    const text = Buffer.concat(await (await (await saved).createReadStream()).toArray()).toString();
    expect(text).toMatch(
      /^# The campaign\n\n## The ford\n\nThe reeds stir[^]*Tamsin catches Lurker[^]*Shall we cross/,
    );
    expect(text).not.toContain("Ben passes");
    await ben.getByRole("link", { name: "Print as a book" }).tap();
    await expect(ben.getByRole("heading", { name: "The ford" })).toBeVisible();
    await ben.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
    await button(ben, "Print").tap();
    await expect(ben.locator("body")).toHaveAttribute("data-printed", "yes");
    await expectSound(ben);
    await shot(ben, "story-book");
  });
});

test("a player who comes back after 50 posts finds their place, and nothing moves them", async ({
  gm,
  visitor,
}) => {
  const table = seedStory(gm);
  const line = (n) => `Post ${n}. ${"The road winds on past hedges and wet fields. ".repeat(3)}`;
  const write = (from, to) =>
    Array.from({ length: to - from + 1 }, (_, n) => table.post(table.gm, line(from + n), { narrator: true }));
  const ana = await visitor(PHONE, table.ana);
  const nth = (n) => postSaying(ana, `Post ${n}.`);
  const unread = () => table.posts(table.ana).filter((each) => each.unread).length;
  write(1, 10);
  await open(ana, table.scene);
  for (let n = 1; n <= 10; n++) {
    await nth(n).evaluate((element) => element.scrollIntoView({ block: "center" }));
    await expect.poll(unread, { intervals: [100] }).toBeLessThanOrEqual(10 - n);
  }
  await open(ana, "/");
  const ids = write(11, 60);
  await ana.reload();
  await ana.getByRole("link", { name: /50 new/ }).tap();

  await expect(ana.getByText("New from here")).toBeInViewport();
  await expect(nth(11)).toBeInViewport({ ratio: 1 });
  await expect(nth(9)).not.toBeInViewport();
  await view(ana, "place");
  await expect.poll(unread).toBeLessThan(50);
  expect(unread()).toBeGreaterThan(45);

  await test.step("it scrolls on both ways, without pages", async () => {
    await nth(6).evaluate((element) => element.scrollIntoView());
    const place = await topOf(nth(6));
    await expect(nth(1)).toBeAttached();
    expect(Math.abs((await topOf(nth(6))) - place)).toBeLessThan(2);
    await nth(40).evaluate((element) => element.scrollIntoView());
    await expect(nth(60)).toBeAttached();
  });

  await test.step("a link lands on its post, and leaves those before it unread", async () => {
    await open(ana, `${table.scene}?post=${ids[44]}#${ids[44]}`);
    await expect(nth(55)).toBeInViewport({ ratio: 1 });
    await button(ana, /^\d+ new$/).tap();
    await expect(nth(16)).toBeAttached();
    await expect(nth(55)).not.toBeAttached();
  });

  await test.step("new and changed posts move neither a reader nor an open edit", async () => {
    await button(ana, "To the end").tap();
    await post(ana, "I catch up.");
    await fromPostMenu(postSaying(ana, "I catch up."), "Edit");
    await field(ana, "Text").fill("I catch up, out of breath");
    const place = await topOf(field(ana, "Text"));
    await open(gm, table.scene);
    await fromPostMenu(postSaying(gm, "Post 59."), "Withdraw");
    await expect(gm.getByRole("dialog")).toBeHidden();
    await post(gm, "Night falls.");
    await expect(postSaying(ana, "Night falls.")).toBeAttached();
    await expect(nth(59)).toHaveCount(0);
    expect(Math.abs((await topOf(field(ana, "Text"))) - place)).toBeLessThan(2);
    await expect(field(ana, "Text")).toBeFocused();
    await expect(field(ana, "Text")).toHaveValue("I catch up, out of breath");
  });
});

test("writing: marks, pictures, replies, secrets, and a draft that follows its writer", async ({
  gm,
  visitor,
}) => {
  const table = seedStory(gm);
  table.post(table.gm, "A heron stands in the ||poisoned|| shallows.", { narrator: true });
  table.post(table.ben, "Back in five minutes.");
  const [phone, desk, ben] = [
    await visitor(PHONE, table.ana),
    await visitor(undefined, table.ana),
    await visitor(PHONE, table.ben),
  ];
  await open(phone, table.scene);
  await open(ben, table.scene);

  await test.step("a draft outlives a lost connection, and is found on another device", async () => {
    await phone.context().setOffline(true);
    await field(phone, "Your post").fill("I creep closer");
    await button(phone, "Post").tap();
    await expect(phone.getByRole("region", { name: "Write" }).getByRole("alert")).toBeVisible();
    await expect(phone.getByText("draft on this device")).toBeVisible();
    await phone.context().setOffline(false);
    await expect(phone.getByText("draft saved")).toBeVisible();
    await open(desk, table.scene);
    await expect(field(desk, "Your post")).toHaveValue("I creep closer");
  });

  await test.step("two devices that have both written lose nothing", async () => {
    await phone.context().setOffline(true);
    await field(phone, "Your post").fill("I creep away");
    await field(desk, "Your post").fill("I creep closer, slowly");
    await expect(desk.getByText("draft saved")).toBeVisible();
    await phone.context().setOffline(false);
    await button(phone, "Keep both").tap();
    await expect(field(phone, "Your post")).toHaveValue("I creep closer, slowly\n\nI creep away");
    await desk.close();
  });

  await test.step("a quotation, a mark and a pasted picture go out in a whisper", async () => {
    await field(phone, "Your post").fill("");
    await fromPostMenu(postSaying(phone, "A heron"), "Quote");
    await expect(field(phone, "Your post")).toBeFocused();
    await button(phone, "Bold").tap();
    await phone.keyboard.type("Hush");
    await expect(field(phone, "Your post")).toHaveValue(
      "> A heron stands in the (spoiler) shallows.\n\n**Hush**",
    );
    await phone.keyboard.press("End");
    await field(phone, "Your post").evaluate(
      (box, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "sketch.png"));
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      [...(await plain("teal"))],
    );
    await expect(field(phone, "Your post")).toHaveValue(/\*\*Hush\*\*\n\n!\[Picture\]/);
    await phone
      .locator("input[type=file]")
      .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("words") });
    await expect(phone.getByText(/That file isn't a .* picture/)).toBeVisible();
    await field(phone, "For").selectOption("whisper");
    await expect(phone.getByText("Secret. Whisper to the GMs")).toBeVisible();
    await expectSound(phone);
    await view(phone, "secret");
    await button(phone, "Post in secret").tap();
    const picture = postSaying(phone, "Hush").getByRole("img", { name: "Picture" });
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect((await ben.request.get(await picture.getAttribute("src"))).status()).toBe(404);
    await expect(button(phone, "Post in secret")).toBeVisible();
  });

  await test.step("its readers are changed, it gets a reaction, and it is withdrawn", async () => {
    await expect(postSaying(ben, "Hush")).toHaveCount(0);
    await fromPostMenu(postSaying(phone, "Hush"), "Readers");
    await field(phone.getByRole("dialog"), "For").selectOption("all");
    await button(phone, "Change its readers").tap();
    await expect(postSaying(ben, "Hush").locator("strong", { hasText: "Hush" })).toBeVisible();
    await button(postSaying(ben, "Hush"), "Post menu").tap();
    await expect(button(ben, "Reply")).toBeVisible();
    await view(ben, "post-menu");
    await button(ben, "Love").tap();
    await expect(button(phone, "Love: Ben")).toBeVisible();
    await shot(phone, "story-written");
    await fromPostMenu(postSaying(phone, "Hush"), "Withdraw");
    await expect(ben.getByText("Withdrawn.")).toBeVisible();
    await expect(postSaying(ben, "Hush")).toHaveCount(0);
  });

  await test.step("table talk is hidden, and the scene is muted and closed", async () => {
    await button(phone, "Scene menu").tap();
    await field(phone, "Hide out-of-character talk").check();
    await button(phone, "Mute").tap();
    await expect(phone.locator("[aria-busy=true]")).toHaveCount(0);
    await closeDrawer(phone);
    await expect(postSaying(phone, "Back in five")).toHaveCount(0);
    await open(gm, table.scene);
    await button(gm, "Scene menu").click();
    await expect(button(gm, "Close the scene")).toBeVisible();
    await expectSound(gm);
    await view(gm, "scene-menu");
    await button(gm, "Close the scene").click();
    await expect(phone.getByText("This scene is closed.")).toBeVisible();
    await phone.getByRole("link", { name: "All scenes" }).tap();
    await expect(phone.getByRole("link", { name: /The ford.*Closed.*Muted/ })).toBeVisible();
  });
});

test("a Level that is given from a scene leaves a line in it", async ({ gm }) => {
  const table = seedStory(gm);
  await open(gm, table.scene);
  await button(gm, "Use a sheet").click();
  await field(gm, "Sheet").selectOption({ label: "Cinder" });
  await button(gm, "Level up or evolve").click();
  await field(gm, "New Level").fill("9");
  await view(gm, "level");
  await gm.getByRole("dialog", { name: "Level up Cinder" }).locator("[type=submit]").click();
  await expect(gm.locator("[data-post]")).toHaveText("Cinder reaches Level 9!");
});

for (const game of GAMES) {
  test(`${game}: a battle's card fits a phone, and its scene stays within 230 kB of script`, async ({
    hall,
    visitor,
  }) => {
    const { scene, first } = hall.sceneWithFight(game.toLowerCase());
    const phone = await visitor(PHONE, first);
    const scripts = [];
    phone.on("response", (response) => response.url().includes(".js") && scripts.push(response.body()));
    await open(phone, scene);
    await button(phone, "To the end").tap();
    await expectInReach(battleOn(phone).locator("[data-main][aria-disabled=false]"));
    await expectInReach(phone.getByRole("link", { name: "Full screen" }), 44);
    await expect(phone.getByRole("region", { name: "Board" })).toBeInViewport({ ratio: 1 });
    const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((all, size) => all + size)).toBeLessThanOrEqual(230_000);
    await view(phone, `card-${game}`);
  });
}

test("a fight with new opponents comes into a phone's view, and Spheres' tall dock leaves it its board", async ({
  gm,
  visitor,
}) => {
  const { campaign, href } = seedCampaign(gm, "Spheres");
  const user = campaign.join("Ana");
  campaign.sheet(user, "character", { class: "free" }, { reason: "Seeded" });
  const scene = `${href}/journal/${campaign.scene("scene", "The pit")}`;
  const ana = await visitor(PHONE, user);
  await open(ana, scene);
  await post(ana, "I climb down.");
  await open(gm, scene);
  await button(gm, "New battle").click();
  await button(gm, "Quick opponents").click();
  await gm.getByRole("dialog", { name: "Wild opponents" }).getByRole("textbox").fill("Bulwark");
  await button(gm, "Make them").click();
  await field(gm, "The computer plays the foes").check();
  await button(gm, "Start the battle").click();
  await expect(battleOn(gm)).toContainText("Bulwark");

  await expect(battleOn(ana)).toBeInViewport({ ratio: 0.9 });
  await expect(button(ana, /^Strong/)).toBeVisible();
  expect((await ana.locator("[data-tall-dock]").boundingBox()).height).toBeGreaterThan(180);
});

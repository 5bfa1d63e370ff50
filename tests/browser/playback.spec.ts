import { button, choose, closeDrawer, expect, expectSound, field, log, open, shot, test } from "./support";

const SMALL = { width: 360, height: 640 };
const BLOW = ["bolt", "burst", expect.stringMatching(/^pop −\d HP/)];

const lastAction = (page) => page.locator("[data-last-action]");
const board = (page) => page.getByRole("region", { name: "Board" });
const drawn = (page) => page.evaluate(() => window.drawn);

/** Lets the page move, and notes each effect that it draws, so that nothing has to be caught in the act. */
async function withMotion(page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    window.drawn = [];
    new MutationObserver((changes) => {
      for (const { dataset, textContent } of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (dataset?.effect) window.drawn.push(`${dataset.effect} ${textContent}`.trim());
    }).observe(document, { childList: true, subtree: true });
  });
}

test("with reduced motion, a player arrives to the gist, which opens to a recap", async ({
  hall,
  visitor,
}) => {
  const { battle, player } = hall.ambush();
  const page = await visitor(SMALL, player);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, battle);
  await expect(lastAction(page)).toHaveText(/^Hit you Lurker \d uses Tackle on Cinder: −\d HP/);
  await expect(button(page, "1 new in chat")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await shot(page, "playback-gist");

  await button(page, /\+1 more/).click();
  const recap = page.getByRole("dialog", { name: "Since your last turn" });
  await expect(recap.getByRole("listitem")).toHaveText([/^Hit you Lurker/, /^Hit you Lurker/]);
  await shot(page, "playback-recap");
  await expectSound(page);
  await button(recap, "Whole log").click();
  await expect(log(page).getByText("They come from both sides")).toBeVisible();
  expect(fetched.filter((address) => address.includes("/views/"))).toEqual([]);
});

test("what was missed plays on the board, once", async ({ hall, visitor }) => {
  const { battle, player } = hall.ambush();
  const page = await visitor(SMALL, player);
  await withMotion(page);
  await open(page, battle);
  await expect.poll(() => drawn(page)).toHaveLength(6);
  await expect(button(page, /\+1 more/)).toBeVisible();
  expect(await drawn(page)).toEqual([...BLOW, ...BLOW]);

  await open(page, battle);
  await expect(button(page, /Open the log/)).toBeVisible();
  await expect(page.locator("[data-playing]")).toHaveCount(0);
  expect(await drawn(page)).toEqual([]);
});

test("playback starts from the earlier board, and Skip catches up", async ({ hall, visitor }) => {
  const { battle, player } = hall.ambush();
  const page = await visitor(SMALL, player);
  await withMotion(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/views/*", (route) => held.then(() => route.continue()));
  await page.clock.install();
  await page.addInitScript(() => (AbortSignal.timeout = () => new AbortController().signal));
  await open(page, battle);
  const cinder = board(page).locator('[data-spot="token:c1"]');
  await expect(button(page, "Skip")).toBeVisible();
  const now = await cinder.textContent();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  release();
  await expect(cinder).not.toHaveText(now);
  await button(page, "Skip").click();
  await expect(cinder).toHaveText(now);
  await expect(button(page, /\+1 more/)).toBeVisible();
});

test("a hidden tab's board waits, and plays when its viewer comes back", async ({ hall, visitor }) => {
  const { battle, campaign, player } = hall.ambush();
  const [page, other] = [
    await visitor(SMALL, campaign.join("Onlooker", "spectator")),
    await visitor(SMALL, player),
  ];
  await withMotion(page);
  await open(page, battle);
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const lurker = board(page).locator('[data-spot="token:c2"]');
  const before = await lurker.textContent();
  await hide(true);
  await open(other, battle);
  await choose(other, "Tackle", ["Lurker 1"]);
  await expect(lastAction(page)).toHaveText(/^Cinder uses Tackle/);
  await expect(lurker).toHaveText(before);
  expect(await drawn(page)).toEqual([]);
  await hide(false);
  await expect.poll(() => drawn(page)).toEqual(BLOW);
  await expect(lurker).not.toHaveText(before);
});

test("a live step is played, on the public page too, and sounds only once sound is on", async ({
  hall,
  visitor,
}) => {
  const { battle, battleId, campaign, player } = hall.ambush();
  const [page, stranger] = [await visitor(SMALL, player), await visitor(SMALL)];
  await withMotion(stranger);
  await stranger.goto(campaign.publish("battle", battleId, true));
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  const sound = page.getByRole("switch", { name: "Sound" });
  await open(page, battle);
  await button(page, "Battle menu").click();
  await expect(sound).not.toBeChecked();
  expect(await tones()).toBe(0);
  await sound.click();

  await withMotion(page);
  await open(page, battle);
  await button(page, "Battle menu").click();
  await expect(sound).toBeChecked();
  await closeDrawer(page);
  await choose(page, "Tackle", ["Lurker 1"]);
  for (const each of [page, stranger]) {
    await expect.poll(() => drawn(each)).toEqual(BLOW);
    await expect(lastAction(each)).toHaveText(/^Cinder uses Tackle on Lurker 1: −\d HP/);
  }
  expect(await tones()).toBeGreaterThan(0);
});

test("a replay jumps to a round, and plays what was undone with a mark", async ({ hall, visitor }) => {
  const { battle, player } = hall.ambush();
  const page = await visitor(SMALL, player);
  await withMotion(page);
  await open(page, `${battle}/replay`);
  const undone = page.getByText("Undone", { exact: true });
  await field(page, "Jump to a round").selectOption({ label: "Round 1" });
  await expect(log(page)).toContainText("Round 1");
  await button(page, "Next step").click();
  await expect(undone).toBeVisible();
  await expect(lastAction(page)).toHaveText(/^Cinder uses Tackle on Lurker 2/);
  await expect.poll(() => drawn(page)).toEqual(BLOW);
  await expect(page.locator("[data-effect]")).toHaveCount(0);
  for (const part of [board(page), button(page, "Play"), field(page, "Jump to a round")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await shot(page, "replay-undone");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectSound(page);

  await button(page, "Next step").click();
  await expect(lastAction(page)).toHaveText("Game Master undid 1 step.");
  await expect(undone).toBeHidden();
  await button(page, "Play").click();
  await expect(lastAction(page)).toHaveText(/^Cinder uses Tackle on Lurker 1/);
});

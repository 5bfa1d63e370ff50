import { createECDH, randomBytes } from "node:crypto";
import { findChromium } from "../../bin/chromium.js";
import { mockService, WEBHOOK } from "../support/mock-service";
import {
  addToSide,
  approve,
  button,
  choose,
  expect,
  expectSound,
  field,
  handIn,
  log,
  open,
  PHONE,
  randomBuild,
  seedSample,
  shot,
  test as base,
} from "./support";

const test = base.extend({
  // The headless shell shows no notifications.
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({ ...launchOptions, channel: "chromium", executablePath: findChromium({ whole: true }) }),
    { scope: "worker" },
  ],
  mock: async ({}, provide) => {
    const mock = await mockService();
    await provide(mock);
    mock.close();
  },
  siteEnv: ({ mock }, provide) =>
    provide({
      MOCK_ORIGIN: mock.origin,
      DISCORD_URL: mock.origin,
      NODE_OPTIONS: `--import=${new URL("./support/divert.js", import.meta.url)}`,
    }),
});

/** A test browser has no push service to subscribe at, so that one call is played here. */
function fakeSubscription(page) {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return page.addInitScript((keys) => {
    PushManager.prototype.subscribe = async () => ({
      endpoint: "https://fcm.googleapis.com/fcm/send/test",
      toJSON: () => ({ keys }),
    });
  }, keys);
}

test("a slow game: notices on a phone and on Discord, a deadline, a queued action and a bot's token", async ({
  gm,
  visitor,
  mock,
  site,
}) => {
  const { campaign, href } = seedSample(gm, "Voltage");
  const user = campaign.join("Player");
  const trainer = campaign.sheet(user, "trainer", { name: "Tamsin" });
  await open(gm, `${href}/settings`);
  await field(gm, "Webhook address").fill("https://example.org/hook");
  await button(gm, "Connect").click();
  await expect(gm.getByText("isn't a Discord webhook")).toBeVisible();
  await field(gm, "Webhook address").fill(WEBHOOK);
  await button(gm, "Connect").click();
  await field(gm, "Turn deadline, in hours").fill("48");
  await button(gm, "Save").click();
  await expect(gm.getByText("Connected", { exact: true })).toBeVisible();
  await shot(gm, "settings");

  const player = await visitor(PHONE, user);
  await player.context().grantPermissions(["notifications"]);
  await fakeSubscription(player);
  await expect(field(gm, "Player link")).toHaveValue(/join/);
  await open(player, `${href}/sheets/${trainer}`);
  await button(player, "New Pokémon").click();
  await randomBuild(player, "Cinder");
  await handIn(player);
  await player.goto("/account");
  await button(player, "Turn on for this device").click();
  await expect(button(player, "Turn off on this device")).toBeVisible();
  await field(player, "What it is for").fill("My bot");
  await button(player, "Make a token").click();
  const headers = { Authorization: `Bearer ${await field(player, "New token").inputValue()}` };
  expect(await (await fetch(`${site.url}/api/v1/campaigns`, { headers })).json()).toMatchObject([
    { role: "player" },
  ]);
  await expectSound(player);
  await shot(player, "account-phone");

  await gm.goto(href);
  await approve(gm, "Cinder");
  await expect
    .poll(() => mock.requests.filter(({ url }) => url.startsWith("/fcm/")).map(({ status }) => status))
    .toEqual([201]);
  await test.step("the worker shows what is pushed", async () => {
    const devtools = await player.context().newCDPSession(player);
    const registered = new Promise((resolve) =>
      devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first),
      ),
    );
    await devtools.send("ServiceWorker.enable");
    const data = JSON.stringify({ title: "The campaign", body: "Your turn", url: href });
    const push = { origin: site.url, registrationId: (await registered).registrationId, data };
    // Chromium now and then loses a notice that is asked for just as it is pushed. Their tag makes repeats one.
    const shown = async () => {
      const bodies = await player.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
      );
      if (bodies.length === 0) await devtools.send("ServiceWorker.deliverPushMessage", push);
      return bodies;
    };
    await expect.poll(shown, { intervals: [500, 1000] }).toEqual(["Your turn"]);
  });

  await gm.getByRole("link", { name: "New battle" }).click();
  await gm.getByLabel("Practice").check();
  await gm.getByLabel("Quick start").uncheck();
  await addToSide(gm, 1, "Cinder");
  await addToSide(gm, 2, "Wild Starly");
  await button(gm, "Open the battle").click();
  await choose(gm, "Start now");
  await player.goto(gm.url());
  await expect(log(player)).toContainText("Round 1");
  if (await player.getByText(/^Your move/).isVisible()) await choose(player, "End turn");
  await button(player, "Queue my next action").click();
  await button(player, "End turn").click();
  await button(player, "Queue it").click();
  await expect(player.getByText("Queued in secret: End turn")).toBeVisible();
  await expectSound(player);
  await choose(gm, "End turn");
  await expect(player.getByText("Queued in secret")).toBeHidden();
  await choose(gm, "End turn");
  await expect(player.getByText(/Runs out in 1 day 23 h/)).toBeVisible();
  await expect.poll(() => JSON.stringify(mock.messages())).toContain("Round 2");
});

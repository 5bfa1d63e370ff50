import { once } from "node:events";
import { createServer } from "node:net";
import { mockDiscord } from "../support/discord";
import {
  button,
  expect,
  expectSound,
  field,
  open,
  PASSWORD,
  seedSample,
  shot,
  test as base,
} from "./support";

const SMALL = { width: 360, height: 640 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const test = base.extend({
  mock: async ({}, provide) => {
    const mock = await mockDiscord();
    await provide(mock);
    mock.close();
    expect(mock.faults).toEqual([]);
  },
  siteEnv: async ({ mock }, provide) => {
    const port = process.env.TEST_PORT ?? String(await freePort());
    await provide({ DISCORD_URL: mock.origin, PORT: port, PUBLIC_URL: `http://127.0.0.1:${port}` });
  },
});

test("a site gets a bot, a GM ties a channel and plays there, and a player joins with Discord", async ({
  gm,
  visitor,
  mock,
  site,
}) => {
  const { campaign, href } = seedSample(gm, "Voltage");
  campaign.scene("scene", "At the ford");
  const [channel, host] = [mock.addChannel({}), mock.addPerson("host")];

  await test.step("the admin sets it up", async () => {
    await open(gm, "/admin");
    await shot(gm, "discord-admin-empty");
    await field(gm, "Bot token").fill(mock.secret);
    await button(gm, "Save token").click();
    await expect(gm.getByText("That isn't a bot token")).toBeVisible();
    await field(gm, "Bot token").fill(mock.token);
    await button(gm, "Save token").click();
    await expect(gm.getByText("Connected", { exact: true })).toBeVisible({ timeout: 30_000 });
    await expect(gm.getByRole("link", { name: "Add Hallbot to a Discord server" })).toHaveAttribute(
      "href",
      new RegExp(`^${mock.origin}/.*client_id=${mock.applicationId}`),
    );
    await field(gm, "Client secret").fill(mock.secret);
    await button(gm, "Save secret").click();
    await expect(field(gm, "New client secret")).toBeVisible();
    await expectSound(gm);
    await shot(gm, "discord-admin");
  });

  await test.step("the GM links, ties, mirrors and plays", async () => {
    await open(gm, "/account");
    await button(gm, "Link my Discord account").click();
    await expect(field(gm, "Link code")).toHaveValue(/^\w{4}-\w{4}$/);
    await shot(gm, "discord-code");
    await host.command(channel, "link", { code: await field(gm, "Link code").inputValue() });
    await expect(gm.getByText("You play on Discord as host")).toBeVisible();
    await open(gm, `${href}/settings`);
    await host.command(channel, "tie");
    await button(gm, "Mirror").click();
    await expect(button(gm, "Stop mirroring At the ford")).toBeVisible();
    await expectSound(gm);
    await shot(gm, "discord-settings");
    const card = () => channel.messages.find(({ file }) => file);
    await expect.poll(card).toBeDefined();
    const started = await host.press(await host.press(card(), "Take my turn"), "Start now");
    expect(started.content).toContain("round 1");
    await expect.poll(() => card().content).toContain("round 1");
    await expect.poll(() => [...mock.channels.values()].map(({ name }) => name)).toContain("At the ford");
  });

  await test.step("a player signs in", async () => {
    const invite = await field(gm, "Player link").inputValue();
    const player = await visitor(SMALL);
    const leave = (name) => player.getByRole("link", { name }).click();
    await player.goto("/sign-in");
    await leave("Sign in with Discord");
    await expect(player.getByText("was cancelled")).toBeVisible();
    mock.browsing = Object.assign(mock.addPerson("tam"), { global_name: "Tam" });
    await leave("Sign in with Discord");
    await expect(player.getByText("No account here is linked")).toBeVisible();
    await shot(player, "discord-sign-in-phone");
    await player.goto(invite);
    await expectSound(player);
    await shot(player, "discord-join-phone");
    await leave("Join with Discord");
    await player.waitForURL(/\/sheets\/\w+\/edit$/);

    await open(player, "/account");
    await player.getByLabel("Keep quiet hours").check();
    await field(player, "From").fill("23:30");
    await button(player, "Save notices").click();
    await expect(player.getByText("Saved.")).toBeVisible();
    await open(player, "/account");
    await expect(field(player, "From")).toHaveValue("23:30");
    await expectSound(player);
    await shot(player, "discord-account-phone");
    await field(player, "New password").fill(PASSWORD);
    await button(player, "Set password").click();
    await expect(field(player, "Current password")).toBeVisible();
    await button(player, "Sign out").click();
    await player.waitForURL("/sign-in");

    await player.goto(`${href}/ledger`);
    await leave("Sign in with Discord");
    await player.waitForURL(`${href}/ledger`);
  });

  await open(gm, "/admin");
  await button(gm, "Remove the bot").click();
  await button(gm, "Remove").click();
  await expect(gm.getByText("Not set up")).toBeVisible();
  await expect.poll(mock.gateway.isOpen).toBe(false);
  expect(site.output()).not.toContain(mock.token.slice(-20));
});

import { expect, onTestFinished, vi } from "vitest";
import { hall as running } from "@/lib/server/core/hall";
import { keepBot, updateBotMessages } from "@/lib/server/host/discord/keep-bot";
import { deliverDue } from "@/lib/server/relay/outside/deliver";
import { setBotToken } from "@/lib/server/verbs/discord/bot";
import { makeLinkCode } from "@/lib/server/verbs/discord/link";
import { mockDiscord } from "../../support/discord";
import { voltageDuel } from "../../support/play";
import { ok, openHall } from "../../support/server";

/** Longer than any test, so that a busy machine never reaches it. */
export const TIMEOUT_MS = 654_321;

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** A hall whose admin has set up a bot at a mock of Discord. Anything that the mock refuses fails the test. */
export async function withBot({ connected = true, ...given } = {}) {
  const mock = await mockDiscord();
  vi.stubEnv("DISCORD_URL", mock.origin);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    mock.close();
    expect(mock.faults).toEqual([]);
  });
  const { hall = openHall(), admin = hall.user("Game Master") } = given;
  const channel = mock.addChannel({});
  const pushes = [];
  /** A push service takes whatever it is sent, and nothing but the mock is ever called. */
  const send = async (url, init) =>
    url.startsWith(mock.origin) ? fetch(url, init) : (pushes.push(url), new Response(null, { status: 201 }));
  const site = {
    hall,
    admin,
    mock,
    channel,
    pushes,
    state: () => running().bot?.state,
    tend: () => keepBot(TIMEOUT_MS),
    async connect() {
      await site.tend();
      await until(() => expect(site.state()).toBe("connected"));
    },
    /** The scheduler's work for the bot, once. */
    beat: () => Promise.all([updateBotMessages(), deliverDue(send)]),
    /** This long passes, and then all that is due goes out. */
    async settle(milliseconds = 0) {
      hall.wait(milliseconds);
      for (let idle = 0; idle < 2;) {
        const before = mock.requests.length + pushes.length;
        await site.beat();
        idle = mock.requests.length + pushes.length > before ? 0 : idle + 1;
      }
    },
    async link(user) {
      const person = mock.addPerson(user.name.toLowerCase());
      const { content } = await person.command(channel, "link", { code: ok(makeLinkCode(user)).code });
      expect(content).toContain("You now play here");
      return person;
    },
    /** The admin, as the campaign's GM, ties it to the channel. */
    async tie(campaign) {
      const person = await site.link(admin);
      expect((await person.command(channel, "tie", { campaign: campaign.id })).content).toContain(
        "now follows",
      );
      await site.settle();
      return person;
    },
    cards: (title) => channel.messages.filter(({ content }) => content.startsWith(`### ${title}`)),
    /** All that the channel and its threads were ever sent. */
    everSaid: () => {
      const open = [...mock.channels.values()].filter(({ type }) => type !== 1);
      const sent = mock.requests
        .filter(({ path }) => open.some(({ id }) => path.includes(id)))
        .map(({ body }) => body);
      return JSON.stringify([sent, open.map(({ messages }) => messages.map(({ content }) => content))]);
    },
  };
  ok(setBotToken(admin, { token: mock.token }));
  if (connected) await site.connect();
  return site;
}

/** The duel of `voltageDuel`, in a tied channel. `gm` and `player` are Discord's, and `duel` has the site's. */
export async function duelOnDiscord(options) {
  const site = await withBot();
  const duel = voltageDuel({ campaign: (game) => site.hall.campaign(game, { gm: site.admin }) }, options);
  const gm = await site.tie(duel.campaign);
  return {
    ...site,
    duel,
    gm,
    player: await site.link(duel.player),
    card: () => site.cards("A duel")[0],
    step: () => duel.campaign.look(duel.gm, duel.battle).step,
  };
}

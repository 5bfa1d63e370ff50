import { randomUUID } from "node:crypto";
import { findGame } from "@/lib/rules/registry";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { writePost } from "@/lib/server/verbs/journal/write";
import { adjustBalance } from "@/lib/server/verbs/ledger/adjust";
import { siteClient } from "../support/client";
import { ok } from "../support/hall-tools";
import { startSite } from "../support/site";
import { quantile, timed } from "./measure";
import { playWhole } from "../support/play-on";
import { cookieFor, seeded } from "./seed";

const USUAL = { players: 8, sheets: 100, battles: 200, posts: 5000, scenes: 20, steps: 200, entries: 1000 };
const STEPS_A_BATTLE = 30;
const ROUNDS = { warm: 15, timed: 40 };

const campaignOf = (times) => (hall) => {
  const each = (name, make) => Array.from({ length: USUAL[name] * times }, (_, index) => make(index));
  const campaign = hall.campaign("voltage");
  const { gm, id: campaignId } = campaign;
  const players = each("players", (index) => campaign.join(`Player ${index}`));
  const trainers = players.map((player) => campaign.sheet(player, "trainer"));
  const owner = (index) => (index < 3 * players.length ? players[index % players.length] : null);
  const monsters = each("sheets", (index) =>
    index < players.length ? [] : campaign.sheet(owner(index), "pokemon"),
  ).flat();
  const { rules } = findGame("voltage").battle;
  const sides = monsters.slice(-2).map((sheetId, side) => ({
    name: `Side ${side}`,
    entries: [{ sheetId, placement: rules.board.quickPlacement(side) }],
  }));
  const setup = { layout: rules.board.quickLayout(), sides };
  each("battles", () => playWhole(campaign, setup, STEPS_A_BATTLE));
  const procedureId = campaign.battle(setup);
  ok(campaign.send(gm, procedureId, { type: "begin" }));
  each("steps", () => ok(campaign.send(gm, procedureId, { type: "pass" })));
  const scenes = each(
    "scenes",
    (index) => ok(createScene(gm, { campaignId, kind: "scene", title: `Scene ${index}` })).sceneId,
  );
  const body = "The path bends toward the **river**, and something follows. ".repeat(8);
  // Half of all posts are in the first scene, so that it grows with the campaign.
  each("posts", (index) =>
    ok(
      writePost(players[index % players.length], {
        sceneId: scenes[index % 2 ? 0 : (index / 2) % scenes.length],
        body,
      }),
    ),
  );
  const award = { campaignId, currency: "voltage", amount: 1, reason: "A reward" };
  each("entries", (index) =>
    ok(adjustBalance(gm, { ...award, account: `sheet:${trainers[index % trainers.length]}` })),
  );
  return { gm, href: `/c/${campaignId}`, procedureId, sceneId: scenes[0] };
};

const page = (path) => (at) =>
  timed(async () => {
    const response = await at.client.get(at.href + path(at));
    if (!(await response.text()) || response.status !== 200)
      throw new Error(`${path(at)} answered ${response.status}`);
  });

const MEASURES = {
  dashboard: page(() => ""),
  ledger: page(() => "/ledger"),
  journal: page(() => "/journal"),
  scene: page(({ sceneId }) => `/journal/${sceneId}`),
  battle: page(({ procedureId }) => `/p/${procedureId}`),
  async command({ client, href, procedureId }) {
    const { command, decision } = (await client.json(`/api/procedures/${procedureId}`)).offers.find(
      (offer) => offer.command.type === "pass",
    );
    const input = { procedureId, command, decision, epoch: 0, key: randomUUID() };
    return timed(async () => ok(await client.act("sendCommandAction", input, `${href}/p/${procedureId}`)));
  },
};

/** Median milliseconds at the usual size and at ten times that, taken turn about. */
export async function measurePages() {
  const halls = [];
  try {
    for (const times of [1, 10]) {
      const made = await seeded(campaignOf(times));
      const site = await startSite({ dataDir: made.dataDir, port: 0 });
      halls.push({ ...made, site, client: siteClient(site.url, { cookie: await cookieFor(made.gm) }) });
    }
    const results = {};
    for (const [name, measure] of Object.entries(MEASURES)) {
      const times = [[], []];
      for (let round = 0; round < ROUNDS.warm + ROUNDS.timed; round++)
        for (const size of [0, 1]) times[size].push(await measure(halls[size]));
      results[name] = times.map((list) => quantile(list.slice(ROUNDS.warm), 0.5));
    }
    return results;
  } finally {
    for (const { site } of halls) await site.remove();
  }
}

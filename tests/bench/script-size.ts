import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "@/bin/chromium.js";
import { GAMES } from "@/lib/rules/registry";
import { writePost } from "@/lib/server/verbs/journal/write";
import { readBattleSetup, startBattle } from "@/lib/server/verbs/procedures/battles";
import { ok } from "../support/hall-tools";
import { startSite } from "../support/site";
import { cookieFor, seeded } from "./seed";

/** A scene of the sample's, with or without a battle of two of its sheets. */
function seedScene({ id: campaignId, gm, scene, look, send, battleId }, fighting) {
  const sceneId = scene("scene", "The ford");
  ok(writePost(gm, { sceneId, body: "The river is **high**.", narrator: true }));
  if (!fighting) return sceneId;
  const { layout, placements } = ok(readBattleSetup(gm, { campaignId }));
  const { sides, tokens } = look(gm, battleId).view;
  const entriesOf = (side, index) => [
    { sheetId: tokens.find((token) => token.side === side.id).sheetId, placement: placements[index] },
  ];
  const setup = {
    title: "A bout",
    practice: true,
    layout,
    sides: sides.map((side, index) => ({ name: side.name, entries: entriesOf(side, index) })),
  };
  ok(send(gm, ok(startBattle(gm, { campaignId, sceneId, setup })).procedureId, { type: "begin" }));
  return sceneId;
}

/**
 * By game: the gzipped kB of every script file that a browser with an empty cache loads for its `battle` page, for a
 * `scene`, and for a scene with a `card` on which it is the viewer's turn.
 */
export async function measureScripts() {
  const { dataDir, gm, samples } = await seeded((hall) => {
    const host = hall.user("Host");
    const samples = GAMES.map(({ id }) => ({ game: id, ...hall.sample(id, { gm: host }) }));
    // A turn loads more than a lobby does.
    for (const { send, battleId } of samples) ok(send(host, battleId, { type: "begin" }));
    for (const sample of samples)
      sample.scenes = [false, true].map((fighting) => seedScene(sample, fighting));
    return { gm: host, samples };
  });
  const site = await startSite({ dataDir, port: 0 });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  try {
    const weigh = async (address, turn) => {
      const page = await browser.newPage({ extraHTTPHeaders: { cookie: await cookieFor(gm) } });
      const bodies = [];
      page.on("response", (response) => response.url().includes(".js") && bodies.push(response.body()));
      await page.goto(site.url + address);
      await page
        .locator(turn ? "[data-main][aria-disabled=false]" : "textarea:enabled")
        .first()
        .waitFor();
      // Whatever is loaded on demand has been asked for by then.
      await page.waitForTimeout(1500);
      const bytes = (await Promise.all(bodies)).reduce((all, body) => all + gzipSync(body).length, 0);
      await page.close();
      return Math.round(bytes / 1000);
    };
    const sizes = {};
    for (const { game, id, battleId, scenes } of samples) {
      sizes[game] = {
        battle: await weigh(`/c/${id}/p/${battleId}`, true),
        scene: await weigh(`/c/${id}/journal/${scenes[0]}`, false),
        card: await weigh(`/c/${id}/journal/${scenes[1]}`, true),
      };
    }
    return sizes;
  } finally {
    await browser.close();
    await site.remove();
  }
}

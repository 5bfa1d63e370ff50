import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "@/bin/chromium.js";
import { GAMES } from "@/lib/rules/registry";
import { ok } from "../support/hall-tools";
import { startSite } from "../support/site";
import { cookieFor, seeded } from "./seed";

/** By game: the gzipped kB of every script file that a browser with an empty cache loads for its battle page. */
export async function measureScripts() {
  const { dataDir, gm, samples } = await seeded((hall) => {
    const host = hall.user("Host");
    const samples = GAMES.map(({ id }) => ({ game: id, ...hall.sample(id, { gm: host }) }));
    // A turn loads more than a lobby does.
    for (const { send, battleId } of samples) ok(send(host, battleId, { type: "begin" }));
    return { gm: host, samples };
  });
  const site = await startSite({ dataDir, port: 0 });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  try {
    const sizes = {};
    for (const { game, id, battleId } of samples) {
      const page = await browser.newPage({ extraHTTPHeaders: { cookie: await cookieFor(gm) } });
      const bodies = [];
      page.on("response", (response) => response.url().includes(".js") && bodies.push(response.body()));
      await page.goto(`${site.url}/c/${id}/p/${battleId}`);
      await page.getByLabel("Chat", { exact: true }).fill("Loaded");
      await page.locator("[data-main][aria-disabled=false]").first().waitFor();
      sizes[game] = Math.round(
        (await Promise.all(bodies)).reduce((all, body) => all + gzipSync(body).length, 0) / 1000,
      );
      await page.close();
    }
    return sizes;
  } finally {
    await browser.close();
    await site.remove();
  }
}

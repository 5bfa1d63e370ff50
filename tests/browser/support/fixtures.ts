import { createRequire } from "node:module";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { test as base, expect } from "@playwright/test";
import { siteClient } from "../../support/client";
import { startSite } from "../../support/site";
import { SEED_BUNDLE } from "./bundle-seed";

export const PASSWORD = "a long enough password";
export const PHONE = { width: 360, height: 740 };
export const WIDE = { width: 1280, height: 860 };

const SERVE = [
  process.execPath,
  `--import=${new URL("./share-database.js", import.meta.url)}`,
  path.resolve("bin/tamerhall.js"),
  "start",
];

const visits = new WeakMap();

/** The `site` and `hall` behind a page, and the `user` that `signInAs` gave it. */
export const visitOf = (page) => visits.get(page.context());

/** Signs a seeded user in through the server's own action, with no page loaded. */
export async function signInAs(page, user) {
  const visit = visitOf(page);
  const input = { name: user.name, password: PASSWORD };
  const response = await siteClient(visit.site.url).post("signInAction", input, "/sign-in");
  await response.text();
  expect(response.headers.has("x-action-redirect"), `${user.name} is signed in`).toBe(true);
  const cookies = response.headers.getSetCookie().map((header) => {
    const [, name, value] = /^([^=]+)=([^;]*)/.exec(header);
    return { name, value, url: visit.site.url, httpOnly: true, sameSite: "Lax" };
  });
  await page.context().addCookies(cookies);
  visit.user = user;
}

/** Each test starts on an empty database. An error on any page, or in the server's log, fails it. */
export const test = base.extend({
  siteEnv: [{}, { option: true }],
  /** A cold server costs seconds, so a worker keeps its own until a test stops it or needs other settings. */
  siteWith: [
    async ({}, provide) => {
      let kept;
      await provide(async (env) => {
        if (kept?.site.isRunning() && isDeepStrictEqual(kept.env, env)) return kept.site;
        await kept?.site.remove();
        kept = { env, site: await startSite({ env, command: SERVE }) };
        // The server must have made its database before seeding opens it.
        await fetch(`${kept.site.url}/api/health`);
        return kept.site;
      });
      await kept?.site.remove();
    },
    { scope: "worker" },
  ],
  site: async ({ siteWith, siteEnv }, provide) => {
    const site = await siteWith(siteEnv);
    await provide(site);
    // Settings of a test's own come with state of its own, such as a moved clock.
    if (Object.keys(siteEnv).length > 0) await site.stop("SIGKILL");
    expect(site.output()).not.toMatch(/"level":50|⨯/);
  },
  /** Seeds the site through the server functions. Pages that are open already hear nothing of it. */
  hall: async ({ site }, provide) => {
    const { closeHall, openEmptyHall } = createRequire(import.meta.url)(SEED_BUNDLE);
    await provide(await openEmptyHall(site.dataDir, PASSWORD));
    closeHall();
  },
  /** Opens a blank page in a browser context of its own, signed in if it is given a user. */
  visitor: async ({ browser, site, hall }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async ({ touch = false, scale = 1, ...viewport } = WIDE, user) => {
      const context = await browser.newContext({
        baseURL: site.url,
        viewport,
        hasTouch: touch,
        deviceScaleFactor: scale,
        reducedMotion: "reduce",
      });
      contexts.push(context);
      visits.set(context, { site, hall });
      context.on("weberror", (thrown) =>
        errors.push(`${thrown.page()?.url()}: ${thrown.error().stack || thrown.error()}`),
      );
      context.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
      );
      const page = await context.newPage();
      if (user) await signInAs(page, user);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
  /** A blank page of the first account, Host, who is the site's admin. */
  gm: async ({ visitor, hall }, provide) => provide(await visitor(WIDE, hall.user("Host"))),
});

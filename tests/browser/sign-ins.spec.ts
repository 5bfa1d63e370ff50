import { readFileSync } from "node:fs";
import path from "node:path";
import { encode } from "next-auth/jwt";
import { siteClient } from "../support/client";
import { startSite } from "../support/site";
import { button, expect, field, open, PASSWORD, test, WIDE } from "./support";

const DAY_SECONDS = 24 * 3600;

const sessionCookies = async (page) =>
  (await page.context().cookies()).filter(({ name }) => name.endsWith("session-token"));

async function opensAccount(site, { name, value }) {
  const response = await fetch(`${site.url}/account`, {
    headers: { cookie: `${name}=${value}` },
    redirect: "manual",
  });
  return response.status === 200;
}

async function signOut(page) {
  await button(page, "Sign out").click();
  await page.waitForURL(/sign-in/);
}

/** A cookie as a site would have made it this many days ago. */
async function cookieOfAge(site, user, name, days) {
  const secret = readFileSync(path.join(site.dataDir, "secret"), "utf8");
  const RealDate = Date;
  const then = Date.now() - days * DAY_SECONDS * 1000;
  globalThis.Date = class extends RealDate {
    static now = () => then;
    constructor(time = then) {
      super(time);
    }
  };
  try {
    const value = await encode({
      token: { sub: `${user.id}.0` },
      secret,
      salt: name,
      maxAge: 90 * DAY_SECONDS,
    });
    return { name, value, url: site.url, httpOnly: true, sameSite: "Lax" };
  } finally {
    globalThis.Date = RealDate;
  }
}

test("Sign out ends that device's cookie, and no other device's", async ({ visitor, hall, site }) => {
  const user = hall.user("Ana");
  const [phone, laptop] = [await visitor(WIDE, user), await visitor(WIDE, user)];
  const [[copied], [other]] = [await sessionCookies(phone), await sessionCookies(laptop)];
  expect(await opensAccount(site, copied)).toBe(true);
  await open(phone, "/account");
  await signOut(phone);
  expect([await opensAccount(site, copied), await opensAccount(site, other)]).toEqual([false, true]);
  expect(await sessionCookies(phone)).toEqual([]);
});

test("a visit renews a sign-in, one from 0.1.0 too, and Sign out ends every cookie of it", async ({
  visitor,
  hall,
  site,
}) => {
  const user = hall.user("Ana");
  const [{ name: ownName }] = await sessionCookies(await visitor(WIDE, user));
  for (const name of [ownName, "authjs.session-token"]) {
    expect(await opensAccount(site, await cookieOfAge(site, user, name, 91))).toBe(false);
    const old = await cookieOfAge(site, user, name, 89);
    const page = await visitor();
    await page.context().addCookies([old]);
    await open(page, "/account");
    const own = async () => (await sessionCookies(page)).find((cookie) => cookie.name === ownName);
    await expect
      .poll(async () => (await own())?.expires ?? 0)
      .toBeGreaterThan(Date.now() / 1000 + 89 * DAY_SECONDS);
    const renewed = await own();
    expect(await opensAccount(site, renewed)).toBe(true);
    await signOut(page);
    expect([await opensAccount(site, old), await opensAccount(site, renewed)]).toEqual([false, false]);
  }
});

test("two sites on one host keep their sign-ins apart", async ({ gm }) => {
  const second = await startSite({ port: 0 });
  try {
    await gm.goto(`${second.url}/sign-up`);
    await field(gm, "Name").fill("Neighbour");
    await field(gm, "Password").fill(PASSWORD);
    await button(gm, "Create account").click();
    await expect(gm.getByRole("link", { name: "Account: Neighbour" })).toBeVisible();
    await open(gm, "/account");
    await expect(gm.getByRole("heading", { name: "Host" })).toBeVisible();
    await signOut(gm);
    await gm.goto(`${second.url}/account`);
    await expect(gm.getByRole("heading", { name: "Neighbour" })).toBeVisible();
    await gm.close();
  } finally {
    await second.remove();
  }
});

test("behind HTTPS the cookie is secure, as it is set and as it is renewed", async ({ hall, site }) => {
  const user = hall.user("Ana");
  const https = { "X-Forwarded-Proto": "https" };
  const signedIn = await siteClient(site.url).post(
    "signInAction",
    { name: "Ana", password: PASSWORD },
    "/sign-in",
    https,
  );
  await signedIn.text();
  const old = await cookieOfAge(site, user, "__Secure-authjs.session-token", 30);
  const renewed = await fetch(`${site.url}/api/live`, {
    headers: { ...https, cookie: `${old.name}=${old.value}` },
  });
  await renewed.body.cancel();
  for (const response of [signedIn, renewed]) {
    const cookie = response.headers.getSetCookie().find((each) => each.includes("session-token"));
    expect(cookie).toMatch(/^__Secure-tamerhall-.*; Secure; HttpOnly/);
  }
});

import { createHash } from "node:crypto";
import type { NextAuthConfig } from "next-auth";
import { decode, encode, type JWT } from "next-auth/jwt";
import { cookies, headers } from "next/headers";
import { siteSecret } from "../core/secret";
import { SIGN_IN_MS } from "../store/sign-ins";

const SUFFIX = ".session-token";
const MOST_TRIED = 10;
const MOST_REMEMBERED = 2000;

const COOKIE_SECONDS = SIGN_IN_MS / 1000;

/** A browser sends a host's cookies to all its ports, so each site gives its cookie a name of its own. */
export async function ownCookie(): Promise<{ name: string; secure: boolean }> {
  const request = await headers();
  const site = createHash("sha256")
    .update(`${siteSecret()}\n${request.get("host")}`)
    .digest("hex");
  const secure = (process.env.AUTH_URL ?? request.get("x-forwarded-proto") ?? "").startsWith("https");
  return { name: `${secure ? "__Secure-" : ""}tamerhall-${site.slice(0, 10)}${SUFFIX}`, secure };
}

/** What next-auth needs in order to make this site's cookie, whichever way one signs in. */
export async function sessionConfig(): Promise<Omit<NextAuthConfig, "providers">> {
  const { name, secure } = await ownCookie();
  return {
    secret: siteSecret(),
    trustHost: true,
    session: { strategy: "jwt", maxAge: COOKIE_SECONDS },
    useSecureCookies: secure,
    cookies: { sessionToken: { name } },
  };
}

/** The cookies that may be this site's: its own first, then any from 0.1.0 or from another address that it had. */
export async function sessionCookies(): Promise<{ name: string; value: string }[]> {
  const own = (await ownCookie()).name;
  return (await cookies())
    .getAll()
    .filter(({ name }) => name.endsWith(SUFFIX))
    .toSorted((a, b) => Number(b.name === own) - Number(a.name === own))
    .slice(0, MOST_TRIED);
}

const opened = new Map<string, JWT>();

/** Decrypting costs more than a turn's rules, so it is done once. Whether the sign-in still stands is not remembered. */
export async function openCookie({ name, value }: { name: string; value: string }): Promise<JWT | null> {
  const secret = siteSecret();
  const key = [secret, name, value].join("\n");
  const known = opened.get(key);
  if (known?.exp && known.exp * 1000 > Date.now()) return known;
  const token = await decode({ token: value, salt: name, secret }).catch(() => null);
  if (opened.size >= MOST_REMEMBERED) opened.clear();
  if (token) opened.set(key, token);
  return token;
}

const ATTRIBUTES = { httpOnly: true, sameSite: "lax", path: "/" } as const;

export async function setCookie(token: JWT): Promise<void> {
  const { name, secure } = await ownCookie();
  const value = await encode({ token, salt: name, secret: siteSecret(), maxAge: COOKIE_SECONDS });
  (await cookies()).set(name, value, { ...ATTRIBUTES, secure, maxAge: COOKIE_SECONDS });
}

export async function dropCookie(name: string): Promise<void> {
  (await cookies()).set(name, "", { ...ATTRIBUTES, secure: name.startsWith("__Secure-"), maxAge: 0 });
}

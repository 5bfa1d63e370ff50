import NextAuth, { type NextAuthResult } from "next-auth";
import Discord from "next-auth/providers/discord";
import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import * as z from "zod";
import { isRefusal } from "@/lib/rules/core/refusal";
import { log } from "../core/log";
import { localPath } from "../core/origin";
import { DISCORD } from "../core/outside";
import { SIGN_IN_RETURN } from "../verbs/discord/bot";
import { discordSignIn, enterWithDiscord, type SignInSettings } from "../verbs/discord/sign-in";
import { sessionConfig } from "./session-cookie";

/** Holds where the visitor was going while they are at Discord. */
const WISH_COOKIE = "tamerhall.discord-wish";
const WISH_SECONDS = 15 * 60;

type Wish = { invite?: string; next?: string };

const vouched = z.object({
  id: z.string().regex(/^\d{15,22}$/),
  username: z.string(),
  global_name: z.string().nullish(),
});

function wishIn(query: URLSearchParams): Wish {
  const invite = query.get("invite") ?? "";
  return { invite: /^\w{1,100}$/.test(invite) ? invite : undefined, next: localPath(query.get("next")) };
}

/** The page that they came from, which words the reason. */
function turnedBack({ invite, next = "/" }: Wish, why: string): string {
  return invite
    ? `/join/${invite}?discord=${why}`
    : `/sign-in?${new URLSearchParams({ discord: why, next })}`;
}

/** One for each request, for its callbacks share what Discord has said. */
function authFor(
  { site, discord, clientId, clientSecret }: SignInSettings,
  wish: Wish,
): NextAuthResult & { landing(): string } {
  let [subject, landing] = ["", turnedBack(wish, "failed")];
  const provider = Discord({
    clientId,
    clientSecret,
    issuer: DISCORD,
    checks: ["state"],
    authorization: {
      url: `${discord}/oauth2/authorize`,
      params: { scope: "identify", redirect_uri: site + SIGN_IN_RETURN },
    },
    token: `${discord}/api/v10/oauth2/token`,
    userinfo: `${discord}/api/v10/users/@me`,
    profile: ({ id }) => ({ id }),
  });
  const auth = NextAuth(async () => ({
    ...(await sessionConfig()),
    providers: [provider],
    logger: { error: (error) => log.warn({ reason: error.name }, "A sign-in with Discord failed") },
    callbacks: {
      signIn({ profile }) {
        const { id, username, global_name: shown } = vouched.parse(profile);
        const entered = enterWithDiscord({ discordId: id, name: username }, shown || username, wish.invite);
        if (isRefusal(entered)) landing = turnedBack(wish, entered.code);
        else [subject, landing] = [`${entered.id}.${entered.epoch}`, entered.path ?? wish.next ?? "/"];
        return !isRefusal(entered);
      },
      jwt: () => ({ sub: subject }),
    },
  }));
  return { ...auth, landing: () => landing };
}

const goTo = (location: string, setCookies: string[] = []): Response =>
  new Response(null, {
    status: 303,
    headers: [
      ["Location", location],
      ["Cache-Control", "no-store"],
      ...setCookies.map((each): [string, string] => ["Set-Cookie", each]),
    ],
  });

export async function leaveForDiscord(request: Request): Promise<Response> {
  const [settings, query] = [discordSignIn(), new URL(request.url).searchParams];
  const wish = wishIn(query);
  if (!settings) return goTo(turnedBack(wish, "off"));
  const kept = new URLSearchParams({ invite: wish.invite ?? "", next: wish.next ?? "/" });
  (await cookies()).set(WISH_COOKIE, String(kept), {
    httpOnly: true,
    sameSite: "lax",
    path: SIGN_IN_RETURN,
    maxAge: WISH_SECONDS,
  });
  return goTo(await authFor(settings, wish).signIn("discord", { redirect: false, redirectTo: "/" }));
}

/** next-auth checks the state, trades the code and makes the cookie. Where to go next is ours to say. */
export async function returnFromDiscord(request: Request): Promise<Response> {
  const settings = discordSignIn();
  const wish = wishIn(new URLSearchParams((await cookies()).get(WISH_COOKIE)?.value));
  if (!settings) return goTo(turnedBack(wish, "off"));
  const { handlers, landing } = authFor(settings, wish);
  // A route is told that its host is localhost, and Discord wants the very address that it sent the browser to.
  const address = settings.site + SIGN_IN_RETURN + new URL(request.url).search;
  const answer = await handlers.GET(new Request(address, { headers: request.headers }) as NextRequest);
  return goTo(landing(), answer.headers.getSetCookie());
}

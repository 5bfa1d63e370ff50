import NextAuth, { AuthError, CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { DAY } from "../core/limits";
import { log } from "../core/log";
import { happen } from "../engine/happenings";
import { makeChange } from "../relay/relay";
import { borrower } from "../store/guests";
import { endSignIn, hasEnded } from "../store/sign-ins";
import { signedInUser, type User } from "../store/users";
import { checkPassword } from "../verbs/accounts/sign-in";
import {
  dropCookie,
  openCookie,
  ownCookie,
  sessionConfig,
  sessionCookies,
  setCookie,
} from "./session-cookie";

const nextAuth = NextAuth(async () => {
  return {
    ...(await sessionConfig()),
    logger: { error: (error) => log.debug({ reason: error.name }, "A sign-in was turned away") },
    providers: [
      Credentials({
        async authorize(credentials) {
          const result = await checkPassword(credentials);
          if (isRefusal(result)) throw Object.assign(new CredentialsSignin(), { code: result.refused });
          return { id: `${result.id}.${result.epoch}` };
        },
      }),
    ],
  };
});

interface SignIn {
  /** The id of its first cookie, which each later one carries as `sid`. */
  id: string;
  user: User;
  subject: string;
  /** The guest to whom its device has been passed. */
  borrowerId: string | undefined;
  cookie: string;
  issuedAt: number;
}

/** Those that still stand. It reads the cookie jar, so that one made earlier in this request counts. */
async function* signIns(): AsyncGenerator<SignIn, undefined> {
  for (const cookie of await sessionCookies()) {
    const { sub: subject = "", sid, jti, iat = 0, lent } = (await openCookie(cookie)) ?? {};
    const id = String(sid ?? jti);
    const [userId, epoch] = subject.split(".");
    const user = userId && !hasEnded(id) && signedInUser(userId, Number(epoch));
    const borrowerId = typeof lent === "string" ? lent : undefined;
    if (user) yield { id, user, subject, borrowerId, cookie: cookie.name, issuedAt: iat * 1000 };
  }
}

/** On a GM's device that has been passed to a guest, it is that guest. */
export async function currentUser(): Promise<User | null> {
  const { user = null, borrowerId } = (await signIns().next()).value ?? {};
  return (user && borrowerId && borrower(user, borrowerId)) || user;
}

/** Null gives the device back to its account. */
export async function lendSession(guestId: string | null): Promise<void> {
  const current = (await signIns().next()).value;
  if (current) await setCookie({ sub: current.subject, sid: current.id, lent: guestId ?? undefined });
}

/** For a phone whose code has been accepted. Any sign-in that it had is ended first. */
export async function startGuestSession(subject: string): Promise<void> {
  await endSession();
  await setCookie({ sub: subject });
}

/** Once a day, the device gets a new cookie for the same sign-in. Only a route or an action can call this. */
export async function renewSession(): Promise<void> {
  const current = (await signIns().next()).value;
  if (!current) return;
  const own = current.cookie === (await ownCookie()).name;
  if (!own || Date.now() - current.issuedAt >= DAY)
    await setCookie({ sub: current.subject, sid: current.id, lent: current.borrowerId });
}

export async function startSession(name: string, password: string): Promise<Refusal | undefined> {
  try {
    await nextAuth.signIn("credentials", { name, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    if (!(error instanceof AuthError)) throw error;
    return decline(
      "forbidden",
      error instanceof CredentialsSignin ? error.code : "Signing in failed. Try again.",
    );
  }
}

/** No copy of this device's cookies works afterwards. The user's other devices stay signed in. */
export async function endSession(): Promise<void> {
  for await (const { id, user, cookie } of signIns()) {
    makeChange(() => {
      endSignIn(id);
      happen({ type: "signInsEnded", userId: user.id });
    });
    await dropCookie(cookie);
  }
}

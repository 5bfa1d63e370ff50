import NextAuth, { AuthError, CredentialsSignin } from "next-auth";
import { decode, type JWT } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { cookies } from "next/headers";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { log } from "../core/log";
import { siteSecret } from "../core/secret";
import { signedInUser, type User } from "../store/users";
import { checkPassword } from "../verbs/accounts/sign-in";

const SIGN_IN_DAYS = 90;
const COOKIE = "authjs.session-token";

const nextAuth = NextAuth(() => ({
  secret: siteSecret(),
  trustHost: true,
  session: { strategy: "jwt", maxAge: SIGN_IN_DAYS * 24 * 60 * 60 },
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
}));

const MOST_REMEMBERED = 2000;
const opened = new Map<string, JWT>();

/** Decrypting costs more than a turn's rules, so it is done once. Whether the sign-in still stands is not remembered. */
async function openCookie({ name, value }: { name: string; value: string }): Promise<JWT | null> {
  const secret = siteSecret();
  const key = [secret, name, value].join("\n");
  const known = opened.get(key);
  if (known?.exp && known.exp * 1000 > Date.now()) return known;
  const token = await decode({ token: value, salt: name, secret }).catch(() => null);
  if (opened.size >= MOST_REMEMBERED) opened.clear();
  if (token) opened.set(key, token);
  return token;
}

/** Reads the cookie jar, not the request's header, so that a sign-in made earlier in this request counts. */
export async function currentUser(): Promise<User | null> {
  const jar = await cookies();
  const cookie = jar.get(`__Secure-${COOKIE}`) ?? jar.get(COOKIE);
  if (!cookie) return null;
  const token = await openCookie(cookie);
  const [id, epoch] = token?.sub?.split(".") ?? [];
  return id ? signedInUser(id, Number(epoch)) : null;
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

export async function endSession(): Promise<void> {
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}

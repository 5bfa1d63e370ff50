import { cookies } from "next/headers";
import NextAuth, { AuthError, CredentialsSignin } from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { isRefusal, refuse, type Refusal } from "@/lib/rules/core/refusal";
import { log } from "../core/log";
import type { User } from "../core/verb";
import { siteSecret } from "./secret";
import { checkPassword } from "./sign-in";
import { signedInUser } from "./users";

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

/** Reads the cookie jar, not the request's header, so that a sign-in made earlier in this request counts. */
export async function currentUser(): Promise<User | null> {
  const jar = await cookies();
  const cookie = jar.get(`__Secure-${COOKIE}`) ?? jar.get(COOKIE);
  if (!cookie) return null;
  const token = await decode({ token: cookie.value, salt: cookie.name, secret: siteSecret() }).catch(
    () => null,
  );
  const [id, epoch] = token?.sub?.split(".") ?? [];
  return id ? signedInUser(id, Number(epoch)) : null;
}

export async function startSession(name: string, password: string): Promise<Refusal | undefined> {
  try {
    await nextAuth.signIn("credentials", { name, password, redirect: false, redirectTo: "/" });
  } catch (error) {
    if (!(error instanceof AuthError)) throw error;
    return refuse(null, error instanceof CredentialsSignin ? error.code : "Signing in failed. Try again.");
  }
}

export async function endSession(): Promise<void> {
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}

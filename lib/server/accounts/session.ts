import NextAuth, { AuthError, CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isRefusal, refuse, type Refusal } from "@/lib/rules/core/refusal";
import { log } from "../core/log";
import type { User } from "../core/verb";
import { siteSecret } from "./secret";
import { checkPassword } from "./sign-in";
import { signedInUser } from "./users";

const SIGN_IN_DAYS = 90;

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
  callbacks: { session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }) },
}));

export async function currentUser(): Promise<User | null> {
  const [id, epoch] = (await nextAuth.auth())?.user?.id?.split(".") ?? [];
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

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/components/account/credentials-form";
import { DiscordDoor } from "@/components/account/discord-door";
import { Doorway } from "@/components/site/page";
import { Link } from "@/components/ui/link";
import { signUpState } from "@/lib/server/verbs/accounts/sign-up";
import { discordSignInLink } from "@/lib/server/verbs/discord/sign-in";
import type { RouteProps } from "../load";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const { next, discord } = await searchParams;
  const state = signUpState();
  if (state === "first") redirect("/sign-up");
  return (
    <Doorway title="Welcome back" note="Your monsters have been waiting.">
      <DiscordDoor href={discordSignInLink({ next })} turnedBack={discord}>
        Sign in with Discord
      </DiscordDoor>
      <CredentialsForm mode="sign-in" next={next} />
      <p className="text-sm text-muted">
        {state === "open" ? (
          <Link href="/sign-up" className="link">
            Create an account.
          </Link>
        ) : (
          "New here? Ask your GM for an invite link."
        )}{" "}
        If you have lost your password, the site&apos;s admin can give you a reset link.
      </p>
      <Link href="/seat" className="link tappable text-sm">
        I have a code for a seat at the table
      </Link>
    </Doorway>
  );
}

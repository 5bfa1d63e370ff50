import { redirect } from "next/navigation";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { CredentialsForm } from "@/components/account/credentials-form";
import { DiscordDoor } from "@/components/account/discord-door";
import { Doorway } from "@/components/site/page";
import { signUpState } from "@/lib/server/verbs/accounts/sign-up";
import { discordSignInLink } from "@/lib/server/verbs/discord/sign-in";

export const metadata = { title: "Create an account" };

export default async function SignUpPage(): Promise<ReactNode> {
  await connection();
  const state = signUpState();
  if (state === "closed") redirect("/sign-in");
  return (
    <Doorway
      title="Welcome to Tamerhall"
      note={
        state === "first"
          ? "Create the first account. It will be this site's admin."
          : "Create an account to run or join a campaign."
      }
    >
      <DiscordDoor href={discordSignInLink()}>Sign up with Discord</DiscordDoor>
      <CredentialsForm mode="sign-up" />
    </Doorway>
  );
}

import type { ReactNode } from "react";
import { DiscordIdForm } from "@/components/account/discord-id";
import { PasswordForm } from "@/components/account/password-form";
import { PushSwitch } from "@/components/account/push-switch";
import { SignOutButton } from "@/components/account/sign-out";
import { Tokens } from "@/components/account/tokens";
import { Page } from "@/components/site/page";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader, Panel } from "@/components/ui/card";
import { readAccount } from "@/lib/server/verbs/accounts/tokens";
import { load, signedIn } from "../load";

export const metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const user = await signedIn();
  const { tokens, discordId, pushKey, pushEndpoints } = await load(readAccount, {});
  return (
    <Page>
      <div className="mx-auto max-w-xl space-y-4">
        <PageHeader
          title={user.name}
          aside={
            <>
              {user.admin && <ButtonLink href="/admin">Site admin</ButtonLink>}
              <SignOutButton />
            </>
          }
        />
        <Panel title="Notices" note="Hear of your turn on this device, even with the site closed.">
          <PushSwitch publicKey={pushKey} endpoints={pushEndpoints} />
          <DiscordIdForm initial={discordId} />
        </Panel>
        <Panel title="API tokens" note="A token lets a bot do what you can in your campaigns.">
          <Tokens tokens={tokens} />
        </Panel>
        <Panel
          title="Change your password"
          note="This signs your other devices out, stops their notices, and revokes your tokens."
        >
          <PasswordForm />
        </Panel>
      </div>
    </Page>
  );
}

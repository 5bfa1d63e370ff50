import type { ReactNode } from "react";
import { DiscordIdForm } from "@/components/account/discord-id";
import { DiscordLink } from "@/components/account/discord-link";
import { NoticeSettingsForm } from "@/components/account/notice-settings";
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
  const { tokens, discordId, pushKey, pushEndpoints, hasPassword, hasBot, discordLink, noticeSettings } =
    await load(readAccount, {});
  const ready = {
    dm: discordLink !== null,
    push: pushEndpoints.length > 0,
    mention: Boolean(discordLink ?? discordId),
  };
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
        {(hasBot || discordLink) && <DiscordLink link={discordLink} />}
        <Panel title="Notices" note="Hear of turns, mentions and reminders, even with the site closed.">
          <PushSwitch publicKey={pushKey} endpoints={pushEndpoints} />
          <NoticeSettingsForm settings={noticeSettings} hasBot={hasBot} ready={ready} />
          {!discordLink && (!hasBot || discordId) && <DiscordIdForm initial={discordId} />}
        </Panel>
        <Panel title="API tokens" note="A token lets a bot do what you can in your campaigns.">
          <Tokens tokens={tokens} />
        </Panel>
        <Panel
          title={hasPassword ? "Change your password" : "Set a password"}
          note={
            hasPassword
              ? `This signs your other devices out, stops their notices, and revokes your tokens${discordLink ? " and your Discord link" : ""}.`
              : "You sign in with Discord. A password gives you a second way in."
          }
        >
          <PasswordForm first={!hasPassword} />
        </Panel>
      </div>
    </Page>
  );
}

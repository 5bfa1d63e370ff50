import type { ReactNode } from "react";
import { DiscordBot, DiscordSignInSettings } from "@/components/account/discord-bot";
import { AccountRow, SignUpSwitch } from "@/components/account/site-admin";
import { SiteHealth } from "@/components/account/site-health";
import { Page } from "@/components/site/page";
import { PageHeader, Panel } from "@/components/ui/card";
import { Rows } from "@/components/ui/rows";
import { publicOrigin } from "@/lib/server/core/origin";
import { readSite } from "@/lib/server/verbs/accounts/admin";
import { readBot } from "@/lib/server/verbs/discord/bot";
import { load } from "../load";

export const metadata = { title: "Site admin" };

export default async function AdminPage(): Promise<ReactNode> {
  const { openSignUp, users, ...health } = await load(readSite, {});
  const bot = await load(readBot, {});
  return (
    <Page>
      <div className="mx-auto max-w-xl space-y-4">
        <PageHeader title="Site admin" />
        <SiteHealth {...health} />
        <Panel
          title="Sign-up"
          note={
            openSignUp
              ? "Anyone who can reach this site can make an account."
              : "New accounts need an invite link."
          }
          aside={<SignUpSwitch open={openSignUp} />}
        />
        <DiscordBot {...bot} />
        {bot.invite && <DiscordSignInSettings {...bot} />}
        <Panel title="Accounts">
          <Rows>
            {users.map((user) => (
              <AccountRow key={user.id} user={user} origin={publicOrigin()} />
            ))}
          </Rows>
        </Panel>
      </div>
    </Page>
  );
}

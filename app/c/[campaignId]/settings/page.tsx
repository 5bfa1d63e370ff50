import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { Availability } from "@/components/settings/availability";
import { CampaignForm } from "@/components/settings/campaign-form";
import { DiscordSettings } from "@/components/settings/discord";
import { DiscordChannel } from "@/components/settings/discord-channel";
import { Feeds } from "@/components/settings/feeds";
import { FormerMembers } from "@/components/settings/former-members";
import { HouseRules } from "@/components/settings/house-rules";
import { Invites } from "@/components/settings/invites";
import { Members } from "@/components/settings/members";
import { Safekeeping } from "@/components/settings/safekeeping";
import { OwnSeat } from "@/components/table/own-seat";
import { PageHeader, Panel } from "@/components/ui/card";
import { isGm } from "@/lib/rules/core/people";
import { publicOrigin } from "@/lib/server/core/origin";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { readChannel } from "@/lib/server/verbs/discord/channel";

export const metadata = { title: "Settings" };

export default async function SettingsPage({ params }: RouteProps): Promise<ReactNode> {
  const { name, turnHours, whenLate, specs, me, people, former, invites, feedToken, bin, delivery } =
    await load(readSettings, await params);
  const gm = isGm(me);
  const channel = gm ? await load(readChannel, await params) : null;
  const origin = publicOrigin();
  return (
    <>
      <PageHeader title="Settings" />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <div className="space-y-4">
          {me.guest && <OwnSeat phone={me.guest === "phone"} />}
          <Panel
            title="Members"
            note={me.role === "gm" && "To hand the campaign over, make someone a co-GM first."}
          >
            <Members people={people} />
          </Panel>
          <FormerMembers former={former} />
          {gm && (
            <Panel title="Invite links" note="Anyone with a link can join, until you revoke it.">
              <Invites invites={invites} origin={origin} />
            </Panel>
          )}
          {channel && <DiscordChannel {...channel} />}
          {delivery && <DiscordSettings {...delivery} />}
          {me.role !== "spectator" && (
            <Panel title="When you can't play">
              <Availability away={me.away} standInId={me.standInId} computerStandsIn={me.computerStandsIn} />
            </Panel>
          )}
        </div>
        <div className="space-y-4">
          {gm && (
            <>
              <Panel title="Campaign">
                <CampaignForm {...{ name, turnHours, whenLate }} />
              </Panel>
              <Panel title="House rules" note="A battle keeps the ones that it started with.">
                <HouseRules specs={specs} />
              </Panel>
            </>
          )}
          {gm && <Safekeeping name={name} bin={bin} />}
          {feedToken && (
            <Panel
              title="Your feeds"
              note="For a calendar or a feed reader. Anyone with these addresses can read them."
            >
              <Feeds token={feedToken} origin={origin} />
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

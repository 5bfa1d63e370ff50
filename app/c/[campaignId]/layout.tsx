import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { CampaignProvider } from "@/components/campaign/context";
import { CampaignTabs } from "@/components/campaign/tabs";
import { GameScreens } from "@/components/games/game-screens";
import { LiveRefresh } from "@/components/live/live-refresh";
import { Page } from "@/components/site/page";
import { Badge } from "@/components/ui/badge";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";

type Props = Pick<RouteProps, "params"> & { children: ReactNode };

export default async function CampaignLayout({ params, children }: Props): Promise<ReactNode> {
  const { name, gameName, battleLabel, hasLedger, tabs, ruleTitles, info } = await load(
    readCampaign,
    await params,
  );
  const links = [
    { path: "", label: info.gm ? "Dashboard" : "Overview" },
    { path: "/sheets", label: "Sheets" },
    { path: "/battles", label: `${battleLabel}s` },
    { path: "/journal", label: "Journal" },
    ...tabs.map(({ id, title }) => ({ path: `/g/${id}`, label: title })),
    ...(hasLedger ? [{ path: "/ledger", label: "Ledger" }] : []),
    { path: "/rules", label: "Rules" },
    { path: "/settings", label: "Settings" },
  ];
  return (
    <CampaignProvider campaign={info} ruleTitles={ruleTitles}>
      <LiveRefresh campaignId={info.id} />
      <div data-game={info.game}>
        <div className="border-b bg-surface bg-linear-to-r from-accent/10 to-transparent print:hidden">
          <div className="mx-auto max-w-6xl px-3 pt-2 sm:px-4">
            <p className="flex items-center gap-2 font-bold">
              <span className="truncate">{name}</span>{" "}
              <Badge className="bg-accent! text-on-accent!">{gameName}</Badge>
            </p>
            <CampaignTabs tabs={links} />
          </div>
        </div>
        <Page>
          <GameScreens>{children}</GameScreens>
        </Page>
      </div>
    </CampaignProvider>
  );
}

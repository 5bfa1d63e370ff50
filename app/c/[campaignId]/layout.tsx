import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { CampaignProvider } from "@/components/campaign/context";
import { CampaignNavigation } from "@/components/campaign/navigation";
import { placesOf } from "@/components/campaign/places";
import { GameScreens } from "@/components/games/game-screens";
import { LiveRefresh } from "@/components/live/live-refresh";
import { Page } from "@/components/site/page";
import { AtTable } from "@/components/table/at-table";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readDevice } from "@/lib/server/verbs/table/read";

type Props = Pick<RouteProps, "params"> & { children: ReactNode };

export default async function CampaignLayout({ params, children }: Props): Promise<ReactNode> {
  const campaign = await load(readCampaign, await params);
  const { name, gameName, ruleTitles, info } = campaign;
  // On a phone it stands in the site's header, in place of the site's name.
  const title = (
    <p
      data-campaign-title
      className="flex flex-col justify-center leading-tight max-md:absolute max-md:top-0 max-md:right-44 max-md:left-12 max-md:h-12"
    >
      <span className="truncate text-sm font-extrabold md:text-lg">{name}</span>{" "}
      <span className="truncate text-xs font-semibold text-accent">{gameName}</span>
    </p>
  );
  return (
    <CampaignProvider campaign={info} ruleTitles={ruleTitles}>
      <LiveRefresh campaignId={info.id} />
      <div data-game={info.game}>
        <AtTable {...await load(readDevice, await params)}>
          <CampaignNavigation title={title} places={placesOf(campaign)}>
            <Page>
              <GameScreens>{children}</GameScreens>
            </Page>
          </CampaignNavigation>
        </AtTable>
      </div>
    </CampaignProvider>
  );
}

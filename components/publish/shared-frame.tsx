"use client";

import type { ReactNode } from "react";
import type { Options } from "@/lib/rules/core/options";
import { CampaignProvider, type CampaignInfo } from "../campaign/context";
import { GameScreens } from "../games/game-screens";
import { Page } from "../site/page";
import { PortraitSource } from "../ui/portrait";
import { UntilRevoked } from "./until-revoked";

interface Props {
  token: string;
  game: string;
  options: Options;
  children: ReactNode;
}

/** As much of a campaign as a game's cards and boards need, for someone who isn't in it. */
export function SharedFrame({ token, game, options, children }: Props): ReactNode {
  const me = { id: "", name: "", role: "spectator" } as const;
  const campaign: CampaignInfo = {
    id: "",
    game,
    href: "",
    options,
    me,
    gm: false,
    hasComputer: false,
    people: [],
  };
  return (
    <CampaignProvider campaign={campaign} ruleTitles={{}}>
      <PortraitSource value={`/api/shared/${token}/portraits`}>
        <div data-game={game}>
          <Page>
            <UntilRevoked token={token}>
              <GameScreens>{children}</GameScreens>
            </UntilRevoked>
          </Page>
        </div>
      </PortraitSource>
    </CampaignProvider>
  );
}

"use client";

import { createContext, use, type ReactNode } from "react";
import { must } from "@/lib/rules/core/json";
import type { Options } from "@/lib/rules/core/options";
import type { Person } from "@/lib/rules/core/people";
import { RulebookContext } from "../ui/rule-link";

export interface CampaignInfo {
  id: string;
  game: string;
  /** `/c/<id>`. Under it are `sheets/<id>`, `p/<procedure id>`, `g/<page id>`, `ledger` and `rules`. */
  href: string;
  options: Options;
  /** The viewer. */
  me: Person;
  gm: boolean;
  /** Whether the game has a computer player. */
  hasComputer: boolean;
  people: Person[];
}

const CampaignContext = createContext<CampaignInfo | null>(null);

export function useCampaign(): CampaignInfo {
  return must(use(CampaignContext), "The campaign");
}

interface Props {
  campaign: CampaignInfo;
  ruleTitles: Record<string, string>;
  children: ReactNode;
}

export function CampaignProvider({ campaign, ruleTitles, children }: Props): ReactNode {
  return (
    <CampaignContext value={campaign}>
      <RulebookContext value={{ href: `${campaign.href}/rules`, titles: ruleTitles }}>
        {children}
      </RulebookContext>
    </CampaignContext>
  );
}

"use client";

import { useEffect, useState } from "react";
import { completeLinkAction } from "@/app/actions/world";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";

export interface LinkOffer {
  name: string;
  label: string;
  link: string;
}

const PAUSE_MS = 120;

/** What a link that starts with `typed` could lead to. Undefined asks for nothing. */
export function useLinkOffers(typed: string | undefined): LinkOffer[] {
  const campaignId = useCampaign().id;
  const [answer, setAnswer] = useState<{ typed: string; offers: LinkOffer[] }>();
  useEffect(() => {
    if (typed === undefined) return;
    let wanted = true;
    const ask = async (): Promise<void> => {
      // Without an answer the name can still be typed out.
      const result = await completeLinkAction({ campaignId, q: typed }).catch(() => undefined);
      if (wanted && result && !isRefusal(result)) setAnswer({ typed, offers: result.offers });
    };
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [campaignId, typed]);
  if (typed === undefined || !answer) return [];
  // Until the next answer, Enter must not pick what no longer fits.
  const fits = ({ name }: LinkOffer): boolean => name.toLowerCase().includes(typed.trim().toLowerCase());
  return answer.typed === typed ? answer.offers : answer.offers.filter(fits);
}

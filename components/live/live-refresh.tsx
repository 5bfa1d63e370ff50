"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { useLive } from "./use-live";

interface Props {
  /** Draw the page again when this campaign changes. */
  campaignId?: string;
  /** Instead, at each step of its battles and other procedures. */
  steps?: boolean;
  inbox?: boolean;
  anyCampaign?: boolean;
}

/** Keeps a server-drawn page current. What is being typed in it stays. */
export function LiveRefresh({ campaignId, steps, inbox, anyCampaign }: Props): null {
  const router = useRouter();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useLive((event) => {
    const here = "campaignId" in event && event.campaignId === campaignId;
    const wanted = {
      hello: !steps,
      inbox,
      campaign: anyCampaign || (here && !steps),
      procedure: here && steps,
      count: false,
      ping: false,
      progress: false,
      down: false,
    }[event.type];
    if (!wanted) return;
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      router.refresh();
    }, 150);
  });
  return null;
}

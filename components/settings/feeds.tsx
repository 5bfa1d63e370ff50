"use client";

import type { ReactNode } from "react";
import { renewFeedsAction } from "@/app/actions/campaigns";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { CopyLink } from "../ui/copy-link";

export function Feeds({ token, origin }: { token: string; origin: string | null }): ReactNode {
  const campaignId = useCampaign().id;
  return (
    <>
      <p className="text-sm font-medium">Calendar: deadlines and the game&apos;s dates</p>
      <CopyLink label="Calendar address" path={`/api/feeds/${token}/calendar.ics`} origin={origin} />
      <p className="text-sm font-medium">Atom: your turns and notices</p>
      <CopyLink label="Atom address" path={`/api/feeds/${token}/notices.atom`} origin={origin} />
      <ActionButton small run={(key) => renewFeedsAction({ campaignId, key })}>
        Replace these addresses
      </ActionButton>
    </>
  );
}

"use client";

import type { ComponentProps, ReactNode } from "react";
import { hideGuideAction } from "@/app/actions/guides";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";

type Props = Omit<ComponentProps<typeof ActionButton>, "run"> & { hide?: boolean };

export function HideGuide({ hide = true, ...button }: Props): ReactNode {
  const { id: campaignId } = useCampaign();
  return <ActionButton small run={(key) => hideGuideAction({ campaignId, hidden: hide, key })} {...button} />;
}

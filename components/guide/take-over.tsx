"use client";

import type { ReactNode } from "react";
import { takeOverAdventureAction } from "@/app/actions/guides";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";

const ASKING = {
  title: "Take the GM's chair?",
  text: "The computer stops telling the story. The campaign is then yours to change, invite friends to, or delete.",
  submit: "Become the GM",
};

export function TakeOver(): ReactNode {
  const { id: campaignId } = useCampaign();
  return (
    <ActionButton small confirm={ASKING} run={(key) => takeOverAdventureAction({ campaignId, key })}>
      Take the GM&apos;s chair
    </ActionButton>
  );
}

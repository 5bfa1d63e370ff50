"use client";

import type { ReactNode } from "react";
import { endPhoneAction } from "@/app/actions/table";
import { useCampaign } from "../campaign/context";
import { DrawButton } from "../faces/draw-button";
import { PortraitDialog } from "../sheet/portrait-dialog";
import { ActionButton } from "../ui/action-button";
import { Panel } from "../ui/card";

export function OwnSeat({ phone }: { phone: boolean }): ReactNode {
  const { id: campaignId, me } = useCampaign();
  const confirm = {
    title: "Sign this phone out?",
    text: "Your seat and sheets stay. To come back, ask the GM for a new code.",
    submit: "Sign out",
  };
  return (
    <Panel
      title="Your seat"
      note="You play without an account. The GM can give you a link that turns this seat into one."
    >
      <div className="flex flex-wrap gap-1.5">
        <PortraitDialog sheetId={me.id} label="Picture" />
        <DrawButton small sheetId={me.id} name={me.name} />
        {phone && (
          <ActionButton
            small
            confirm={confirm}
            run={(key) => endPhoneAction({ campaignId, userId: me.id, key })}
          >
            Sign this phone out
          </ActionButton>
        )}
      </div>
    </Panel>
  );
}

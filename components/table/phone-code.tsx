"use client";

import type { ReactNode } from "react";
import { makeSeatCodeAction } from "@/app/actions/table";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { Loading } from "../ui/loading";
import { Notice, RefusalNotice } from "../ui/notice";
import { useFetched } from "../ui/use-fetched";
import { LoopbackWarning, QrCode, useSiteAddress } from "./qr-code";

interface Props {
  seat: { id: string; name: string; phone: boolean };
  origin: string | null;
}

/** Makes a new code each time that it is shown. */
export function PhoneCode({ seat: { id: userId, name, phone }, origin }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const made = useFetched(userId, () => makeSeatCodeAction({ campaignId, userId }));
  const site = useSiteAddress(origin);
  if (!made || !site) return <Loading />;
  if (isRefusal(made)) return <RefusalNotice refusal={made} />;
  if (phone) return <Notice tone="good">{name}&apos;s phone has joined.</Notice>;
  return (
    <div className="space-y-3 text-center">
      <QrCode text={`${site}/seat?code=${made.code}`} label={`QR code for ${name}'s phone`} />
      <p className="text-sm">
        Scan it, or open <strong>{site.replace(/^https?:\/\//, "")}/seat</strong> and type
      </p>
      <p data-code className="font-mono text-2xl font-bold tracking-wider">
        {made.code}
      </p>
      <p className="text-sm text-muted">
        It works once, within {made.minutes} minutes. The phone then plays as {name} until you end it.
      </p>
      <LoopbackWarning site={site} />
    </div>
  );
}

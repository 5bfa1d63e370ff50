"use client";

import { Tv } from "lucide-react";
import type { ReactNode } from "react";
import { setTableViewAction } from "@/app/actions/table";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { buttonClass } from "../ui/button";
import { CopyLink } from "../ui/copy-link";
import { LoopbackWarning, useSiteAddress } from "./qr-code";

interface Props {
  view: { code: string; following: boolean; showing: string | null } | null;
  origin: string | null;
}

export function ViewSettings({ view, origin }: Props): ReactNode {
  const campaignId = useCampaign().id;
  const site = useSiteAddress(origin);
  const set = (change: { on?: boolean; following?: boolean; clear?: boolean }) => (key: string) =>
    setTableViewAction({ campaignId, on: true, ...change, key });
  if (!view) {
    return (
      <ActionButton tone="primary" run={set({})}>
        <Tv size={16} aria-hidden /> Start a table view
      </ActionButton>
    );
  }
  const { code, following, showing } = view;
  const path = `/table?code=${code}`;
  return (
    <>
      <p className="text-sm">
        On that screen, open <strong>{site?.replace(/^https?:\/\//, "")}/table</strong> and type
      </p>
      <p className="font-mono text-2xl font-bold tracking-wider">{code}</p>
      <CopyLink label="Address of the table view" path={path} origin={origin} />
      {site && <LoopbackWarning site={site} />}
      <p className="text-sm text-muted">
        {showing ? `It shows “${showing}”.` : "It shows the campaign's name."}{" "}
        {following
          ? "It follows you to each battle, map and handout that you open, and to each encounter."
          : "It stays there until you let it follow you again."}
      </p>
      <div className="flex flex-wrap gap-1.5">
        <a href={path} target="_blank" className={buttonClass({ small: true })}>
          Open it in a new tab
        </a>
        <ActionButton small run={set({ following: !following })}>
          {following ? "Hold it there" : "Follow me"}
        </ActionButton>
        {showing && (
          <ActionButton small run={set({ clear: true })}>
            Clear it
          </ActionButton>
        )}
        <ActionButton small tone="danger" run={set({ on: false })}>
          End the table view
        </ActionButton>
      </div>
    </>
  );
}

import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { RunningList } from "@/components/battle/running-list";
import { SparringForm } from "@/components/battle/sparring-form";
import { LiveRefresh } from "@/components/live/live-refresh";
import { ButtonLink } from "@/components/ui/button";
import { Empty, PageHeader, Panel } from "@/components/ui/card";
import { Pager, RowLink, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { listBattles } from "@/lib/server/verbs/procedures/battles";

export const metadata = { title: "Battles" };

export default async function BattlesPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { id: campaignId, href, gm, me, hasComputer } = (await load(readCampaign, await params)).info;
  const { label, running, finished, sparrers } = await load(listBattles, {
    ...(await searchParams),
    campaignId,
  });
  return (
    <>
      <LiveRefresh campaignId={campaignId} steps />
      <PageHeader
        title={`${label}s`}
        aside={
          gm && (
            <ButtonLink tone="primary" href={`${href}/battles/new`}>
              New {label.toLowerCase()}
            </ButtonLink>
          )
        }
      />
      <Panel title="Running">
        {running.length > 0 ? (
          <RunningList href={href} items={running} />
        ) : (
          <Empty>None now. {gm ? "Set one up with the button above." : "The GM sets them up."}</Empty>
        )}
      </Panel>
      {hasComputer && me.role !== "spectator" && (
        <Panel title="Spar against the computer" note="On your own, at any time. Nothing in it lasts.">
          {sparrers.length > 0 ? (
            <SparringForm sheets={sparrers} />
          ) : (
            <Empty>You can spar once you have an approved sheet that fights.</Empty>
          )}
        </Panel>
      )}
      <Panel title="Finished">
        {finished.items.length === 0 && (
          <Empty>Finished ones are kept here, and can be replayed step by step.</Empty>
        )}
        <Rows>
          {finished.items.map(({ id, title, outcome, at }) => (
            <RowLink key={id} href={`${href}/p/${id}`} title={title}>
              {outcome} · <Ago at={at} />
            </RowLink>
          ))}
        </Rows>
        <Pager page={finished.page} more={finished.more} />
      </Panel>
    </>
  );
}

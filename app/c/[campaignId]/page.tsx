import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { RunningList } from "@/components/battle/running-list";
import { ActivityList } from "@/components/campaign/activity-list";
import { GamePanels } from "@/components/campaign/game-panels";
import { TaskList } from "@/components/campaign/task-list";
import { FirstSteps } from "@/components/guide/first-steps";
import { SampleHint } from "@/components/guide/sample-hint";
import { SamplePanel } from "@/components/guide/sample-panel";
import { NewScene } from "@/components/journal/scene-forms";
import { SceneList } from "@/components/journal/scene-list";
import { LiveRefresh } from "@/components/live/live-refresh";
import { ProcedureList } from "@/components/procedure/procedure-list";
import { DeliveryFailures } from "@/components/settings/delivery-failures";
import { Approvals } from "@/components/sheet/approvals";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { TileGrid } from "@/components/sheet/tile";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { CopyLink } from "@/components/ui/copy-link";
import { Row, Rows } from "@/components/ui/rows";
import { Countdown, LocalTime } from "@/components/ui/time";
import { publicOrigin } from "@/lib/server/core/origin";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readLeadPanels } from "@/lib/server/verbs/campaigns/pages";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readGuide } from "@/lib/server/verbs/guides/read";
import { readCampaignStory } from "@/lib/server/verbs/journal/list";

export const metadata = { title: "Campaign" };

export default async function OverviewPage({ params }: RouteProps): Promise<ReactNode> {
  const { name, battleLabel, info } = await load(readCampaign, await params);
  const overview = await load(readOverview, await params);
  const { tasks, decisions, approvals, battles, others, party, deadlines, invite, starter } = overview;
  const { scenes } = await load(readCampaignStory, await params);
  const { sample, firstSteps } = await load(readGuide, await params);
  const leadPanels = await load(readLeadPanels, await params);
  const { href, gm } = info;
  const battle = battleLabel.toLowerCase();
  const needed = starter !== null || tasks.length + approvals.length + decisions.length > 0;
  const lead = <GamePanels panels={leadPanels} />;
  const invitation = invite && (
    <>
      <CopyLink label="Invite link" path={`/join/${invite}`} origin={publicOrigin()} />
      <ButtonLink small href={`${href}/table`}>
        All in one room? Add seats instead
      </ButtonLink>
    </>
  );
  const story = (
    <Panel
      title="The story"
      aside={
        scenes.length > 0 && (
          <ButtonLink small href={`${href}/journal`}>
            All scenes
          </ButtonLink>
        )
      }
    >
      {scenes.length > 0 ? (
        <SceneList scenes={scenes} />
      ) : (
        <Empty action={info.me.role !== "spectator" && <NewScene />}>
          No scene is being played. The story is told in scenes.
        </Empty>
      )}
    </Panel>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem]">
      <LiveRefresh campaignId={info.id} steps />
      <h1 className="sr-only">{name}</h1>
      <div className="space-y-4">
        <SampleHint guide={sample} href={href} />
        {!needed && lead}
        {firstSteps && <FirstSteps steps={firstSteps} {...{ href, battle, invitation }} />}
        {invitation && !firstSteps && (
          <Panel
            title="Invite your players"
            note="This link takes a new player straight to the sheet builder."
          >
            {invitation}
          </Panel>
        )}
        {!needed && story}
        <Panel title={gm ? "Needs your decision" : "Waiting for you"}>
          {starter && (
            <Empty
              action={
                <NewSheetButton tone="primary" wanted={{ kind: starter.id }}>
                  New {starter.label}
                </NewSheetButton>
              }
            >
              You have no character here yet.
            </Empty>
          )}
          {tasks.length > 0 && <TaskList tasks={tasks} />}
          <Approvals approvals={approvals} href={href} />
          <ProcedureList snapshots={decisions} />
          {!needed && (
            <p className="text-sm text-muted">Nothing waits for you here. New things appear by themselves.</p>
          )}
        </Panel>
        {needed && lead}
        {needed && story}
        <Panel
          title={`Running ${battle}s`}
          aside={
            gm && (
              <ButtonLink small href={`${href}/battles/new`}>
                New {battle}
              </ButtonLink>
            )
          }
        >
          {battles.length > 0 ? (
            <RunningList href={href} items={battles} />
          ) : (
            <Empty>
              None now. {gm ? "Set one up once there are approved sheets." : "The GM sets them up."}
            </Empty>
          )}
        </Panel>
        {others.length > 0 && (
          <Panel title="Also open">
            <RunningList href={href} items={others} />
          </Panel>
        )}
        <Panel
          title="The party"
          aside={
            <ButtonLink small href={`${href}/sheets`}>
              {overview.moreParty ? "See the rest" : "All sheets"}
            </ButtonLink>
          }
        >
          {party.length > 0 ? (
            <TileGrid tiles={party} href={href} />
          ) : (
            <Empty>No characters yet. They appear here as players build them.</Empty>
          )}
        </Panel>
      </div>
      <div className="space-y-4">
        {sample && <SamplePanel guide={sample} />}
        <DeliveryFailures failures={overview.failures} />
        <GamePanels panels={overview.panels} />
        {deadlines.length > 0 && (
          <Panel title="Deadlines">
            <Rows>
              {deadlines.map(({ id, title, at }) => (
                <Row key={id} title={title}>
                  <Countdown to={at} /> · <LocalTime at={at} />
                </Row>
              ))}
            </Rows>
          </Panel>
        )}
        <Panel
          title="Recent activity"
          aside={
            <ButtonLink small href={`${href}/activity`}>
              All activity
            </ButtonLink>
          }
        >
          <ActivityList href={href} items={overview.activity} />
        </Panel>
      </div>
    </div>
  );
}

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { DeletedCampaigns, ImportCampaign } from "@/components/campaign/arrivals";
import { CampaignCard } from "@/components/campaign/campaign-card";
import { DismissButton } from "@/components/campaign/dismiss-button";
import { GameCard } from "@/components/campaign/game-picker";
import { TaskList } from "@/components/campaign/task-list";
import { SceneList } from "@/components/journal/scene-list";
import { LiveRefresh } from "@/components/live/live-refresh";
import { Page } from "@/components/site/page";
import { PageHeader, Panel } from "@/components/ui/card";
import { RowLink, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { GAMES } from "@/lib/rules/registry";
import { deletedCampaigns } from "@/lib/server/verbs/campaigns/bin";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { readNewScenes } from "@/lib/server/verbs/journal/list";
import { load, signedIn, type RouteProps } from "./load";

const GRID = "grid gap-3 sm:grid-cols-2 lg:grid-cols-3";

export default async function HomePage({
  searchParams,
}: Pick<RouteProps, "searchParams">): Promise<ReactNode> {
  const user = await signedIn();
  if (user.guest) redirect(`/c/${user.guest.campaignId}`);
  const { tasks, notices } = await load(readInbox, {});
  const { scenes } = await load(readNewScenes, {});
  const campaigns = await load(listCampaigns, {});
  const deleted = await load(deletedCampaigns, {});
  const games = (
    <>
      <div className={GRID}>
        {GAMES.map(({ id, name, blurb, adventure }) => (
          <GameCard
            key={id}
            {...{ id, name, blurb }}
            adventure={adventure && { title: adventure.title, blurb: adventure.blurb }}
          />
        ))}
      </div>
      <ImportCampaign />
    </>
  );
  return (
    <Page>
      <LiveRefresh inbox anyCampaign />
      <PageHeader
        title={`Hello, ${user.name}`}
        note={
          campaigns.length === 0
            ? "Pick a game below. Its sample is a short adventure that you can play alone."
            : tasks.length + scenes.length === 0 &&
              "Nothing waits for you. Open a campaign to write, build or start a battle."
        }
      />
      {tasks.length > 0 && (
        <Panel title="Waiting for you">
          <TaskList tasks={tasks} withCampaign />
        </Panel>
      )}
      {scenes.length > 0 && (
        <Panel title="New in the story">
          <SceneList scenes={scenes} />
        </Panel>
      )}
      {campaigns.length > 0 && (
        <>
          <h2 className="eyebrow pt-2">Your campaigns</h2>
          <div className={GRID}>
            {campaigns.map((campaign) => (
              <CampaignCard
                key={campaign.id}
                {...campaign}
                waiting={tasks.filter(({ campaignId }) => campaignId === campaign.id).length}
              />
            ))}
          </div>
        </>
      )}
      {notices.length > 0 && (
        <Panel title="News" aside={<DismissButton ids={notices.map(({ id }) => id)} />}>
          <Rows>
            {notices.map((notice) => (
              <RowLink key={notice.id} href={notice.href} title={notice.text}>
                {notice.campaign} · <Ago at={notice.at} />
              </RowLink>
            ))}
          </Rows>
        </Panel>
      )}
      {campaigns.length === 0 ? (
        <>
          <h2 className="eyebrow pt-2">Start a campaign</h2>
          {games}
        </>
      ) : (
        <details id="start" open={"start" in (await searchParams)}>
          <summary className="py-2 text-sm font-semibold text-muted hover:text-ink">
            Start a campaign of your own
          </summary>
          <div className="space-y-4 pt-2">{games}</div>
        </details>
      )}
      <DeletedCampaigns deleted={deleted} />
    </Page>
  );
}

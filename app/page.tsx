import type { ReactNode } from "react";
import { Arrivals } from "@/components/campaign/arrivals";
import { DismissButton } from "@/components/campaign/dismiss-button";
import { GameCard } from "@/components/campaign/game-picker";
import { TaskList } from "@/components/campaign/task-list";
import { LiveRefresh } from "@/components/live/live-refresh";
import { Page } from "@/components/site/page";
import { Badge } from "@/components/ui/badge";
import { Empty, PageHeader, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { RowLink, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { ROLE_NAMES } from "@/lib/rules/core/people";
import { GAMES } from "@/lib/rules/registry";
import { deletedCampaigns } from "@/lib/server/verbs/campaigns/bin";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { load, signedIn } from "./load";

const GRID = "grid gap-3 sm:grid-cols-2 lg:grid-cols-3";

export default async function HomePage(): Promise<ReactNode> {
  const user = await signedIn();
  const { tasks, notices } = await load(readInbox, {});
  const campaigns = await load(listCampaigns, {});
  return (
    <Page>
      <LiveRefresh inbox />
      <PageHeader
        title={`Hello, ${user.name}`}
        note={
          campaigns.length === 0 &&
          "Pick a game below. A sample puts you straight into a battle, playing every seat."
        }
      />
      {campaigns.length > 0 && (
        <Panel title="Waiting for you">
          {tasks.length > 0 ? (
            <TaskList tasks={tasks} withCampaign />
          ) : (
            <Empty>Nothing waits for you. Open a campaign to write, build or start a battle.</Empty>
          )}
        </Panel>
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
      {campaigns.length > 0 && <h2 className="eyebrow pt-2">Your campaigns</h2>}
      <div className={`${GRID} empty:hidden`}>
        {campaigns.map((campaign) => (
          <Link
            key={campaign.id}
            href={`/c/${campaign.id}`}
            data-game={campaign.game}
            className="space-y-2 rounded-2xl border bg-surface bg-linear-to-br from-accent/10 to-transparent to-60% p-4 shadow-xs transition hover:border-accent"
          >
            <p className="truncate text-lg font-bold">{campaign.name}</p>
            <Badge tone="accent">{campaign.gameName}</Badge> <Badge>{ROLE_NAMES[campaign.role]}</Badge>
          </Link>
        ))}
      </div>
      <h2 className="eyebrow pt-2">Start a campaign</h2>
      <div className={GRID}>
        {GAMES.map(({ id, name, blurb }) => (
          <GameCard key={id} {...{ id, name, blurb }} />
        ))}
      </div>
      <Arrivals deleted={await load(deletedCampaigns, {})} />
    </Page>
  );
}

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { ChronicleLinks } from "@/components/journal/chronicle-links";
import { JournalHeader } from "@/components/journal/journal-header";
import { NewScene } from "@/components/journal/scene-forms";
import { SceneList } from "@/components/journal/scene-list";
import { Card, Empty, Panel } from "@/components/ui/card";
import { Pager } from "@/components/ui/rows";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { listScenes } from "@/lib/server/verbs/journal/list";

export const metadata = { title: "Journal" };

export default async function JournalPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { id: campaignId, href, me } = (await load(readCampaign, await params)).info;
  const { kind, scenes } = await load(listScenes, { ...(await searchParams), campaignId });
  if (kind === "notes") redirect(`${href}/world`);
  return (
    <>
      <JournalHeader
        campaignId={campaignId}
        title="Journal"
        aside={me.role !== "spectator" && <NewScene />}
      />
      <Card>
        {scenes.items.length === 0 && (
          <Empty>No scenes yet. A scene is a thread where the story is told, in or out of character.</Empty>
        )}
        <SceneList scenes={scenes.items} />
      </Card>
      <Pager page={scenes.page} more={scenes.more} />
      {scenes.items.length > 0 && (
        <Panel
          title="The chronicle"
          note="The whole story from its first scene, as far as you may read it."
          aside={<ChronicleLinks href={href} />}
        />
      )}
    </>
  );
}

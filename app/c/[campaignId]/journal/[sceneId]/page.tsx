import type { ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { GamePanels } from "@/components/campaign/game-panels";
import { BelongsTo } from "@/components/campaign/navigation";
import { Composer } from "@/components/journal/composer";
import { Post } from "@/components/journal/post";
import { MarkRead } from "@/components/journal/read-marks";
import { SceneSettings } from "@/components/journal/scene-forms";
import { Empty, PageHeader } from "@/components/ui/card";
import { Pager } from "@/components/ui/rows";
import { readScene } from "@/lib/server/verbs/journal/read";

export const metadata = { title: "Journal" };

export default async function ScenePage({ params, searchParams }: RouteProps<"sceneId">): Promise<ReactNode> {
  const { campaignId, sceneId } = await params;
  const { scene, manages, posts, speakers, panels } = await loadIn(campaignId, readScene, {
    ...(await searchParams),
    sceneId,
  });
  const last = posts.items.at(-1);
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      {scene.kind === "notes" && <BelongsTo path="/journal?kind=notes" />}
      <PageHeader
        title={scene.title}
        note={scene.gmOnly && "Only the GMs can see this."}
        aside={manages && <SceneSettings {...scene} />}
      />
      <Pager page={posts.page} more={posts.more} />
      {!last && <Empty>Nobody has written here yet. Set the scene.</Empty>}
      {posts.items.map((post) => (
        <Post key={post.id} post={post} bare={scene.kind === "notes"} />
      ))}
      {last && <MarkRead postId={last.id} />}
      {posts.more && <Pager page={posts.page} more />}
      {speakers && <Composer key={sceneId} sceneId={sceneId} speakers={speakers} />}
      <GamePanels panels={panels} sceneId={sceneId} />
    </div>
  );
}

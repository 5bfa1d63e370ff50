import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { BelongsTo } from "@/components/campaign/navigation";
import NotesPage from "@/components/journal/notes-page";
import { SceneSettings } from "@/components/journal/scene-forms";
import { SceneScreen } from "@/components/journal/scene-screen";
import { PageHeader } from "@/components/ui/card";
import { readScenePage } from "@/lib/server/verbs/journal/story";

const read = cache((campaignId: string, sceneId: string, post?: string, page?: string) =>
  loadIn(campaignId, readScenePage, { sceneId, post, page }),
);

async function sceneOf({ params, searchParams }: RouteProps<"sceneId">): ReturnType<typeof read> {
  const [{ campaignId, sceneId }, { post, page }] = await Promise.all([params, searchParams]);
  return read(campaignId, sceneId, post, page);
}

export async function generateMetadata(props: RouteProps<"sceneId">): Promise<Metadata> {
  return { title: (await sceneOf(props)).scene.title };
}

export default async function ScenePage(props: RouteProps<"sceneId">): Promise<ReactNode> {
  const page = await sceneOf(props);
  const { scene, manages, stretch } = page;
  const { post } = await props.searchParams;
  if (scene.kind === "scene")
    return (
      <SceneScreen key={`${scene.id} ${post}`} page={page} linked={post !== undefined && !page.missing} />
    );
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      <BelongsTo path="/journal?kind=notes" />
      <PageHeader
        title={scene.title}
        note={scene.gmOnly && "Only the GMs can see this."}
        aside={manages && <SceneSettings {...scene} />}
      />
      {stretch.posts.map((each) => (
        <NotesPage key={each.id} sceneId={scene.id} post={each} />
      ))}
    </div>
  );
}

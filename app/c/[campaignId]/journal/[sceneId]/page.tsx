import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { NotesScreen } from "@/components/journal/notes-screen";
import { SceneScreen } from "@/components/journal/scene-screen";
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
  return <NotesScreen {...{ scene, manages }} posts={stretch.posts} />;
}

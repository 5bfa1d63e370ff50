import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { load, loadIn, type RouteProps } from "@/app/load";
import { SampleHint } from "@/components/guide/sample-hint";
import { SceneScreen } from "@/components/journal/scene-screen";
import { readGuide } from "@/lib/server/verbs/guides/read";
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
  const { campaignId, scene } = page;
  if (scene.kind === "notes") redirect(`/c/${campaignId}/world/${scene.id}`);
  const { post } = await props.searchParams;
  const { sample } = await load(readGuide, { campaignId });
  return (
    <SceneScreen
      key={`${scene.id} ${post}`}
      page={page}
      linked={post !== undefined && !page.missing}
      hint={<SampleHint guide={sample} href={`/c/${campaignId}`} here={scene.id} />}
    />
  );
}

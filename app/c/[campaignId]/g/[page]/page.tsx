import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { GameSlot } from "@/components/games/game-slot";
import { PageHeader } from "@/components/ui/card";
import { BRIEF } from "@/lib/rules/core/query";
import { readGamePage } from "@/lib/server/verbs/campaigns/pages";

const read = cache((campaignId: string, page: string, query: string) =>
  load(readGamePage, {
    campaignId,
    page,
    query: { ...BRIEF, ...Object.fromEntries(new URLSearchParams(query)) },
  }),
);

async function loadPage({ params, searchParams }: RouteProps<"page">): ReturnType<typeof read> {
  const { campaignId, page } = await params;
  return read(campaignId, page, new URLSearchParams(await searchParams).toString());
}

export async function generateMetadata(props: RouteProps<"page">): Promise<Metadata> {
  return { title: (await loadPage(props)).title };
}

export default async function GamePage(props: RouteProps<"page">): Promise<ReactNode> {
  const { id, title, data } = await loadPage(props);
  return (
    <>
      <PageHeader title={title} />
      {data !== null && <GameSlot slot={`page:${id}`} props={{ data }} />}
    </>
  );
}

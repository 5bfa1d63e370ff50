import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load, loadIn, type RouteProps } from "@/app/load";
import { Replay } from "@/components/battle/replay";
import { readReplayChapters, readReplayFrame } from "@/lib/server/verbs/procedures/replay";

export const metadata = { title: "Replay" };

export default async function ReplayPage({ params }: RouteProps<"procedureId">): Promise<ReactNode> {
  const { campaignId, procedureId } = await params;
  const first = await loadIn(campaignId, readReplayFrame, { procedureId, frame: 0 });
  if (!first.hasBoard) notFound();
  const chapters = await load(readReplayChapters, { procedureId });
  return <Replay first={first} chapters={chapters} />;
}

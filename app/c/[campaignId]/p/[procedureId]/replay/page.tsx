import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { Replay } from "@/components/battle/replay";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/card";
import { readReplayFrame } from "@/lib/server/verbs/procedures/read";

export const metadata = { title: "Replay" };

export default async function ReplayPage({ params }: RouteProps<"procedureId">): Promise<ReactNode> {
  const { campaignId, procedureId } = await params;
  const first = await loadIn(campaignId, readReplayFrame, { procedureId, frame: 0 });
  if (!first.hasBoard) notFound();
  return (
    <>
      <PageHeader
        title={`Replay: ${first.title}`}
        aside={
          <ButtonLink small href={`/c/${campaignId}/p/${procedureId}`}>
            Back to the result
          </ButtonLink>
        }
      />
      <Replay first={first} />
    </>
  );
}

import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { GamePanels } from "@/components/campaign/game-panels";
import { ProcedureList } from "@/components/procedure/procedure-list";
import { ProcedureScreen } from "@/components/procedure/procedure-screen";
import { UnreadableProcedure } from "@/components/procedure/unreadable-procedure";
import { readProcedurePage } from "@/lib/server/verbs/procedures/read";

const read = cache((campaignId: string, procedureId: string) =>
  loadIn(campaignId, readProcedurePage, { procedureId }),
);

export async function generateMetadata({ params }: RouteProps<"procedureId">): Promise<Metadata> {
  const { campaignId, procedureId } = await params;
  return { title: (await read(campaignId, procedureId)).title };
}

export default async function ProcedurePage({ params }: RouteProps<"procedureId">): Promise<ReactNode> {
  const { campaignId, procedureId } = await params;
  const { snapshot, title, undoFrom, parent, scene, children, panels } = await read(campaignId, procedureId);
  if (!snapshot) return <UnreadableProcedure {...{ procedureId, title, undoFrom }} />;
  const partOf = parent
    ? { path: `p/${parent.id}`, title: parent.title }
    : scene && { path: `journal/${scene.id}`, title: scene.title };
  const calls = children.flatMap((child) => (child.waiting.some(({ mine }) => mine) ? child.title : []));
  return (
    <ProcedureScreen key={procedureId} initial={snapshot} parent={partOf} calls={calls}>
      <ProcedureList snapshots={children} />
      <GamePanels panels={panels} procedureId={procedureId} />
    </ProcedureScreen>
  );
}

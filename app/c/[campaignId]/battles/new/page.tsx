import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { BattleSetupForm } from "@/components/battle/battle-setup";
import { ButtonLink } from "@/components/ui/button";
import { Empty, PageHeader } from "@/components/ui/card";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { listFights } from "@/lib/server/verbs/world/fights";
import { readPreparation } from "@/lib/server/verbs/world/read";

export const metadata = { title: "Battle set-up" };

export default async function NewBattlePage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { on, fight: fightId } = await searchParams;
  const setup = await load(readBattleSetup, { campaignId });
  const { teams, opponents, pages, scenes } = await load(readPreparation, { campaignId });
  const fight = fightId
    ? ((await load(listFights, { campaignId })).fights.find(({ id }) => id === fightId) ?? notFound())
    : undefined;
  const preparing = fight ? { on: fight.on.id, fightId } : on ? { on } : undefined;
  const listed = [...pages, ...scenes.map(({ id, title }) => ({ id, title: `Scene: ${title}` }))];
  // Only the latest scenes are listed.
  const unlisted = preparing && !listed.some(({ id }) => id === preparing.on);
  const places = unlisted
    ? [{ id: preparing.on, title: fight?.on.title ?? "This scene" }, ...listed]
    : listed;
  return (
    <>
      <PageHeader title={`${preparing ? "Prepare" : "Set up"} a ${setup.label.toLowerCase()}`} />
      {setup.sheets.length > 0 || (preparing && opponents) ? (
        <BattleSetupForm {...setup} {...{ teams, opponents, places, preparing }} saved={fight?.setup} />
      ) : (
        <Empty action={<ButtonLink href={`/c/${campaignId}/sheets?shelf=npcs`}>Make an NPC</ButtonLink>}>
          Nobody can fight yet. Approve a player&apos;s sheet, or make an NPC.
        </Empty>
      )}
    </>
  );
}

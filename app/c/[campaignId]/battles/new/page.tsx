import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { BattleSetupForm } from "@/components/battle/battle-setup";
import { ButtonLink } from "@/components/ui/button";
import { Empty, PageHeader } from "@/components/ui/card";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";

export const metadata = { title: "Battle set-up" };

export default async function NewBattlePage({ params }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const setup = await load(readBattleSetup, { campaignId });
  return (
    <>
      <PageHeader title={`Set up a ${setup.label.toLowerCase()}`} />
      {setup.sheets.length > 0 ? (
        <BattleSetupForm {...setup} />
      ) : (
        <Empty action={<ButtonLink href={`/c/${campaignId}/sheets?shelf=npcs`}>Make an NPC</ButtonLink>}>
          Nobody can fight yet. Approve a player&apos;s sheet, or make an NPC.
        </Empty>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { loadIn, type RouteProps } from "@/app/load";
import { BattleFaces } from "@/components/faces/battle-faces";
import { readBattleFaces } from "@/lib/server/verbs/faces/backdrops";

type Props = Pick<RouteProps<"procedureId">, "params"> & { children: ReactNode };

export default async function ProcedureLayout({ params, children }: Props): Promise<ReactNode> {
  const { campaignId, procedureId } = await params;
  const { backdrops, version } = await loadIn(campaignId, readBattleFaces, { procedureId });
  return (
    <BattleFaces id={procedureId} version={version} backdrops={backdrops}>
      {children}
    </BattleFaces>
  );
}

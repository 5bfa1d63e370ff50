import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SharedBackdrops } from "@/components/faces/shared-backdrops";
import { SharedBattleScreen } from "@/components/publish/shared-battle";
import { SharedFrame } from "@/components/publish/shared-frame";
import { TradingCard } from "@/components/sheet/trading-card";
import { isRefusal, isServerTrouble } from "@/lib/rules/core/refusal";
import { readShared } from "@/lib/server/verbs/publish/read";

export const metadata = { title: "Shared" };

export default async function SharedPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const shared = readShared(token);
  if (isRefusal(shared) && isServerTrouble(shared)) throw new Error(shared.refused);
  if (isRefusal(shared)) notFound();
  return (
    <SharedFrame token={token} game={shared.game} options={shared.options}>
      {"battle" in shared ? (
        <SharedBackdrops token={token}>
          <SharedBattleScreen token={token} gameName={shared.gameName} first={shared.battle} />
        </SharedBackdrops>
      ) : (
        <div className="mx-auto max-w-2xl space-y-2">
          <TradingCard {...shared.card} />
          <p className="text-center text-sm text-muted">
            From a game of {shared.gameName}, as a spectator sees it.
          </p>
        </div>
      )}
    </SharedFrame>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { captionOf } from "@/components/battle/captions";
import { TurnLayout } from "@/components/dock/layout";
import { OrdersButtons } from "@/components/dock/orders/buttons";
import { PlainTiles, QUICK, QuickChoice, usable } from "@/components/dock/tiles";
import type { TurnProps } from "@/components/games/screens";
import { foesOf } from "@/lib/rules/spheres/battle/fighter";
import { asPlanned } from "@/lib/rules/spheres/battle/preview";
import type { BoardView } from "@/lib/rules/spheres/battle/types";
import { StanceTable } from "./stance-table";

export default function Turn({ view, offers }: TurnProps<BoardView>): ReactNode {
  const { fighters } = view.board;
  const [aimedAt, setAimedAt] = useState("");
  const who = offers.find(({ command }) => command.type === "attack")?.command.who;
  const me = fighters.find(({ id }) => id === who);
  const foes = me ? foesOf(fighters, me) : [];
  const foe = foes.find(({ id }) => id === aimedAt) ?? foes[0];
  if (!me || !foe) {
    return (
      <TurnLayout>
        <PlainTiles offers={offers} />
      </TurnLayout>
    );
  }
  const quick =
    foes.length > 1 ? (
      <select
        aria-label="Against"
        value={foe.id}
        onChange={(event) => setAimedAt(event.target.value)}
        className={`${QUICK} grow-[2] truncate`}
      >
        {view.tokens
          .filter((token) => foes.some(({ id }) => id === token.id))
          .map((token) => {
            const { short, tag } = captionOf(view.tokens, token);
            return (
              <option key={token.id} value={token.id}>
                vs {tag && `${tag} · `}
                {short}
              </option>
            );
          })}
      </select>
    ) : (
      <QuickChoice offer={usable(offers).find(({ command }) => command.type === "use")} />
    );
  return (
    <TurnLayout
      quick={
        <>
          {quick}
          <OrdersButtons brief className={`${QUICK} max-sm:[&>svg]:hidden`} />
        </>
      }
    >
      <StanceTable view={view} me={asPlanned(view.board, me)} foe={foe} offers={offers} />
    </TurnLayout>
  );
}

"use client";

import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import { GameSlot } from "../games/game-slot";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { Contained } from "../ui/contained";
import { ChoicePanel } from "./choice-panel";
import { ChoosingProvider } from "./choosing";
import { Banners } from "./table-talk";
import { useSnapshot, type LiveProcedure } from "./use-snapshot";
import { Waiting } from "./waiting";

/** A procedure other than a battle: the game's screen for it, whom it waits for, and the viewer's choices. */
export function ProcedureBody({ live }: { live: LiveProcedure }): ReactNode {
  const { snapshot } = live;
  return (
    <ChoosingProvider live={live}>
      <Banners live={live} />
      <GameSlot slot={`procedure:${snapshot.kind}`} props={{ view: snapshot.view }}>
        {snapshot.brief.map((line, index) => (
          <p key={index} className="text-sm whitespace-pre-line">
            {line}
          </p>
        ))}
      </GameSlot>
      <Waiting snapshot={snapshot} viewAs={live.viewAs} />
      <ChoicePanel />
    </ChoosingProvider>
  );
}

function LiveCard({ id, initial }: { id: string; initial?: Snapshot }): ReactNode {
  const live = useSnapshot(id, initial);
  const href = `${useCampaign().href}/p/${id}`;
  if (!live || isRefusal(live))
    return <Card className="text-sm text-muted">{live?.refused ?? "Loading…"}</Card>;
  const { title, label, can } = live.snapshot;
  return (
    <Card role="group" aria-label={title} className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Link href={href} className="tappable font-bold hover:underline">
          {title}
        </Link>
        <Badge tone="accent">{label}</Badge>
      </div>
      {can.board ? <ButtonLink href={href}>Go to the board</ButtonLink> : <ProcedureBody live={live} />}
    </Card>
  );
}

/** A live procedure inside another page, answerable in place. Without `initial` it fetches itself. */
export function ProcedureCard(props: { id: string; initial?: Snapshot }): ReactNode {
  return (
    <Contained key={props.id} what="card">
      <LiveCard {...props} />
    </Contained>
  );
}

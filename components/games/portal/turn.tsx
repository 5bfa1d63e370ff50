"use client";

import { lazy, useState, type ReactNode } from "react";
import { TurnLayout } from "@/components/dock/layout";
import { openOptions, QuickChoice, Tiles, usable, type Tile } from "@/components/dock/tiles";
import { Drawer } from "@/components/ui/drawer";
import type { Offer } from "@/lib/rules/core/choice";
import type { Scene } from "@/lib/rules/portal/battle/types";
import type { Move } from "@/lib/rules/portal/parts";
import type { TurnProps } from "../screens";

// Only a GM who is asked for a ruling needs the workshop's editors.
const RulingForm = lazy(() => import("./ruling-form"));

function tintOf({ parts }: Move): string {
  if (parts.some(({ kind }) => kind === "damage" || kind === "burn")) return "#b3203f";
  return parts.some(({ kind }) => kind === "heal" || kind === "energize") ? "#15743a" : "#7433b8";
}

function techniqueTile(offer: Offer, move: Move): Tile {
  const [likeliest] = openOptions(offer);
  const aimed = offer.fields[0]?.name === "target" && likeliest?.detail && !offer.command.fatal;
  const gist = aimed ? `Cost ${move.cost} · ${likeliest.detail}` : undefined;
  return { offer, tint: tintOf(move), gist };
}

export default function Turn({ view, offers }: TurnProps<Scene>): ReactNode {
  const { fighters, turn } = view.board;
  const [ruling, setRuling] = useState<string | null>(null);
  const self = fighters.find(({ id }) => id === turn?.who);
  const open = usable(offers).filter(({ decision }) => decision !== null);
  const ofType = (type: string): Offer | undefined => open.find(({ command }) => command.type === type);
  const [decision] = view.waitingOn;
  const grant = ofType("grant");
  if (turn?.ask) {
    const tiles = open.map((offer) =>
      offer === grant ? { offer, instead: () => setRuling(offer.decision) } : { offer },
    );
    return (
      <TurnLayout>
        <p className="line-clamp-2 text-sm">{decision?.prompt}</p>
        <Tiles tiles={tiles} />
        {grant && decision && ruling === grant.decision && (
          <Drawer title={decision.prompt} onClose={() => setRuling(null)}>
            <RulingForm ask={turn.ask} prompt={decision.prompt} offer={grant} />
          </Drawer>
        )}
      </TurnLayout>
    );
  }
  const techniques = open.flatMap((offer) => {
    const { type, mode } = offer.command;
    const move = type === "one-time" ? self?.readied?.move : self?.modes[Number(mode)]?.move;
    return move ? techniqueTile(offer, move) : [];
  });
  const finish = ofType("finish");
  const tactics = ["block", "item", "grab"].flatMap((type) => ofType(type) ?? []);
  // After a first action, ending the turn is what is usually wanted, and a second costs dearly.
  const tiles = [...(finish ? [{ offer: finish }] : []), ...techniques];
  const fillers = tactics
    .slice(0, Math.max(0, 4 - tiles.length))
    .map((offer) => ({ offer, tint: "#52606f" }));
  const quick = (
    <>
      {fillers.length === 0 && <QuickChoice offer={ofType("block")} />}
      <QuickChoice offer={ofType("rest")} />
    </>
  );
  return (
    <TurnLayout quick={quick}>
      <Tiles tiles={[...tiles, ...fillers]} />
    </TurnLayout>
  );
}

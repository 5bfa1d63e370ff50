"use client";

import { Check, Heart, HeartCrack, Lock, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { marksAmong, type Mark } from "@/components/battle/marks";
import { Token } from "@/components/battle/token";
import { useCampaign } from "@/components/campaign/context";
import { Portrait } from "@/components/ui/portrait";
import type { Figure, View } from "@/lib/rules/aspects/contest/types";

export function marksOf({ board, phase }: View, { hasDeclared, declaration, judged }: Figure): Mark[] {
  return marksAmong([
    [phase === "fight" && !board.judging && hasDeclared && "Sealed", Lock, "info"],
    [declaration?.harm && "Means harm", Swords, "bad"],
    [declaration && judged && "Judged", Check, "good"],
  ]);
}

/** aspects.endurance: a heart for each hit that it can still take. A cracked one goes when the round ends. */
function Hearts({ endurance, hits, incoming }: Figure): ReactNode {
  const left = endurance - hits;
  const label = `${hits} of ${endurance} hits taken${incoming > 0 ? `, ${incoming} on the way` : ""}`;
  return (
    <span data-gauge role="img" aria-label={label} className="flex justify-center">
      {Array.from({ length: endurance }, (_, index) => {
        const Icon = index < left && index >= left - incoming ? HeartCrack : Heart;
        const look =
          index >= left ? "text-white/40" : Icon === Heart ? "fill-current text-rose-400" : "text-amber-300";
        return <Icon key={index} className={`size-[1.7em] shrink! transition-colors duration-500 ${look}`} />;
      })}
    </span>
  );
}

export function Contestant({ view, mon }: { view: View; mon: Figure }): ReactNode {
  // A published battle shows no picture but those of its tokens.
  const published = useCampaign().id === "";
  return (
    <Token view={view} id={mon.id} marks={marksOf(view, mon)}>
      {mon.keeper && !published && (
        <Portrait
          sheetId={mon.keeper}
          size={64}
          className="absolute bottom-full left-0 size-[calc(var(--token)*0.36)]! ring-2 ring-white"
        />
      )}
      {view.board.hits && <Hearts {...mon} />}
    </Token>
  );
}

/** What it has declared, in short. Its details hold all of it. */
export function bubbleOf({ board, phase }: View, { declaration, hasDeclared, out }: Figure): string | null {
  if (phase !== "fight" || out) return null;
  if (declaration) return declaration.action;
  if (board.judging) return "Declares next round";
  return hasDeclared ? "It's a secret!" : "Thinking…";
}

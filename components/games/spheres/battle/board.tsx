"use client";

import { Clock, Pause, Skull } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardProps } from "@/components/games/screens";
import { Badge } from "@/components/ui/badge";
import type { BoardView } from "@/lib/rules/spheres/battle/types";
import { FighterCard } from "./fighter-card";
import { StanceTable } from "./stance-table";

export default function Board({ view }: BoardProps<BoardView>): ReactNode {
  const { official, toTheDeath, clock, fighters } = view.board;
  const ClockIcon = clock?.paused ? Pause : Clock;
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-1.5">
        <Badge tone={official ? "accent" : "plain"}>{official ? "Official" : "Unofficial"}</Badge>
        {toTheDeath && (
          <Badge tone="bad">
            <Skull size={12} aria-hidden /> To the death
          </Badge>
        )}
        {clock && !view.result && (
          <Badge>
            <ClockIcon size={12} aria-hidden />
            {clock.paused
              ? "Clock paused"
              : clock.live
                ? "Live: 30 minutes a choice"
                : "By mail: 4 days a choice"}
          </Badge>
        )}
      </div>
      <div className="grid grid-cols-2 gap-2 rounded-2xl border bg-radial from-accent/15 to-sunken p-2 sm:gap-6 sm:p-4">
        {view.sides.map((side) => (
          <div
            key={side.id}
            role="group"
            aria-label={`Side: ${side.name}`}
            className="grid content-start gap-2"
          >
            {fighters
              .filter((fighter) => fighter.side === side.id)
              .map((fighter) => (
                <FighterCard key={fighter.id} view={view} fighter={fighter} />
              ))}
          </div>
        ))}
      </div>
      {view.phase === "fight" && <StanceTable view={view} />}
    </div>
  );
}

"use client";

import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { setComputerSeatsAction } from "@/app/actions/procedures";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { ActionButton } from "../ui/action-button";

/** For the referee: hand an NPC seat to the computer, or take it back. */
export function ComputerSeats({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { id: procedureId, seats, referee, outcome, as } = snapshot;
  if (!referee || outcome !== null || as !== null) return null;
  const npcs = seats.filter((seat) => seat.npc);
  const toggled = (seatId: string): string[] =>
    npcs.filter((seat) => seat.computer !== (seat.id === seatId)).map(({ id }) => id);
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {npcs.map((seat) => (
        <ActionButton
          key={seat.id}
          small
          run={(key) => setComputerSeatsAction({ procedureId, seats: toggled(seat.id), key })}
        >
          <Bot size={14} aria-hidden />
          {seat.computer ? "Take back" : "Let the computer play"}
          {npcs.length > 1 ? ` ${seat.name}` : " the NPCs"}
        </ActionButton>
      ))}
    </div>
  );
}

"use client";

import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { setComputerSeatsAction, suggestCommandAction } from "@/app/actions/procedures";
import { offerKey } from "@/lib/rules/core/choice";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useChoosing } from "../procedure/context";
import { ActionButton } from "../ui/action-button";

/** For the referee: hand an NPC seat to the computer, take it back, or ask what it would do. */
export function ComputerSeats({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { offers, select } = useChoosing();
  const { id: procedureId, seats, waiting, referee, outcome, as } = snapshot;
  if (!referee || outcome !== null || as !== null) return null;
  const npcs = seats.filter((seat) => seat.npc);
  const asking = waiting.find((wait) => wait.mine && wait.seat !== null)?.seat;
  const suggest = async (seat: string): Promise<unknown> => {
    const result = await suggestCommandAction({ procedureId, seat });
    if (isRefusal(result)) return result;
    select(
      offers.find((offer) => offerKey(offer) === offerKey({ command: result.offer })) ?? null,
      result.command,
    );
  };
  const toggled = (seatId: string): string[] =>
    npcs.filter((seat) => seat.computer !== (seat.id === seatId)).map(({ id }) => id);
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {asking && (
        <ActionButton small tone="quiet" run={() => suggest(asking)}>
          <Lightbulb size={14} aria-hidden /> Suggest a move
        </ActionButton>
      )}
      {npcs.map((seat) => (
        <ActionButton
          key={seat.id}
          small
          tone="quiet"
          run={(key) => setComputerSeatsAction({ procedureId, seats: toggled(seat.id), key })}
        >
          {seat.computer ? "Take back" : "Let the computer play"}
          {npcs.length > 1 ? ` ${seat.name}` : " the NPCs"}
        </ActionButton>
      ))}
    </div>
  );
}

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { Badge } from "../ui/badge";

/** In the lobby: who is ready. */
export function Seats({ view, className }: { view: BattleView; className?: string }): ReactNode {
  return (
    <ul aria-label="Seats" className={clsx("flex flex-wrap gap-1", className)}>
      {view.seats.map((seat) => (
        <li key={seat.id} className="flex">
          <Badge tone={seat.ready ? "good" : "plain"}>
            {seat.ready && <Check size={12} aria-hidden />}
            {seat.name}: {seat.ready ? "ready" : "not ready"}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

import clsx from "clsx";
import { Heart, HeartCrack, X } from "lucide-react";
import type { ReactNode } from "react";

/** aspects.endurance: a heart for each hit that it can still take. A cracked one goes when the round ends. */
export function Pips({
  endurance,
  hits = 0,
  incoming = 0,
}: {
  endurance: number;
  hits?: number;
  incoming?: number;
}): ReactNode {
  const left = endurance - hits;
  const label = `${hits} of ${endurance} hits taken${incoming > 0 ? `, ${incoming} on the way` : ""}`;
  return (
    <div role="img" aria-label={label} className="flex gap-1">
      {Array.from({ length: endurance }, (_, index) => {
        const Icon = index >= left ? X : index >= left - incoming ? HeartCrack : Heart;
        return (
          <Icon
            key={index}
            size={24}
            className={clsx(Icon === X ? "text-muted" : "text-bad", Icon === Heart && "fill-current")}
          />
        );
      })}
    </div>
  );
}

import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";

export function WoundBoxes({ wounds, boxes }: { wounds: number; boxes: number }): ReactNode {
  return (
    <div>
      <p className="flex justify-between gap-2 text-xs">
        <span className="font-medium text-muted">Wounds</span>{" "}
        <span className="font-semibold tabular-nums">
          {Math.min(wounds, boxes)} / {boxes}
        </span>
      </p>
      <div aria-hidden className="mt-0.5 flex flex-wrap gap-0.5">
        {Array.from({ length: boxes }, (_, box) => (
          <span
            key={box}
            className={clsx(
              "grid size-3 place-items-center rounded-xs border transition-colors duration-500",
              box < wounds ? "border-bad bg-bad text-page" : "border-edge bg-surface",
            )}
          >
            {box < wounds && <X size={10} strokeWidth={4} />}
          </span>
        ))}
      </div>
    </div>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  faces: number[];
  label?: string;
  /** Faces of this or more are marked as successes. */
  hitOn?: number;
  big?: boolean;
}

export function DiceFaces({ faces, label, hitOn, big }: Props): ReactNode {
  return (
    <span className="inline-flex flex-wrap items-center gap-1 align-middle">
      {label && <span className="text-xs text-muted">{label}</span>}
      {faces.map((face, index) => {
        const hit = hitOn !== undefined && face >= hitOn;
        return (
          <span
            key={index}
            className={clsx(
              "inline-grid place-items-center border-edge font-bold tabular-nums",
              big ? "h-14 min-w-14 rounded-2xl border-2 text-3xl" : "h-6 min-w-6 border px-0.5 text-xs",
              hit ? "rounded-full bg-accent text-on-accent" : "rounded-md bg-surface",
            )}
          >
            {face}
            <span className="sr-only">{hit ? ", a success; " : " "}</span>
          </span>
        );
      })}
    </span>
  );
}

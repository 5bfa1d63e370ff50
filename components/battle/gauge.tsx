import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  value: number;
  max: number;
  /** Blue, where health turns from green to red. */
  energy?: boolean;
}

const brief = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

/** A token's bar, with its number. */
export function Gauge({ label, value, max, energy }: Props): ReactNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const health = share > 0.5 ? "bg-emerald-400" : share > 0.25 ? "bg-amber-400" : "bg-red-400";
  return (
    <span data-gauge className="flex items-center gap-[0.25em] leading-none">
      <span aria-hidden className="h-[0.5em] flex-1 overflow-hidden rounded-full bg-white/25">
        <span
          className={clsx("block h-full transition-all duration-500", energy ? "bg-sky-400" : health)}
          style={{ width: `${share * 100}%` }}
        />
      </span>
      <span aria-hidden className="shrink-0 text-[0.9em] tabular-nums">
        {Math.abs(value) < 10_000 ? Math.ceil(value) : brief.format(value)}
      </span>
      <span className="sr-only">{` ${label} ${value.toLocaleString("en")} / ${max.toLocaleString("en")} `}</span>
    </span>
  );
}

import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  value: number;
  max: number;
  /** "health" turns from green to red as it drains. */
  tone?: "health" | "accent" | "info";
  /** In place of "3 / 6". */
  text?: string;
}

export function Bar({ label, value, max, tone = "health", text }: Props): ReactNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  const health = share > 0.5 ? "bg-emerald-500" : share > 0.25 ? "bg-amber-500" : "bg-red-500";
  return (
    <div>
      <div className="flex justify-between gap-2 text-xs">
        <span className="truncate font-medium text-muted">{label}</span>{" "}
        <span className="shrink-0 font-semibold tabular-nums">
          {text ?? `${value.toLocaleString("en")} / ${max.toLocaleString("en")}`}
        </span>
      </div>
      <div aria-hidden className="mt-0.5 h-2 overflow-hidden rounded-full bg-line">
        <div
          className={clsx(
            "h-full rounded-full transition-all duration-500",
            { health, accent: "bg-accent", info: "bg-info" }[tone],
          )}
          style={{ width: `${share * 100}%` }}
        />
      </div>
    </div>
  );
}

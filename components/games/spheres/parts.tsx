import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { figure, WEEKLY_POINTS, type Colour } from "@/lib/rules/spheres/vocabulary";

const ORBS: Record<Colour, string> = { Black: "#18181b", Green: "#16a34a", Red: "#dc2626", White: "#fafafa" };

export function ColourBadge({ colour }: { colour: Colour }): ReactNode {
  return (
    <Badge>
      <span
        aria-hidden
        className="size-2.5 rounded-full ring-1 ring-edge"
        style={{ background: ORBS[colour] }}
      />
      {colour}
    </Badge>
  );
}

/** Challenge Points as spheres: solid if they can be bid, ringed if held, faint if spent. */
export function Pips({ has, held = 0 }: { has: number; held?: number }): ReactNode {
  const count = Math.min(10, Math.max(WEEKLY_POINTS, has));
  return (
    <span aria-hidden className="inline-flex shrink-0 gap-1">
      {Array.from({ length: count }, (_, index) => (
        <span
          key={index}
          className={clsx(
            "size-3.5 rounded-full",
            index < has - held
              ? "bg-accent shadow-[inset_-2px_-2px_3px_#0005]"
              : index < has
                ? "border-2 border-accent"
                : "bg-line",
          )}
        />
      ))}
    </span>
  );
}

/** One large number with its name. It belongs in a `<dl>`. */
export function Figure({
  label,
  value,
  note,
}: {
  label: string;
  value: number | string;
  note?: string;
}): ReactNode {
  return (
    <div className="rounded-xl bg-sunken px-3 py-2">
      <dt className="eyebrow">{label}</dt>
      <dd className="text-2xl font-extrabold tabular-nums">
        {typeof value === "number" ? figure(value) : value}
      </dd>
      {note && <dd className="text-xs text-muted">{note}</dd>}
    </div>
  );
}

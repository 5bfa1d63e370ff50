import type { ReactNode } from "react";
import { LocalTime } from "@/components/ui/time";
import type { PoolPage } from "@/lib/rules/spheres/pool/pages";
import { figure } from "@/lib/rules/spheres/vocabulary";

const [WIDTH, HEIGHT] = [400, 120];

/** Steps, since the Pool holds still between entries. The last value runs on to the right edge. */
export function PoolChart({ history }: Pick<PoolPage, "history">): ReactNode {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const top = Math.max(1, ...history.flatMap(({ total, held }) => [total, held]));
  const x = (at: number): number =>
    Math.round(((at - first.at) / Math.max(1, last.at - first.at)) * WIDTH * 0.92);
  const y = (value: number): number => Math.round(HEIGHT - (value / top) * (HEIGHT - 4));
  const steps = (line: "total" | "held"): string =>
    `M0 ${y(first[line])}${history.map((point) => `H${x(point.at)}V${y(point[line])}`).join("")}H${WIDTH}`;
  const summary = `The total went from ${figure(first.total)} to ${figure(last.total)}, and what NPCs hold from ${figure(first.held)} to ${figure(last.held)}.`;
  const stroke = { vectorEffect: "non-scaling-stroke", strokeWidth: 2, fill: "none" };
  return (
    <figure className="space-y-1 text-xs text-muted">
      <div className="flex gap-1.5">
        <div aria-hidden className="flex shrink-0 flex-col justify-between text-right tabular-nums">
          <span>{figure(top)}</span>
          <span>0</span>
        </div>
        <svg
          role="img"
          aria-label={summary}
          viewBox={`0 0 ${WIDTH} ${HEIGHT + 1}`}
          preserveAspectRatio="none"
          className="h-40 flex-1 border-b border-l"
        >
          <path d={`${steps("total")}V${HEIGHT}H0Z`} className="fill-accent/15" />
          <path d={steps("total")} {...stroke} className="stroke-accent" />
          <path d={steps("held")} {...stroke} strokeDasharray="5 4" className="stroke-warn" />
        </svg>
      </div>
      <div className="flex justify-between gap-2">
        <LocalTime at={first.at} />
        <LocalTime at={last.at} />
      </div>
      <figcaption className="flex items-center gap-2">
        <span aria-hidden className="w-6 border-t-2 border-accent" /> Total
        <span aria-hidden className="ml-2 w-6 border-t-2 border-dashed border-warn" /> Held by NPCs
      </figcaption>
    </figure>
  );
}

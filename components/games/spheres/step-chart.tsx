import type { ReactNode } from "react";
import { LocalTime } from "@/components/ui/time";
import { figure } from "@/lib/rules/spheres/vocabulary";

const [WIDTH, HEIGHT] = [400, 120];

interface Props {
  /** What a screen reader hears. */
  summary: string;
  /** Oldest first. `second` is drawn as a dashed line. */
  moments: { at: number; value: number; second?: number }[];
  /** The caption. */
  children: ReactNode;
}

/** Steps, since points hold still between entries. The last value runs on to the right edge. */
export function StepChart({ summary, moments, children }: Props): ReactNode {
  const [first, last] = [moments[0], moments.at(-1)];
  if (!first || !last) return null;
  const top = Math.max(1, ...moments.flatMap(({ value, second = 0 }) => [value, second]));
  const x = (at: number): number =>
    Math.round(((at - first.at) / Math.max(1, last.at - first.at)) * WIDTH * 0.92);
  const y = (value = 0): number => Math.round(HEIGHT - (value / top) * (HEIGHT - 4));
  const steps = (line: "value" | "second"): string =>
    `M0 ${y(first[line])}${moments.map((point) => `H${x(point.at)}V${y(point[line])}`).join("")}H${WIDTH}`;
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
          <path d={`${steps("value")}V${HEIGHT}H0Z`} className="fill-accent/15" />
          <path d={steps("value")} {...stroke} className="stroke-accent" />
          {first.second !== undefined && (
            <path d={steps("second")} {...stroke} strokeDasharray="5 4" className="stroke-warn" />
          )}
        </svg>
      </div>
      <div className="flex justify-between gap-2">
        <LocalTime at={first.at} />
        <LocalTime at={last.at} />
      </div>
      <figcaption className="flex items-center gap-2">{children}</figcaption>
    </figure>
  );
}

import type { ReactNode } from "react";
import type { PoolPage } from "@/lib/rules/spheres/pool/pages";
import { figure } from "@/lib/rules/spheres/vocabulary";
import { StepChart } from "../step-chart";

export function PoolChart({ history }: Pick<PoolPage, "history">): ReactNode {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const summary = `The total went from ${figure(first.total)} to ${figure(last.total)}, and what NPCs hold from ${figure(first.held)} to ${figure(last.held)}.`;
  return (
    <StepChart
      summary={summary}
      moments={history.map(({ at, total, held }) => ({ at, value: total, second: held }))}
    >
      <span aria-hidden className="w-6 border-t-2 border-accent" /> Total
      <span aria-hidden className="ml-2 w-6 border-t-2 border-dashed border-warn" /> Held by NPCs
    </StepChart>
  );
}

import type { ReactNode } from "react";
import { ColumnChart } from "@/components/ui/chart";
import { percent, sum } from "@/lib/rules/core/words";
import { averageOf, diceOf, spreadOf, type Spread } from "@/lib/rules/portal/damage";
import { checkPart, type Move } from "@/lib/rules/portal/parts";

const MOST_COLUMNS = 30;

/** A wide spread is shown in ranges. */
function columnsOf(spread: Spread): { label: string; value: number; text: string }[] {
  const width = Math.ceil(spread.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(spread.length / width) }, (_, index) => {
    const slice = spread.slice(index * width, (index + 1) * width);
    const value = sum(slice.map(({ chance }) => chance));
    return { label: `${slice[0]?.total}${slice.length > 1 ? "+" : ""}`, value, text: percent(value) };
  });
}

export function DamageSpread({ move: { parts, cost } }: { move: Move }): ReactNode {
  const dice = diceOf(parts, "damage");
  if (dice.length === 0 || parts.some((part) => part.kind === "damage" && checkPart(part))) return null;
  const spread = spreadOf(dice);
  const average = averageOf(spread);
  return (
    <>
      <ColumnChart label="Chance of each damage" columns={columnsOf(spread)} />
      <p className="text-sm">
        <b>{average.toFixed(1)}</b> on average ·{" "}
        {cost > 0 ? <b>{(average / cost).toFixed(2)} per energy</b> : "costs no energy"} · maximum{" "}
        {spread.at(-1)?.total} ({percent(spread.at(-1)?.chance ?? 0)})
      </p>
    </>
  );
}

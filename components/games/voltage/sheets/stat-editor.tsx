"use client";

import type { ReactNode } from "react";
import { NumberField } from "@/components/ui/fields";
import { MAX_STAT } from "@/lib/rules/voltage/sheets/pokemon-data";
import { STATS, type Stat, type Stats } from "@/lib/rules/voltage/vocabulary";
import { clamp } from "../pieces";

interface Props {
  stats: Stats;
  label(stat: Stat): string;
  /** What the buttons stop at, and step by. */
  lowest?: Stats;
  step?(stat: Stat): number;
  onChange(stats: Stats): void;
}

export function StatEditor({ stats, label, lowest, step, onChange }: Props): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {STATS.map((stat) => (
        <NumberField
          key={stat}
          label={label(stat)}
          min={lowest?.[stat] ?? 0}
          max={MAX_STAT}
          step={step?.(stat)}
          value={stats[stat]}
          onChange={(value) => onChange({ ...stats, [stat]: clamp(value, MAX_STAT) })}
        />
      ))}
    </div>
  );
}

"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { toggled } from "@/components/ui/chips";
import { ProblemsFor } from "@/components/ui/problems";
import { TYPE_COLORS, type Type } from "@/lib/rules/voltage/vocabulary";
import { useDex } from "./dex";

interface Props {
  label: string;
  /** How many are picked, and of how many. */
  count: string;
  field: string;
  picked: Type[];
  onChange(picked: Type[]): void;
}

export function TypePicker({ label, count, field, picked, onChange }: Props): ReactNode {
  // One that a house rule has since taken away is still there to be unpicked.
  const types = [...new Set([...useDex().types, ...picked])];
  return (
    <div role="group" aria-label={label} className="space-y-1">
      <p className="text-sm font-medium">
        {label} <span className="font-normal text-muted">· {count}</span>
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(4.4rem,1fr))] gap-1">
        {types.map((type) => {
          const on = picked.includes(type);
          return (
            <button
              key={type}
              type="button"
              aria-pressed={on}
              onClick={() => onChange(toggled(picked, type))}
              style={{ borderBottomColor: TYPE_COLORS[type], background: on ? TYPE_COLORS[type] : undefined }}
              className={clsx(
                "flex min-h-8 items-center justify-center gap-0.5 rounded-lg border border-b-[3px] text-xs font-semibold transition touch:min-h-11",
                on ? "border-transparent text-white" : "hover:bg-sunken",
              )}
            >
              {on && <Check size={12} aria-hidden />}
              {type}
            </button>
          );
        })}
      </div>
      <ProblemsFor field={field} />
    </div>
  );
}

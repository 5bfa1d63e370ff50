"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { Labelled } from "./fields";
import { ProblemList, useProblems } from "./problems";

export interface Chip<Value extends string> {
  value: Value;
  label: ReactNode;
  /** A second line: the likely result, or why it is disabled. */
  detail?: string;
  disabled?: boolean;
}

interface Props<Value extends string> extends Labelled {
  chips: readonly Chip<Value>[];
  picked: readonly Value[];
  onToggle(value: Value): void;
}

/** Buttons that stay pressed, for picking one or several. */
export function Chips<Value extends string>(props: Props<Value>): ReactNode {
  const { label, hint, field, hideLabel, className, chips, picked, onToggle } = props;
  return (
    <fieldset className={clsx("space-y-1", className)}>
      <legend className={hideLabel ? "sr-only" : "text-sm font-medium"}>{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {chips.map((chip) => {
          const on = picked.includes(chip.value);
          return (
            <button
              key={chip.value}
              type="button"
              aria-pressed={on}
              aria-disabled={chip.disabled}
              onClick={() => chip.disabled || onToggle(chip.value)}
              className={clsx(
                "min-h-9 rounded-lg border px-2.5 py-1 text-left text-sm transition touch:min-h-11 touch:min-w-11",
                on && "border-accent bg-accent/10 ring-1 ring-accent",
                chip.disabled
                  ? "cursor-not-allowed border-dashed text-muted"
                  : on || "bg-surface hover:bg-sunken",
              )}
            >
              <span className="flex items-center gap-1 font-medium">
                {on && <Check size={14} aria-hidden />}
                {chip.label}
              </span>{" "}
              {chip.detail && <span className="block text-xs text-muted">{chip.detail}</span>}
            </button>
          );
        })}
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
      <ProblemList problems={useProblems(field)} />
    </fieldset>
  );
}

export function toggled<Value>(list: readonly Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((each) => each !== value) : [...list, value];
}

"use client";

import { useId, type ReactNode } from "react";

interface Props<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons, drawn as one bar. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="flex gap-1 rounded-xl bg-sunken p-1">
      {(Object.keys(options) as Value[]).map((each) => (
        <label
          key={each}
          className="relative grid min-h-9 flex-auto place-items-center rounded-lg px-1 text-center text-sm text-muted has-checked:bg-surface has-checked:font-bold has-checked:text-accent has-checked:shadow-sm has-focus-visible:outline-2 touch:min-h-11"
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {options[each]}
        </label>
      ))}
    </div>
  );
}

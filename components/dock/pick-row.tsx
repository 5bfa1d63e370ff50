"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import type { PickerProps } from "../procedure/field-inputs";

/** A field's options side by side, each with its likely result. Those that can't be picked come last. */
export function PickRow({ label, hint, chips, picked, onToggle }: PickerProps): ReactNode {
  const wordy = chips.some(({ detail, disabled }) => !disabled && (detail?.length ?? 0) > 24);
  const row = useRef<HTMLDivElement>(null);
  const answer = picked.join();
  // A default, or a target tapped on the board, may stand past the row's edge, and would be confirmed unseen.
  useEffect(() => {
    const chosen = row.current?.querySelectorAll<HTMLElement>("[aria-pressed=true]");
    const chip = chosen?.length === 1 ? chosen[0] : undefined;
    if (chip && row.current)
      row.current.scrollLeft = chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2;
  }, [answer]);
  return (
    <fieldset data-unanswered={picked.some(Boolean) ? undefined : ""}>
      <legend className="eyebrow">{label}</legend>
      <div
        ref={row}
        className="relative flex gap-1.5 overflow-x-auto p-px [scrollbar-width:thin] lg:flex-wrap"
      >
        {chips
          .toSorted((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)))
          .map(({ value, label, detail, disabled }) => {
            const on = picked.includes(value);
            return (
              <button
                key={value}
                type="button"
                data-pick={disabled ? undefined : ""}
                aria-pressed={on}
                aria-disabled={disabled}
                onClick={() => disabled || onToggle(value)}
                className={clsx(
                  "flex min-h-11 min-w-11 shrink-0 grow max-w-full flex-col justify-center rounded-xl border px-2 py-1 text-left lg:pr-5",
                  (wordy || (disabled && detail)) && (on ? "basis-52 lg:basis-44" : "basis-36 lg:basis-44"),
                  on && "border-accent bg-accent/10 ring-1 ring-accent",
                  disabled
                    ? "grow-0! cursor-not-allowed border-dashed text-muted"
                    : on || "bg-sunken hover:border-accent",
                )}
              >
                <span className="flex items-center gap-1 text-sm leading-tight font-bold whitespace-nowrap">
                  {on && <Check size={14} aria-hidden />}
                  <span className="truncate">{label}</span>
                </span>{" "}
                {detail && (
                  <span className="text-[0.6875rem] leading-[1.15] text-muted max-lg:line-clamp-4 lg:text-xs">
                    {detail}
                  </span>
                )}
              </button>
            );
          })}
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}

"use client";

import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { Button } from "./button";
import { useHydrated } from "./form";

const ROWS =
  "[&>:is(a,button)]:min-h-11 [&>:is(a,button)]:justify-start [&>:is(a,button)]:gap-2.5 [&>:is(a,button)]:border-transparent [&>:is(a,button)]:shadow-none";

/**
 * Holds the buttons that are seldom wanted, as they are. Not an ARIA menu: they open dialogs and show refusals,
 * which live inside it, so it stays open until it is left.
 */
export function Menu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const id = useId();
  useEffect(() => {
    if (!open) return;
    const leave = ({ target }: Event): void => {
      const inside = whole.current?.contains(target as Node) || whole.current?.querySelector("[role=dialog]");
      if (!inside) setOpen(false);
    };
    const escape = ({ key, defaultPrevented }: KeyboardEvent): void => {
      // A dialog has taken the key if it is prevented.
      if (key !== "Escape" || defaultPrevented) return;
      setOpen(false);
      trigger.current?.focus();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("pointerdown", leave, { signal });
    document.addEventListener("focusin", leave, { signal });
    document.addEventListener("keydown", escape, { signal });
    return () => listening.abort();
  }, [open]);
  return (
    <div ref={whole} className="relative">
      <Button
        ref={trigger}
        small
        disabled={!useHydrated()}
        aria-expanded={open}
        aria-controls={id}
        onClick={() => setOpen(!open)}
      >
        <Ellipsis size={16} aria-hidden /> {label}
      </Button>
      {open && <div className="fixed inset-0 z-40 bg-black/50 md:hidden" onClick={() => setOpen(false)} />}
      <div
        id={id}
        // On a phone it opens over its own button, where a double tap would pick whatever came under the finger.
        onClickCapture={(event) => {
          if (event.detail < 2 || (event.target as Element).closest("[role=dialog]")) return;
          event.preventDefault();
          event.stopPropagation();
        }}
        hidden={!open}
        className={clsx(
          "z-40 flex max-h-[75dvh] flex-col overflow-y-auto rounded-2xl border border-edge bg-surface p-1.5 shadow-2xl",
          "max-md:fixed max-md:inset-x-2 max-md:bottom-places max-md:mb-2 md:absolute md:bottom-0 md:left-full md:ml-1.5 md:w-60",
          ROWS,
        )}
      >
        {children}
      </div>
    </div>
  );
}

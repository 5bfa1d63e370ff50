import clsx from "clsx";
import { X, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TYPE_COLORS, type Type } from "@/lib/rules/voltage/vocabulary";

export function TypePill({ type, large }: { type: Type; large?: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        "shrink-0 rounded-md font-bold text-white",
        large ? "px-3 py-1 text-sm" : "px-1.5 py-px text-xs",
      )}
      style={{ background: TYPE_COLORS[type] }}
    >
      {type}
    </span>
  );
}

/** `children` follow the types, to say what is missing. */
export function TypeList({
  types,
  large,
  children,
}: {
  types: Type[];
  large?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <span className="flex flex-wrap items-center gap-1">
      {types.map((type) => (
        <TypePill key={type} type={type} large={large} />
      ))}
      {children && <span className="text-xs text-muted">{children}</span>}
    </span>
  );
}

export function Volts({ amount }: { amount: number }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-0.5 font-extrabold tabular-nums">
      <Zap aria-hidden className="size-[1em] fill-current text-accent" />
      {amount}
      <span className="sr-only"> Voltage</span>
    </span>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick(): void }): ReactNode {
  return (
    <Button tone="quiet" className="w-10 px-0!" aria-label={`Remove ${what}`} onClick={onClick}>
      <X size={16} />
    </Button>
  );
}

/** For a list of words that are their own labels. */
export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: value }));
}

/** Keeps a typed number inside what a sheet can store, so that the draft still saves. */
export function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(max, value));
}

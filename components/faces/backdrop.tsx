"use client";

import { createContext, use, type ReactNode } from "react";
import type { BackdropEntry } from "@/lib/server/store/pictures";

export const Backdrops = createContext<{ source: string; entries: BackdropEntry[] }>({
  source: "",
  entries: [],
});

/** The address of a Field's backdrop, or with "" the whole board's, if it has one. */
export function useBackdrop(field: string): string | undefined {
  const { source, entries } = use(Backdrops);
  const entry = entries.find((each) => each.field === field);
  return entry && `${source}?field=${encodeURIComponent(field)}&v=${entry.at}`;
}

/** The GM's picture behind a Field or, with no `field`, the whole board. It fills its positioned parent. */
export function Backdrop({ field = "" }: { field?: string }): ReactNode {
  const src = useBackdrop(field);
  if (!src) return null;
  // Dimmed, so that tokens stand out on any picture.
  return (
    <img
      src={src}
      alt=""
      data-backdrop
      className="pointer-events-none absolute inset-0 size-full rounded-[inherit] object-cover brightness-85 dark:brightness-65"
    />
  );
}

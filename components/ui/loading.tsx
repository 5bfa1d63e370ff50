import type { ReactNode } from "react";

/** Stands in for what is on its way. */
export function Loading(): ReactNode {
  return (
    <div role="status" className="space-y-3 motion-safe:animate-pulse">
      <span className="sr-only">Loading…</span>
      <div className="h-7 w-1/3 rounded-lg bg-sunken" />
      <div className="h-24 rounded-2xl bg-sunken" />
      <div className="h-24 rounded-2xl bg-sunken" />
    </div>
  );
}

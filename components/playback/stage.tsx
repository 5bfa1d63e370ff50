"use client";

import type { ReactNode } from "react";
import type { Playback } from "./use-playback";

/** Holds the board, and draws over it. It finds each token and place by its `data-spot`. */
export function Stage({ children }: { playback: Playback; children: ReactNode }): ReactNode {
  return <div className="relative isolate grid h-full min-h-0">{children}</div>;
}

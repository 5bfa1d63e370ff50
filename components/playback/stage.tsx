"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { Show } from "./use-show";

/** Holds the board, and draws over it. It finds each token and place by its `data-spot`. */
export function Stage({ playback, children }: { playback: Show; children: ReactNode }): ReactNode {
  const { veiled, playing, setStage } = playback;
  return (
    <div
      data-playing={playing || undefined}
      className="relative grid h-full min-h-0 grid-rows-1 overflow-clip"
    >
      <div className={clsx("grid min-h-0 grid-rows-1", veiled && "animate-veil")}>{children}</div>
      <div
        ref={setStage}
        data-effects
        aria-hidden
        className="pointer-events-none absolute inset-0 z-20 overflow-hidden"
      />
    </div>
  );
}

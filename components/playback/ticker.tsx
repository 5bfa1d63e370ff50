"use client";

import type { ReactNode } from "react";
import type { LiveProcedure } from "../procedure/use-snapshot";
import type { Playback } from "./use-playback";

interface Props {
  live: LiveProcedure;
  playback: Playback;
  openLog(): void;
}

/** The row under the board: what last happened. */
export function Ticker({ live, openLog }: Props): ReactNode {
  const lines = live.snapshot.log.flatMap((entry) => (entry.struck ? [] : entry.lines));
  return (
    <button type="button" data-last-action onClick={openLog} className="h-11 w-full px-3 text-left text-sm">
      {lines.findLast((line) => !line.heading)?.text}
    </button>
  );
}

"use client";

import type { BattleView } from "@/lib/rules/core/battle/types";
import type { LiveProcedure } from "../procedure/use-snapshot";

export interface Playback {
  /** What the board shows now. */
  view: BattleView;
  /** The board is behind the battle. */
  playing: boolean;
  /** Catches up at once. */
  skip(): void;
}

export function usePlayback(live: LiveProcedure): Playback {
  return { view: live.snapshot.view as BattleView, playing: false, skip() {} };
}

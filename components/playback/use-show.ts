"use client";

import { useEffect, useEffectEvent, useState } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { isAction, popsOf, type Moment } from "@/lib/rules/play/moments";
import { useSound } from "./use-sound";

/** A run of moments to play on the board. */
export interface Reel {
  moments: Moment[];
  /** Null if the viewer wasn't here to see it. */
  before: BattleView | null;
  after: BattleView;
}

export interface Frame {
  view: BattleView;
  /** The moment on the stage. */
  caption?: Moment;
}

/** The views after these steps. */
export type LoadViews = (steps: number[]) => Promise<BattleView[]>;

export interface Show extends Frame {
  /** The board is behind the battle. */
  playing: boolean;
  /** What is playing takes long enough to offer a way out. */
  long: boolean;
  /** The board would give away the end of what is about to be played. */
  veiled: boolean;
  /** For the `Stage`. */
  setStage(element: HTMLElement | null): void;
  /** Plays it after what is playing. Call this and `cut` while rendering, so that the board never runs ahead. */
  play(reel: Reel): void;
  /** Drops what is playing. */
  cut(): void;
  /** Catches up at once. For an event handler. */
  skip(): void;
}

const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const hasEffects = (moment: Moment): boolean =>
  isAction(moment) || popsOf(moment).length > 0 || moment.lines.some(({ cue, dice }) => cue || dice?.length);

/** Plays reels on a stage, one after another, and then shows `current`. The code that draws them loads with the first. */
export function useShow(current: BattleView, loadViews?: LoadViews): Show {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  // Rendering sets only the first of these, and events only the second: React can lose an update that is made while
  // rendering if one from an event is still queued for the same state.
  const [queued, setQueued] = useState<Reel[]>([]);
  const [lastDone, setLastDone] = useState<Reel>();
  const [shown, setShown] = useState<Frame & { reel: Reel }>();
  const [audible] = useSound();
  const unplayed = (all: Reel[]): Reel[] => all.slice(all.findIndex((each) => each === lastDone) + 1);
  const reels = unplayed(queued);
  const [reel] = reels;
  const begin = useEffectEvent(async (next: Reel, signal: AbortSignal) => {
    const [{ perform }, speaker] = await Promise.all([
      import("./perform"),
      audible ? import("./sound") : null,
    ]);
    const show = (frame: Frame): void => setShown({ ...frame, reel: next });
    await perform(next, { stage, signal, loadViews, show, still: isStill(), sound: speaker?.sound });
  });
  useEffect(() => {
    if (!reel) return;
    const control = new AbortController();
    const finish = (): void => {
      if (!control.signal.aborted) setLastDone(reel);
    };
    // If its code or its views can't be fetched, the board just catches up.
    begin(reel, control.signal).then(finish, finish);
    return () => control.abort();
    // The stage may come only with the reel, in place of a battle's ending.
  }, [reel, stage]);
  const playing = reel !== undefined && !isStill();
  const frame = shown?.reel === reel ? shown : undefined;
  return {
    view: (playing && (frame?.view ?? reel.before)) || current,
    caption: playing ? (frame?.caption ?? reel.moments[0]) : undefined,
    playing,
    long: playing && (reel.before === null || reel.moments.length > 2 || reels.length > 1),
    veiled: playing && reel.before === null && !frame?.caption,
    setStage,
    play(next) {
      const worthIt = next.before ? next.moments.some(hasEffects) : next.moments.length > 0;
      if (!worthIt || (isStill() && !(audible && next.before))) return;
      // All that waits is joined into one reel, so the board is never more than two behind.
      setQueued((all) => {
        const [first, waiting] = unplayed(all);
        const joined = waiting && {
          ...waiting,
          moments: [...waiting.moments, ...next.moments],
          after: next.after,
        };
        return first ? [first, joined ?? next] : [next];
      });
    },
    cut: () => setQueued([]),
    skip: () => setLastDone(queued.at(-1)),
  };
}

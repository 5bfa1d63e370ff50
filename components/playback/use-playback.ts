"use client";

import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { keepLook, lastLook, lastTurnOf, lookAt, newsAfter, type Look } from "./looked";
import { momentsOf, type Moment } from "@/lib/rules/play/moments";
import { useShow, type Show } from "./use-show";

/** The steps `after` one and `upTo` another. */
interface Missed {
  after: number;
  upTo: number;
  /** The look before them. An earlier page of the log may show that the viewer took a turn after it. */
  look?: Look;
}

export interface Playback extends Show {
  /** What the viewer missed, until they have read it or taken a turn. */
  recap: Moment[];
  missed: Missed;
  closeRecap(): void;
}

const PATIENCE_MS = 10_000;

const viewOf = ({ view }: Snapshot): BattleView => view as BattleView;

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

async function pastViews({ id, as }: Snapshot, steps: number[]): Promise<BattleView[]> {
  const address = `/api/procedures/${id}/views/${steps}${as ? `?as=${encodeURIComponent(as)}` : ""}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`Past views: ${response.status}`);
  return response.json() as Promise<BattleView[]>;
}

/** Plays on the board what the viewer missed, when they arrive or come back to the tab, and then each new step. */
export function usePlayback(live: LiveProcedure): Playback {
  const { snapshot } = live;
  const { id, step, epoch, as, log, logFrom } = snapshot;
  const view = viewOf(snapshot);
  const { me } = useCampaign();
  const visible = useSyncExternalStore(
    onVisibility,
    () => !document.hidden,
    () => false,
  );
  const [seen, setSeen] = useState<Snapshot>();
  const [away, setAway] = useState(false);
  const [missed, setMissed] = useState<Missed>({ after: step, upTo: step });
  const [read, setRead] = useState(missed);
  // A hidden tab's board waits for its viewer.
  const show = useShow(!visible && seen ? viewOf(seen) : view, (steps) => pastViews(snapshot, steps));
  const momentsAfter = (n: number): Moment[] => momentsOf(log.filter((entry) => entry.n > n));

  if (!visible && seen && !away) setAway(true);
  if (visible && seen !== snapshot) {
    setSeen(snapshot);
    const follows = seen?.as === as && seen.epoch === epoch;
    if (!follows) show.cut();
    // Rounds that standing orders played at once went by too fast to follow.
    const rushed = follows && snapshot.orders.length > 0 && view.round > viewOf(seen).round + 1;
    const arriving = !seen || rushed || (away && seen.step < step);
    const look = rushed ? undefined : seen ? lookAt(seen) : lastLook(me.id, id);
    const after = arriving ? newsAfter(snapshot, me.name, look) : step;
    if (arriving) setAway(false);
    if (after < step) {
      setMissed({ after, upTo: step, look });
      const before = follows && seen.step === after ? viewOf(seen) : null;
      show.play({ moments: momentsAfter(after), before, after: view });
    } else if (follows) show.play({ moments: momentsAfter(seen.step), before: viewOf(seen), after: view });
  }

  useEffect(() => seen && keepLook(me.id, lookAt(seen)), [me.id, seen]);
  const reachBack = useEffectEvent(() => {
    // The recap makes do with the log that it has.
    if (missed.after + 1 < logFrom) live.loadEarlier().catch(() => {});
  });
  useEffect(() => reachBack(), [missed]);

  const recapped = missed !== read && lastTurnOf(snapshot, me.name) <= missed.upTo;
  return {
    ...show,
    // The server can't tell what this browser has seen, so it veils whatever may be news.
    veiled: seen ? show.veiled : momentsAfter(newsAfter(snapshot, me.name)).length > 0,
    recap: recapped ? momentsAfter(newsAfter(snapshot, me.name, missed.look)) : [],
    missed,
    closeRecap: () => setRead(missed),
  };
}

"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { readEarlierLogAction } from "@/app/actions/procedures";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { useCampaign } from "../campaign/context";
import { isConnected } from "../live/connection";
import { useLive } from "../live/use-live";

export interface LiveProcedure {
  /** Its `log` is all that has been loaded. */
  snapshot: Snapshot;
  /** Takes one seat's view, or with null one's own again. */
  viewAs(seat: string | null): void;
  /** Fetches it, unless the stream has already brought this step or is about to. */
  catchUp(step?: number): void;
  loadEarlier(): Promise<void>;
}

function merged(old: Snapshot | undefined, next: Snapshot): Snapshot {
  if (!old || old.as !== next.as) return next;
  if (next.step < old.step) return old;
  // An undo that was missed may have struck entries out further back than this snapshot reaches.
  const undone =
    next.epoch !== old.epoch &&
    next.epoch - old.epoch !== next.log.filter((entry) => entry.kind === "undo" && entry.n > old.step).length;
  if (next.logFrom > old.step + 1 || undone) return next;
  const log = [...old.log.filter((entry) => entry.n < next.logFrom), ...next.log];
  return { ...next, log, logFrom: Math.min(old.logFrom, next.logFrom) };
}

/** A procedure kept current from the live stream. It is fetched afresh after any gap. */
export function useSnapshot(id: string, initial?: Snapshot): LiveProcedure | Refusal | null {
  const campaignId = useCampaign().id;
  const [snapshot, setSnapshot] = useState(initial);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const wanted = useRef({ as: null as string | null, request: 0, step: initial?.step ?? 0 });
  const accept = (next: Snapshot): void => {
    wanted.current.step = Math.max(wanted.current.step, next.step);
    setSnapshot((old) => merged(old, next));
  };
  const reload = async (): Promise<void> => {
    const request = ++wanted.current.request;
    const { as } = wanted.current;
    const result = await fetch(`/api/procedures/${id}?page${as ? `&as=${encodeURIComponent(as)}` : ""}`)
      .then((response) => response.json() as Promise<Snapshot | Refusal>)
      .catch(() => null);
    if (!result || request !== wanted.current.request) return;
    if (!isRefusal(result)) return accept(result);
    if (as === null) return setRefusal(result);
    wanted.current.as = null;
    await reload();
  };
  // The page was drawn a moment before this began to listen.
  const first = useEffectEvent(
    () => void ((!initial || (initial.outcome === null && isConnected())) && reload()),
  );
  useEffect(() => first(), []);
  useLive((event) => {
    // A view also draws on the campaign: a bid's limit is a balance.
    const changed = event.type === "campaign" && event.campaignId === campaignId;
    if ((event.type === "hello" || changed) && !snapshot?.outcome) void reload();
    if (event.type !== "procedure" || event.snapshot.id !== id) return;
    if (wanted.current.as !== null || event.snapshot.logFrom > wanted.current.step + 1) return void reload();
    // A fetch still on its way may be older than this, though it has the same step number.
    wanted.current.request += 1;
    accept(event.snapshot);
  });
  if (!snapshot) return refusal;
  return {
    snapshot,
    viewAs(seat) {
      wanted.current.as = seat;
      void reload();
    },
    catchUp(step = Infinity) {
      if (!isConnected()) void reload();
      else window.setTimeout(() => wanted.current.step < step && reload(), step === Infinity ? 0 : 1000);
    },
    async loadEarlier() {
      const earlier = await readEarlierLogAction({
        procedureId: id,
        as: snapshot.as,
        before: snapshot.logFrom,
      });
      if (isRefusal(earlier)) return;
      setSnapshot((old) => {
        if (!old || old.as !== snapshot.as || old.logFrom !== snapshot.logFrom) return old;
        return { ...old, log: [...earlier, ...old.log], logFrom: earlier[0]?.n ?? 1 };
      });
    },
  };
}

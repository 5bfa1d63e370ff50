"use client";

import { useEffect, useState } from "react";
import { readReplayFrameAction } from "@/app/actions/procedures";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";

export type ReplayFrame = Exclude<Awaited<ReturnType<typeof readReplayFrameAction>>, Refusal>;

/** So that dragging the slider doesn't ask for every step on the way. */
const SETTLE_MS = 40;

/** The wanted frame once it has loaded, and until then the one before. */
export function useReplayFrame(
  first: ReplayFrame,
  wanted: number,
): { shown: ReplayFrame; refusal: Refusal | null } {
  const [shown, setShown] = useState(first);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const result = await readReplayFrameAction({ procedureId: first.id, frame: wanted }).catch(() =>
        decline("busy", "That step couldn't be loaded. Check your connection."),
      );
      if (!current) return;
      setRefusal(isRefusal(result) ? result : null);
      if (!isRefusal(result)) setShown(result);
    }, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [first.id, wanted]);
  return { shown, refusal };
}

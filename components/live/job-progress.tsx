"use client";

import { useState, type ReactNode } from "react";
import type { LongJob } from "@/lib/server/relay/streams/hub";
import { useLive } from "./use-live";

interface Props {
  job: LongJob;
  label: string;
  onDone?(): void;
}

/** How far the server has come with the user's long job. It shows nothing while none is running. */
export function JobProgress({ job, label, onDone }: Props): ReactNode {
  const [percent, setPercent] = useState<number | null>(null);
  useLive((event) => {
    // After a gap, the job may have ended unheard. One that is still running soon says so.
    if (event.type === "hello") setPercent(null);
    if (event.type !== "progress" || event.job !== job) return;
    setPercent(event.percent < 100 ? event.percent : null);
    if (event.percent === 100) onDone?.();
  });
  if (percent === null) return null;
  return (
    <label className="block space-y-1 text-sm">
      <span>
        {label}: {percent}%
      </span>
      <progress className="block h-2 w-full accent-accent" max={100} value={percent} />
    </label>
  );
}

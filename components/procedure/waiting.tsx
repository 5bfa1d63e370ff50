"use client";

import clsx from "clsx";
import { Clock, Flag, Hourglass, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { Button } from "../ui/button";
import { Countdown } from "../ui/time";

interface Props {
  snapshot: Snapshot;
  viewAs(seat: string): void;
}

type Clocked = Pick<Snapshot["waiting"][number], "dueAt" | "paused" | "overdue">;

export function Deadline({ wait, brief }: { wait: Clocked; brief?: boolean }): ReactNode {
  const { dueAt, paused, overdue } = wait;
  if (dueAt === null && !paused && !overdue) return null;
  return (
    <span aria-live="off" className="flex shrink-0 items-center gap-1 text-xs font-medium text-warn">
      <Clock size={14} aria-hidden />
      {dueAt === null && (overdue ? "Overdue" : "Clock paused")}
      {dueAt !== null && (
        <span>
          <span className={clsx(brief && "max-sm:sr-only")}>Runs out</span> <Countdown to={dueAt} />
        </span>
      )}
    </span>
  );
}

/** Whom the procedure waits for, or how it ended. */
export function Waiting({ snapshot, viewAs }: Props): ReactNode {
  const { outcome, waiting, referee } = snapshot;
  return (
    <div role="status" className="space-y-1 text-sm">
      {outcome !== null && (
        <p className="flex items-center gap-2 font-bold">
          <Flag size={16} aria-hidden /> {outcome}
        </p>
      )}
      {waiting
        .toSorted((a, b) => Number(b.mine) - Number(a.mine))
        .map(({ seat, who, prompt, mine, ...wait }, index) => (
          <div key={index} className="flex flex-wrap items-center gap-x-2">
            <p
              className={clsx(
                "flex flex-1 basis-40 items-center gap-2",
                mine ? "font-bold text-accent" : "text-muted",
              )}
            >
              {mine ? <Play size={16} aria-hidden /> : <Hourglass size={16} aria-hidden />}
              {mine ? `Your move: ${prompt}` : `Waiting for ${who}: ${prompt}`}
            </p>
            <Deadline wait={wait} />
            {referee && !mine && seat !== null && !snapshot.seats.find(({ id }) => id === seat)?.computer && (
              <Button small tone="quiet" onClick={() => viewAs(seat)}>
                Act for {who}
              </Button>
            )}
          </div>
        ))}
    </div>
  );
}

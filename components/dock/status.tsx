"use client";

import clsx from "clsx";
import { Hourglass, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { needsNobody } from "@/lib/rules/core/procedure";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { Deadline } from "../procedure/waiting";
import type { Part } from "@/lib/rules/core/decision-parts";

interface Props {
  snapshot: Snapshot;
  part: Part | undefined;
  /** A choice's label says what is asked already. */
  said: boolean;
}

/** One line: what the viewer is asked, or whom the battle waits for. */
export function Status({ snapshot, part, said }: Props): ReactNode {
  const { waiting } = snapshot;
  const mine =
    part && waiting.find(({ prompt, seat, mine }) => mine && prompt === part.prompt && seat === part.seat);
  const wait = mine ?? waiting.find((each) => !each.mine);
  const others = waiting.filter((each) => !each.mine).length - 1;
  const unattended = (snapshot.view as BattleView).waitingOn.every(needsNobody);
  const Icon = mine ? Play : Hourglass;
  return (
    <div role="status" className="flex h-5 shrink-0 items-center gap-1.5 text-sm">
      <Icon size={14} aria-hidden className={mine ? "fill-current text-accent" : "text-muted"} />
      <p className={clsx("flex-1 truncate", mine ? "font-bold text-accent" : "text-muted")}>
        {mine && <span className={clsx(said || "max-sm:sr-only")}>Your move{said || ": "}</span>}
        {mine && !said && mine.prompt}
        {!mine &&
          wait &&
          (unattended
            ? wait.prompt
            : `Waiting for ${wait.who}${others > 0 ? ` and ${others} more` : ""}: ${wait.prompt}`)}
      </p>
      {wait && <Deadline wait={wait} brief />}
    </div>
  );
}

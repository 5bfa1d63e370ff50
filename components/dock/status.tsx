"use client";

import clsx from "clsx";
import { Hourglass, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Snapshot } from "@/lib/server/engine/snapshot";
import { Deadline } from "../procedure/waiting";
import type { Part } from "./parts";

/** One line: what the viewer is asked, or whom the battle waits for. */
export function Status({ snapshot, part }: { snapshot: Snapshot; part: Part | undefined }): ReactNode {
  const { waiting } = snapshot;
  const mine =
    part && waiting.find(({ prompt, seat, mine }) => mine && prompt === part.prompt && seat === part.seat);
  const wait = mine ?? waiting.find((each) => !each.mine);
  const others = waiting.filter((each) => !each.mine).length - 1;
  const Icon = mine ? Play : Hourglass;
  return (
    <div role="status" className="flex h-5 shrink-0 items-center gap-1.5 text-sm">
      <Icon size={14} aria-hidden className={mine ? "fill-current text-accent" : "text-muted"} />
      <p className={clsx("flex-1 truncate", mine ? "font-bold text-accent" : "text-muted")}>
        {mine && <span className="max-sm:sr-only">Your move: </span>}
        {mine
          ? mine.prompt
          : wait && `Waiting for ${wait.who}${others > 0 ? ` and ${others} more` : ""}: ${wait.prompt}`}
      </p>
      {wait && <Deadline wait={wait} brief />}
    </div>
  );
}

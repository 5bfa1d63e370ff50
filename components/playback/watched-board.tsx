"use client";

import clsx from "clsx";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { BoardView } from "../battle/board-view";
import { Watching } from "../procedure/choosing";
import { Stage } from "./stage";
import type { Show } from "./use-show";

interface Props {
  show: Show;
  caption?: string;
  /** What it shows was undone later. */
  undone?: boolean;
  /** Gives it its height. */
  className: string;
}

/** A board that is only looked at, with a line under it that says what is happening. */
export function WatchedBoard({ show, caption, undone, className }: Props): ReactNode {
  return (
    <div
      className={clsx(
        "flex min-h-0 flex-col overflow-hidden border-2 bg-surface",
        undone ? "border-dashed border-warn" : "border-transparent",
        className,
      )}
    >
      <div className="isolate min-h-0 flex-1">
        <Watching>
          <Stage playback={show}>
            <BoardView view={show.view} />
          </Stage>
        </Watching>
      </div>
      <p className="flex h-11 shrink-0 items-center gap-2 px-3 text-[0.8125rem] leading-4 font-medium">
        {undone && (
          <strong className="flex shrink-0 items-center gap-1 rounded bg-warn px-1.5 py-1 text-xs text-page uppercase">
            <Undo2 size={14} aria-hidden /> Undone
          </strong>
        )}
        <span data-last-action className={clsx("line-clamp-2", undone && "line-through")}>
          {caption}
        </span>
      </p>
    </div>
  );
}

"use client";

import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { SelectField } from "../ui/fields";

export interface Chapter {
  title: string;
  frame: number;
}

interface Props {
  frame: number;
  last: number;
  chapters: Chapter[];
  running: boolean;
  goTo(frame: number): void;
  setRunning(running: boolean): void;
}

export function ReplayControls({ frame, last, chapters, running, goTo, setRunning }: Props): ReactNode {
  const jump = (label: string, to: number, icon: ReactNode): ReactNode => (
    <Button
      aria-label={label}
      className="size-11 px-0!"
      onClick={() => goTo(Math.min(last, Math.max(0, to)))}
    >
      {icon}
    </Button>
  );
  return (
    <div className="flex flex-wrap items-center gap-x-1 px-2 pb-2">
      <label className="flex basis-full items-center gap-3">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${frame + 1} of ${last + 1}`}
          className="h-11 flex-1 accent-accent -outline-offset-4"
          max={last}
          value={frame}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
        <span className="text-sm text-muted tabular-nums">
          Step {frame + 1} of {last + 1}
        </span>
      </label>
      {jump("First step", 0, <ChevronFirst size={18} />)}
      {jump("Previous step", frame - 1, <ChevronLeft size={18} />)}
      <Button
        tone="primary"
        aria-label={running ? "Pause" : "Play"}
        className="size-11 px-0!"
        onClick={() => setRunning(!running)}
      >
        {running ? <Pause size={18} /> : <Play size={18} />}
      </Button>
      {jump("Next step", frame + 1, <ChevronRight size={18} />)}
      {jump("Last step", last, <ChevronLast size={18} />)}
      <div className="ml-auto max-w-56 flex-1 max-sm:[&_select]:px-1">
        <SelectField
          label="Jump to a round"
          hideLabel
          options={[{ title: "Start", frame: 0 }, ...chapters].map((each) => ({
            value: String(each.frame),
            label: each.title,
          }))}
          value={String(chapters.findLast((each) => each.frame <= frame)?.frame ?? 0)}
          onChange={(value) => goTo(Number(value))}
        />
      </div>
    </div>
  );
}

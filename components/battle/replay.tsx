"use client";

import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { readReplayFrameAction } from "@/app/actions/procedures";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { BoardView } from "./board-view";
import { Watching } from "../procedure/choosing";
import { LogEntryView } from "../procedure/log-entry";
import { Button } from "../ui/button";
import { Card, Panel } from "../ui/card";
import { RefusalNotice } from "../ui/notice";
import { OrderStrip } from "./order-strip";

type Frame = Exclude<Awaited<ReturnType<typeof readReplayFrameAction>>, Refusal>;

const PLAY_MS = 1300;

export function Replay({ first }: { first: Frame }): ReactNode {
  const [shown, setShown] = useState(first);
  const [wanted, setWanted] = useState(first.frame);
  const [playing, setPlaying] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const last = shown.frames - 1;
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const result = await readReplayFrameAction({ procedureId: first.id, frame: wanted }).catch(() =>
        decline("busy", "That step couldn't be loaded. Check your connection."),
      );
      if (!current) return;
      setRefusal(isRefusal(result) ? result : null);
      if (!isRefusal(result)) setShown(result);
    }, 40);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [first.id, wanted]);
  const running = playing && shown.frame < last;
  useEffect(() => {
    const timer = running ? setTimeout(() => setWanted(shown.frame + 1), PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, shown.frame]);
  const jump = (label: string, frame: number, icon: ReactNode): ReactNode => (
    <Button
      aria-label={label}
      className="px-3!"
      onClick={() => setWanted(Math.min(last, Math.max(0, frame)))}
    >
      {icon}
    </Button>
  );
  const view = shown.view as BattleView;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem]">
      <div className="space-y-3">
        <Card className="flex flex-wrap items-center gap-1.5">
          {jump("First step", 0, <ChevronFirst size={16} />)}
          {jump("Previous step", wanted - 1, <ChevronLeft size={16} />)}
          <Button tone="primary" aria-label={running ? "Pause" : "Play"} onClick={() => setPlaying(!running)}>
            {running ? <Pause size={16} /> : <Play size={16} />}
          </Button>
          {jump("Next step", wanted + 1, <ChevronRight size={16} />)}
          {jump("Last step", last, <ChevronLast size={16} />)}
          <input
            type="range"
            aria-label="Step"
            className="h-8 flex-1 basis-32 accent-accent"
            max={last}
            value={wanted}
            onChange={(event) => setWanted(event.target.valueAsNumber)}
          />
          <span className="text-sm text-muted tabular-nums">
            Step {shown.frame + 1} of {shown.frames}
          </span>
        </Card>
        <RefusalNotice refusal={refusal} />
        <OrderStrip view={view} />
        <Watching>
          <div className="h-96 overflow-hidden rounded-2xl">
            <BoardView view={view} />
          </div>
        </Watching>
      </div>
      <Panel title="Up to this step">
        <ol aria-live="polite" className="text-sm">
          {shown.log.map((entry) => (
            <LogEntryView key={entry.n} entry={entry} />
          ))}
        </ol>
      </Panel>
    </div>
  );
}

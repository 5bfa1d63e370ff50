"use client";

import { useState, type ReactNode } from "react";
import { latestOf, momentsOf, sentenceOf } from "@/lib/rules/play/moments";
import type { SharedBattle } from "@/lib/server/verbs/publish/read";
import { Board } from "../battle/board-view";
import { Banner } from "../battle/ending-banner";
import { Inspecting } from "../battle/inspecting";
import { stageOf, TurnOrder } from "../battle/top-bar";
import { Stage } from "../playback/stage";
import { useShow } from "../playback/use-show";
import { Watching } from "../procedure/choosing";

export function ScreenBattle({ battle }: { battle: SharedBattle }): ReactNode {
  const { title, view, log, step } = battle;
  const show = useShow(view);
  const [seen, setSeen] = useState(battle);
  if (seen.step !== step) {
    setSeen(battle);
    show.play({ moments: momentsOf(log.filter(({ n }) => n > seen.step)), before: seen.view, after: view });
  }
  const told = show.caption ?? latestOf(log, view);
  const { result, tokens } = show.view;
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-[8vmin] shrink-0 items-center gap-[2vmin] px-[2vmin] text-[3.6vmin] font-extrabold">
        <h1 className="truncate">{title}</h1>
        <p className="shrink-0 text-accent">{stageOf(show.view)}</p>
        <p className="flex-1 truncate text-right text-[0.7em] font-semibold text-muted">
          {!result && view.waitingOn.map(({ prompt }) => prompt).join(" · ")}
        </p>
        <TurnOrder view={show.view} />
      </div>
      {result && !show.playing ? (
        <div className="@container flex min-h-0 flex-1 flex-col">
          <Banner view={view} result={result} cast={tokens} own={[]} />
        </div>
      ) : (
        <div inert className="isolate min-h-0 flex-1">
          <Watching>
            <Inspecting view={show.view}>
              <Stage playback={show}>
                <Board view={show.view} />
              </Stage>
            </Inspecting>
          </Watching>
        </div>
      )}
      <p
        role="status"
        className="h-[7vmin] shrink-0 content-center truncate px-[2vmin] text-center text-[3.6vmin] font-bold"
      >
        {told && sentenceOf(told)}
      </p>
    </div>
  );
}

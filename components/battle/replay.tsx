"use client";

import { ChevronLeft } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useCampaign } from "../campaign/context";
import { headlineOf, momentsOf, sentenceOf, type Moment } from "@/lib/rules/play/moments";
import { SoundSwitch } from "../playback/sound-switch";
import { useShow } from "../playback/use-show";
import { WatchedBoard } from "../playback/watched-board";
import { LogEntryView } from "../procedure/log-entry";
import { ButtonLink } from "../ui/button";
import { RefusalNotice } from "../ui/notice";
import { OrderStrip } from "./order-strip";
import { ReplayControls, type Chapter } from "./replay-controls";
import { useReplayFrame, type ReplayFrame } from "./replay-frames";

/** How long a step stays once it has been played, if it has anything to tell and if not. */
const TELLING_MS = 900;
const ROUTINE_MS = 250;

const viewOf = ({ view }: ReplayFrame): BattleView => view as BattleView;

/** A replay plays a step that was undone like any other, and marks it. */
const momentsIn = ({ log }: ReplayFrame): Moment[] =>
  momentsOf(log.slice(-1).map((entry) => ({ ...entry, struck: false })));

export function Replay({ first, chapters }: { first: ReplayFrame; chapters: Chapter[] }): ReactNode {
  const { href } = useCampaign();
  const [wanted, setWanted] = useState(first.frame);
  const [started, setStarted] = useState(false);
  const { shown, refusal } = useReplayFrame(first, wanted);
  const [view, moments, entry] = [viewOf(shown), momentsIn(shown), shown.log.at(-1)];
  const show = useShow(view);
  const [before, setBefore] = useState(shown);
  if (before.frame !== shown.frame) {
    setBefore(shown);
    show.cut();
    if (shown.frame === before.frame + 1) show.play({ moments, before: viewOf(before), after: view });
  }

  const last = shown.frames - 1;
  const running = started && shown.frame < last;
  const stayMs = moments.length > 0 ? TELLING_MS : ROUTINE_MS;
  const moveOn = running && !show.playing && wanted === shown.frame;
  useEffect(() => {
    const timer = moveOn ? setTimeout(() => setWanted(wanted + 1), stayMs) : undefined;
    return () => clearTimeout(timer);
  }, [moveOn, wanted, stayMs]);
  const setRunning = (run: boolean): void => {
    if (run && wanted === last) setWanted(0);
    setStarted(run);
  };

  const told = show.caption ?? headlineOf(moments, view);
  const chapter = chapters.findLast(({ frame }) => frame <= shown.frame);
  return (
    <div className="battle fixed inset-0 m-0! grid grid-rows-[minmax(28rem,1fr)_7rem] overflow-y-auto bg-page lg:top-12 lg:grid-cols-[1fr_26rem] lg:grid-rows-[minmax(28rem,1fr)] lg:border-t">
      <div className="flex min-h-0 flex-col">
        <div className="flex h-11 shrink-0 items-center gap-1 border-b bg-surface lg:h-12">
          <ButtonLink
            tone="quiet"
            aria-label="Back to the battle"
            className="size-11 px-0!"
            href={`${href}/p/${first.id}`}
          >
            <ChevronLeft size={22} aria-hidden />
          </ButtonLink>
          <div className="flex-1 leading-tight">
            <h1 className="truncate text-sm font-extrabold lg:text-base">Replay: {first.title}</h1>
            <p className="truncate text-xs font-semibold text-accent">{chapter?.title ?? "Getting ready"}</p>
          </div>
          <SoundSwitch compact />
        </div>
        <WatchedBoard
          show={show}
          caption={told ? sentenceOf(told) : entry?.lines[0]?.text}
          undone={entry?.struck}
          className="flex-1"
        />
        <RefusalNotice refusal={refusal} />
        <ReplayControls frame={wanted} goTo={setWanted} {...{ last, chapters, running, setRunning }} />
      </div>
      <div className="flex min-h-0 flex-col gap-3 border-t bg-surface lg:border-t-0 lg:border-l lg:p-3">
        <div className="max-lg:hidden">
          <OrderStrip view={show.view} />
        </div>
        {/* Reversed, so that it rests on its last line. */}
        <div
          role="log"
          aria-label="Up to this step"
          tabIndex={0}
          className="relative flex flex-col-reverse overflow-y-auto px-2 py-1"
        >
          <ol className="text-sm">
            {shown.log.map((each) => (
              <LogEntryView key={each.n} entry={each} />
            ))}
          </ol>
        </div>
      </div>
    </div>
  );
}

"use client";

import clsx from "clsx";
import { ChevronRight, MessageCircle } from "lucide-react";
import { lazy, Suspense, useState, type ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useCampaign } from "../campaign/context";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { HitMark } from "./hit-mark";
import { headlineOf, hitsViewer, latestOf, sentenceOf } from "@/lib/rules/play/moments";
import type { Playback } from "./use-playback";

const Recap = lazy(() => import("./recap"));

interface Props {
  live: LiveProcedure;
  playback: Playback;
  openLog(): void;
  /** The log is in view, so chat needs no pointing out. */
  logOpen?: boolean;
}

const SIDE_BUTTON =
  "flex min-w-11 shrink-0 items-center justify-center gap-1 px-2 text-sm font-bold text-accent -outline-offset-2";

/** The row under the board: what last happened, or the gist of what the viewer missed. */
export function Ticker({ live, playback, openLog, logOpen }: Props): ReactNode {
  const { log, step } = live.snapshot;
  const view = live.snapshot.view as BattleView;
  const { me } = useCampaign();
  const { recap, missed, caption, long, veiled } = playback;
  const [listing, setListing] = useState(false);
  const [readTo, setReadTo] = useState(0);
  if (logOpen && readTo < step) setReadTo(step);

  const chat = log.filter(({ kind, n }) => kind === "chat" && n > Math.max(readTo, missed.after));
  const unread = chat.length - 1 - chat.findLastIndex(({ by }) => by === me.name);
  const nothingNewer = recap.every(({ n }) => n <= missed.upTo);
  const told = caption ?? (nothingNewer ? headlineOf(recap, view) : undefined) ?? latestOf(log, view);
  const hasRecap = recap.length > 1;
  const toLog = (): void => {
    setReadTo(step);
    openLog();
  };
  const open = (): void => {
    playback.skip();
    if (hasRecap) setListing(true);
    else toLog();
  };
  const close = (): void => {
    setListing(false);
    playback.closeRecap();
  };
  return (
    <div data-ticker className="flex h-11">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={open}
        className="flex flex-1 items-center gap-1.5 pr-1 pl-3 text-left text-[0.8125rem] leading-4 -outline-offset-2"
      >
        <span
          data-last-action
          aria-live={long ? "off" : "polite"}
          className={clsx("line-clamp-2 flex-1 font-medium", veiled && "animate-veil")}
        >
          {told && hitsViewer(told, view) && <HitMark />}
          {told ? sentenceOf(told) : "Nothing has happened yet."}
        </span>
        {hasRecap && !long && (
          <span className="shrink-0 rounded-full bg-accent px-2 py-1 text-xs font-bold text-on-accent">
            +{recap.length - 1} more
          </span>
        )}
        {!hasRecap && !long && <ChevronRight size={16} aria-hidden className="text-muted" />}
        <span className="sr-only">{hasRecap ? " Open the recap" : " Open the log"}</span>
      </button>
      {long && (
        <button type="button" onClick={playback.skip} className={clsx(SIDE_BUTTON, "px-4")}>
          Skip
        </button>
      )}
      {unread > 0 && (
        <button
          type="button"
          aria-label={`${unread} new in chat`}
          onClick={toLog}
          className={clsx(SIDE_BUTTON, "animate-rise lg:hidden")}
        >
          <MessageCircle size={18} aria-hidden className="fill-current" />
          {unread}
        </button>
      )}
      {listing && (
        <Suspense>
          <Recap moments={recap} view={view} onClose={close} openLog={toLog} />
        </Suspense>
      )}
    </div>
  );
}

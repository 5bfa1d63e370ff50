"use client";

import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import type { SharedBattle } from "@/lib/server/verbs/publish/read";
import { OrderStrip } from "../battle/order-strip";
import { latestOf, momentsOf, sentenceOf } from "@/lib/rules/play/moments";
import { SoundSwitch } from "../playback/sound-switch";
import { useShow } from "../playback/use-show";
import { WatchedBoard } from "../playback/watched-board";
import { LogEntryView } from "../procedure/log-entry";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { PageHeader, Panel } from "../ui/card";
import { Notice } from "../ui/notice";

const POLL_MS = 3000;
const EARLIER_STEPS = 200;

/** Asks again while the tab is in view. The server answers with nothing until there is a new step. */
function usePolled(
  token: string,
  first: SharedBattle,
  from: number,
): { battle: SharedBattle; lost: boolean } {
  const [battle, setBattle] = useState(first);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const wantsMore = from < battle.from;
    if (battle.closed && !wantsMore) return;
    let stopped = false;
    const ask = async (): Promise<void> => {
      try {
        if (document.hidden) return;
        const response = await fetch(
          `/api/shared/${token}?from=${from}${wantsMore ? "" : `&step=${battle.step}`}`,
        );
        const next = response.status === 200 && ((await response.json()) as SharedBattle);
        if (stopped) return;
        setLost(!response.ok && response.status !== 404);
        if (next) setBattle(next);
      } catch {
        setLost(true);
      } finally {
        if (!stopped) timer = setTimeout(ask, POLL_MS);
      }
    };
    let timer = setTimeout(ask, wantsMore ? 0 : POLL_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [token, battle, from]);
  return { battle, lost };
}

export function SharedBattleScreen({
  token,
  gameName,
  first,
}: {
  token: string;
  gameName: string;
  first: SharedBattle;
}): ReactNode {
  const [from, setFrom] = useState(first.from);
  const { battle, lost } = usePolled(token, first, from);
  const { title, view, log, step, closed } = battle;
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [step]);
  const show = useShow(view);
  const [seen, setSeen] = useState(battle);
  if (seen !== battle) {
    setSeen(battle);
    show.play({ moments: momentsOf(log.filter(({ n }) => n > seen.step)), before: seen.view, after: view });
  }
  const told = show.caption ?? latestOf(log, view);
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_25rem]">
      <div className="space-y-3">
        <PageHeader
          title={title}
          note={`From a game of ${gameName}, as a spectator sees it.`}
          aside={
            closed ? (
              <Badge>Finished</Badge>
            ) : (
              <>
                <Badge tone="good">Updates itself</Badge>
                <SoundSwitch compact />
              </>
            )
          }
        />
        {lost && <Notice tone="warn">The server isn&apos;t answering. This page keeps trying.</Notice>}
        <OrderStrip view={show.view} />
        <WatchedBoard
          show={show}
          caption={told && sentenceOf(told)}
          className="h-[clamp(22rem,100dvh-17rem,42rem)] rounded-2xl shadow-xs"
        />
      </div>
      <Panel title="Log" note={view.result?.text ?? view.waitingOn.map(({ prompt }) => prompt).join(" · ")}>
        <div
          ref={box}
          role="log"
          aria-label="What has happened"
          tabIndex={0}
          onScroll={({ currentTarget: it }) =>
            (following.current = it.scrollHeight - it.scrollTop - it.clientHeight < 40)
          }
          className="relative max-h-[65vh] overflow-y-auto text-sm"
        >
          {battle.from > 1 && (
            <Button small tone="quiet" onClick={() => setFrom(Math.max(1, battle.from - EARLIER_STEPS))}>
              Show earlier
            </Button>
          )}
          <ol>
            {log.map((entry) => (
              <LogEntryView key={entry.n} entry={entry} />
            ))}
          </ol>
        </div>
      </Panel>
    </div>
  );
}

"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Dock } from "../dock/dock";
import { Stage } from "../playback/stage";
import { Ticker } from "../playback/ticker";
import { usePlayback } from "../playback/use-playback";
import { ChoosingProvider } from "../procedure/choosing";
import { Banners } from "../procedure/table-talk";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Late } from "../ui/late";
import { Board } from "./board-view";
import { Inspecting } from "./inspecting";
import { Sideline, type Opened } from "./sideline";
import { TopBar, type Parent } from "./top-bar";

const Ending = dynamic(() => import("./ending").then((module) => module.Ending));

interface Props {
  live: LiveProcedure;
  parent: Parent | null;
  /** The open procedures inside this one that wait for the viewer, by title. */
  calls: string[];
  /** Under the log. */
  children: ReactNode;
}

/** One screen that doesn't scroll: the order, the board, what last happened, and the choices under the thumb. */
export function BattleFrame({ live, parent, calls, children }: Props): ReactNode {
  const playback = usePlayback(live);
  const { view } = playback;
  const [opened, open] = useState<Opened>(null);
  const answerCall = (): void => {
    open("log");
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>("aside [data-choices]:not(:empty)")?.focus(),
    );
  };
  return (
    <ChoosingProvider live={live} hasty>
      <Inspecting view={view}>
        <div className="battle group/battle fixed inset-0 m-0! grid grid-rows-[minmax(20rem,1fr)_auto] overflow-y-auto bg-page lg:top-12 lg:grid-cols-[1fr_26rem] lg:border-t">
          <div className={clsx("flex min-h-0 flex-col lg:row-span-2", opened && "max-lg:invisible")}>
            <TopBar live={live} view={view} parent={parent} />
            <div className="space-y-1 p-1 empty:hidden">
              <Banners live={live} />
              {!view.result &&
                live.snapshot.orders.map(
                  ({ seat, stopped }) =>
                    stopped && (
                      <p
                        key={seat}
                        role="status"
                        className="rounded-xl bg-warn/10 px-3 py-1 text-xs font-medium"
                      >
                        Your standing orders have stopped. {stopped}
                      </p>
                    ),
                )}
              {calls.length > 0 && (
                <button
                  type="button"
                  onClick={answerCall}
                  className="h-11 w-full truncate rounded-xl bg-accent px-3 text-sm font-bold text-on-accent"
                >
                  Waiting for you: {calls.join(", ")}
                </button>
              )}
            </div>
            <div className="min-h-0 flex-1">
              {view.result && !playback.playing ? (
                <div
                  role="region"
                  aria-label="The end"
                  tabIndex={0}
                  className={clsx("grid h-full overflow-y-auto", playback.veiled && "animate-veil")}
                >
                  <Late>
                    <Ending live={live} parent={parent} />
                  </Late>
                </div>
              ) : (
                <Stage playback={playback}>
                  <Board view={view} />
                </Stage>
              )}
            </div>
            <Ticker live={live} playback={playback} openLog={() => open("log")} logOpen={opened !== null} />
          </div>
          {live.snapshot.outcome === null && (
            <div className={clsx("lg:col-start-2 lg:row-start-2 lg:border-l", opened && "max-lg:invisible")}>
              <Dock live={live} onTouch={playback.skip} say={() => open("chat")} />
            </div>
          )}
          <Sideline live={live} opened={opened} close={() => open(null)}>
            {children}
          </Sideline>
        </div>
      </Inspecting>
    </ChoosingProvider>
  );
}

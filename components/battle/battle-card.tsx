"use client";

import clsx from "clsx";
import { Maximize2 } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { BackdropEntry } from "@/lib/server/store/pictures";
import { useCampaign } from "../campaign/context";
import { Dock } from "../dock/dock";
import { BattleFaces } from "../faces/battle-faces";
import { Stage } from "../playback/stage";
import { Ticker } from "../playback/ticker";
import { usePlayback } from "../playback/use-playback";
import { ChoosingProvider } from "../procedure/choosing";
import { Narrate } from "../procedure/narrate";
import { Banners, UndoButton } from "../procedure/table-talk";
import { useSnapshot, type LiveProcedure } from "../procedure/use-snapshot";
import { ButtonLink } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { Late } from "../ui/late";
import { Board } from "./board-view";
import { Inspecting } from "./inspecting";
import { stageOf, TurnOrder } from "./top-bar";

const Ending = dynamic(() => import("./ending").then((module) => module.Ending));
const Log = dynamic(() => import("../procedure/log").then((module) => module.Log));

function Played({ live }: { live: LiveProcedure }): ReactNode {
  const { id, title, outcome, log } = live.snapshot;
  const playback = usePlayback(live);
  const { view } = playback;
  // It is a post too, but that lands above the card.
  const told = log.findLast(({ kind, struck }) => kind === "step" && !struck)?.narration?.at(-1);
  const [logOpen, setLogOpen] = useState(false);
  return (
    <ChoosingProvider live={live} hasty>
      <Inspecting view={view}>
        <div className="group/battle relative flex h-full flex-col [--tray-height:30rem] [--tray-width:100%]">
          <div data-card-head className="flex h-11 shrink-0 items-center gap-1 border-b bg-surface pl-3">
            <div className="flex-1 leading-tight">
              <h2 className="truncate text-sm font-extrabold">{title}</h2>
              <p className="truncate text-xs font-semibold text-accent">{stageOf(view)}</p>
            </div>
            <TurnOrder view={view} />
            <ButtonLink
              tone="quiet"
              href={`${useCampaign().href}/p/${id}`}
              aria-label="Full screen"
              title="Full screen"
              className="size-11 px-0!"
            >
              <Maximize2 size={18} />
            </ButtonLink>
          </div>
          <div className="space-y-1 p-1 empty:hidden">
            <Banners live={live} />
          </div>
          <div className="min-h-0 flex-1">
            <Late>
              {view.result && !playback.playing ? (
                <div
                  role="region"
                  aria-label="The end"
                  tabIndex={0}
                  className={clsx("grid h-full overflow-y-auto", playback.veiled && "animate-veil")}
                >
                  <Ending live={live} />
                </div>
              ) : (
                <Stage playback={playback}>
                  <Board view={view} />
                </Stage>
              )}
            </Late>
          </div>
          <div data-card-foot className="shrink-0">
            {told && (
              <p className="line-clamp-2 px-3 pt-1.5 text-sm leading-4 italic">
                <strong className="not-italic">{told.by ?? "Narrator"}:</strong> {told.text}
              </p>
            )}
            <Ticker live={live} playback={playback} openLog={() => setLogOpen(true)} logOpen={logOpen} />
            <Narrate snapshot={live.snapshot} className="px-2 pb-1.5" />
            {outcome === null && <Dock live={live} onTouch={playback.skip} say={() => setLogOpen(true)} />}
          </div>
        </div>
        {logOpen && (
          <Drawer title={title} onClose={() => setLogOpen(false)}>
            <Log live={live} aside={<UndoButton snapshot={live.snapshot} />} />
          </Drawer>
        )}
      </Inspecting>
    </ChoosingProvider>
  );
}

interface Props {
  id: string;
  title: string;
  version: number;
  backdrops: BackdropEntry[];
}

/** A running battle, set into its scene. It fills the box that it is given. */
export default function BattleCard({ id, title, version, backdrops }: Props): ReactNode {
  const live = useSnapshot(id);
  return (
    <section aria-label={title} className="h-full">
      {!live || isRefusal(live) ? (
        <p className="p-4 text-sm text-muted">{live?.refused ?? "Loading…"}</p>
      ) : (
        <BattleFaces {...{ id, version, backdrops }}>
          <Played live={live} />
        </BattleFaces>
      )}
    </section>
  );
}

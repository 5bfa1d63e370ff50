"use client";

import { useEffect, useState, type ReactNode } from "react";
import type { TableScreen } from "@/lib/server/verbs/table/screen";
import { CampaignProvider } from "../campaign/context";
import { Backdrops } from "../faces/backdrop";
import { GameScreens } from "../games/game-screens";
import { Late } from "../ui/late";
import { PipDice } from "../ui/pip-dice";
import { PortraitSource } from "../ui/portrait";
import { ScreenBattle } from "./screen-battle";
import { ScreenPage } from "./screen-page";
import { SpotlightCard } from "./spotlight";

const POLL_MS = 1000;
const PATIENCE_MS = 10_000;
const MOST_FACES = 12;
const ONLOOKER = {
  me: { id: "", name: "", role: "spectator" },
  href: "",
  gm: false,
  hasComputer: false,
} as const;

/** With no sign-in there is no stream, so it asks. The screen is null once the view has been ended. */
function usePolled(code: string, first: TableScreen): { screen: TableScreen | null; lost: boolean } {
  const [screen, setScreen] = useState<TableScreen | null>(first);
  const [lost, setLost] = useState(false);
  const version = screen?.version;
  useEffect(() => {
    if (!version) return;
    let stopped = false;
    const ask = async (): Promise<void> => {
      try {
        if (document.hidden) return;
        const response = await fetch(`/api/table/${code}?version=${version}`, {
          signal: AbortSignal.timeout(PATIENCE_MS),
        });
        const next = response.status === 200 && ((await response.json()) as TableScreen);
        if (stopped) return;
        setLost(!response.ok);
        if (next || response.status === 404) setScreen(next || null);
      } catch {
        setLost(true);
      } finally {
        if (!stopped) timer = setTimeout(ask, POLL_MS);
      }
    };
    let timer = setTimeout(ask, POLL_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [code, version]);
  return { screen, lost };
}

function Title({ title, note }: { title: string; note: string }): ReactNode {
  return (
    <div className="grid size-full place-content-center justify-items-center gap-[2vmin] p-[4vmin] text-center">
      <img src="/icon.svg" alt="" className="size-[18vmin]" />
      <h1 className="text-[9vmin] leading-none font-black tracking-tight">{title}</h1>
      <p className="text-[3.5vmin] text-muted">{note}</p>
    </div>
  );
}

function Subject({ screen: { subject, campaign }, code }: { screen: TableScreen; code: string }): ReactNode {
  if (!subject) return <Title title={campaign.name} note="Battles, maps and encounters appear here." />;
  if ("page" in subject) return <ScreenPage key={subject.page.title} page={subject.page} />;
  if ("spotlight" in subject)
    return <SpotlightCard key={subject.serial} spotlight={subject.spotlight} version={subject.serial} />;
  return (
    <Backdrops value={{ source: `/api/table/${code}/picture`, entries: subject.backdrops }}>
      <ScreenBattle key={subject.id} battle={subject.battle} />
    </Backdrops>
  );
}

function Dice({ dice }: Pick<TableScreen, "dice">): ReactNode {
  return (
    <div
      role="status"
      aria-label="Latest dice"
      className="flex max-w-3/4 shrink-0 gap-[3vmin] overflow-hidden"
    >
      {dice.map(({ id, roll }) => (
        <div key={id} className="flex shrink-0 animate-pop items-center gap-[1vmin]">
          <PipDice {...roll} faces={roll.faces.slice(0, MOST_FACES)} className="size-[9vmin]" />
          <p className="line-clamp-3 max-w-[24vmin] text-[2.2vmin] leading-tight font-semibold">
            {roll.label ?? roll.purpose}{" "}
            {roll.total && <strong className="text-[1.4em]">{roll.total}</strong>}
          </p>
        </div>
      ))}
    </div>
  );
}

/** The whole window, with nothing to press. */
export function Screen({ code, first }: { code: string; first: TableScreen }): ReactNode {
  const { screen, lost } = usePolled(code, first);
  const { id, game, options } = (screen ?? first).campaign;
  return (
    <main id="main" data-game={game} className="table-view fixed inset-0 flex cursor-none flex-col bg-page">
      {screen ? (
        <CampaignProvider campaign={{ ...ONLOOKER, id, game, options, people: [] }} ruleTitles={{}}>
          <PortraitSource value={`/api/table/${code}/portraits`}>
            <GameScreens>
              <div className="min-h-0 flex-1">
                <Late key={screen.subject && Object.keys(screen.subject)[0]}>
                  <Subject screen={screen} code={code} />
                </Late>
              </div>
            </GameScreens>
          </PortraitSource>
          <div className="flex h-[12vmin] shrink-0 items-center gap-[3vmin] border-t bg-surface px-[2vmin]">
            <Dice dice={screen.dice} />
            <p className="line-clamp-3 flex-1 text-right text-[2.4vmin] leading-tight text-muted">
              {lost ? "The server isn't answering. This screen keeps trying." : screen.news}
            </p>
          </div>
        </CampaignProvider>
      ) : (
        <Title title="This table view has ended" note="The GM can start a new one, with a new code." />
      )}
    </main>
  );
}

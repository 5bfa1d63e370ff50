"use client";

import clsx from "clsx";
import { ChevronLeft, Ellipsis } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useCampaign } from "../campaign/context";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Button, ButtonLink } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { useHydrated } from "../ui/form";
import { Face } from "./face";

const BattleMenu = lazy(() => import("./menu"));

const MOST_IN_ORDER = 6;

export function stageOf({ phase, round, practice }: BattleView): string {
  const stages = { lobby: "Getting ready", fight: `Round ${round}`, over: "Over", closed: "Over" };
  return `${stages[phase]}${practice ? " · Practice" : ""}`;
}

export function TurnOrder({ view }: { view: BattleView }): ReactNode {
  const acting = view.order.findIndex((entry) => entry.acting);
  const first = Math.max(0, Math.min(acting, view.order.length - MOST_IN_ORDER));
  // Where all choose at once, nobody stands out.
  const inTurns = view.order.filter((entry) => entry.acting).length === 1;
  if (view.order.length === 0) return null;
  return (
    <ol aria-label="Turn order" className="relative flex shrink-0 items-center lg:gap-1">
      {view.order.map(({ id, acting, note }, index) => {
        const token = view.tokens.find((each) => each.id === id);
        const words = `${token?.name}${note ? ` · ${note}` : ""}`;
        return (
          token && (
            <li
              key={`${id}-${index}`}
              aria-current={acting ? "step" : undefined}
              title={words}
              className={clsx((index < first || index >= first + MOST_IN_ORDER) && "sr-only")}
            >
              <Face
                view={view}
                token={token}
                className={clsx(
                  "transition-all",
                  acting && inTurns ? "mx-0.5 h-8 ring-2 ring-amber-400 lg:h-9" : "h-5 lg:h-7",
                  token.out && "opacity-40",
                )}
              />
              <span className="sr-only">{words}</span>
            </li>
          )
        );
      })}
    </ol>
  );
}

/** What a procedure is part of: another, or a scene. */
export interface Parent {
  /** Under the campaign's address. */
  path: string;
  title: string;
}

interface Props {
  live: LiveProcedure;
  /** What the board shows, which playback may hold behind the battle. */
  view: BattleView;
  parent: Parent | null;
}

export function TopBar({ live, view, parent }: Props): ReactNode {
  const { href } = useCampaign();
  const [menuOpen, setMenuOpen] = useState(false);
  const { title } = live.snapshot;
  return (
    <div className="flex h-11 shrink-0 items-center gap-1 border-b bg-surface lg:h-12">
      <ButtonLink
        tone="quiet"
        href={parent ? `${href}/${parent.path}` : href}
        aria-label={`Back to ${parent?.title ?? "the campaign"}`}
        className="size-11 px-0!"
      >
        <ChevronLeft size={22} />
      </ButtonLink>
      <div className="flex-1 leading-tight">
        <h1 className="truncate text-sm font-extrabold lg:text-base">{title}</h1>
        <p className="truncate text-xs font-semibold text-accent">{stageOf(view)}</p>
      </div>
      <TurnOrder view={view} />
      <Button
        tone="quiet"
        aria-label="Battle menu"
        disabled={!useHydrated()}
        className="size-11 px-0!"
        onClick={() => setMenuOpen(true)}
      >
        <Ellipsis size={22} />
      </Button>
      {menuOpen && (
        <Drawer title={title} onClose={() => setMenuOpen(false)}>
          <BattleMenu live={live} close={() => setMenuOpen(false)} />
        </Drawer>
      )}
    </div>
  );
}

"use client";

import { useEffect, useRef, type ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { GameSlot } from "../games/game-slot";
import { useChoosing } from "../procedure/context";
import { Inspecting } from "./inspecting";
import { useGlide } from "./use-glide";

/** The game's board, as large as its container. Where it pans, it keeps the one who acts and its targets in view. */
export function Board({ view }: { view: BattleView }): ReactNode {
  const board = useRef<HTMLElement>(null);
  useGlide(board, view);
  const acting = view.order.find((entry) => entry.acting)?.id;
  const opened = useChoosing().selected?.label;
  useEffect(() => {
    const { current } = board;
    const actor = current?.querySelector("[data-acting]");
    const wanted = [actor?.closest("[data-field]"), current?.querySelector("[data-lit]"), actor];
    // Where the page itself scrolls, as in a replay, it must not jump.
    const { scrollX, scrollY } = window;
    for (const each of wanted) each?.scrollIntoView({ block: "nearest", inline: "nearest" });
    window.scrollTo(scrollX, scrollY);
  }, [acting, opened, view.round]);
  return (
    <section
      ref={board}
      aria-label="Board"
      className="board relative isolate grid h-full min-h-0 grid-rows-1"
    >
      <GameSlot slot="board" props={{ view }} />
    </section>
  );
}

/** A board on its own, whose tokens open their details. */
export function BoardView({ view }: { view: BattleView }): ReactNode {
  return (
    <Inspecting view={view}>
      <Board view={view} />
    </Inspecting>
  );
}

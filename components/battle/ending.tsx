"use client";

import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Banner } from "./ending-banner";
import { NextSteps } from "./ending-next";
import { Spoils } from "./ending-spoils";
import type { Parent } from "./top-bar";

/** Who won, what each gained or lost, and what to do next. */
export function Ending({
  live: { snapshot },
  parent,
}: {
  live: LiveProcedure;
  parent?: Parent | null;
}): ReactNode {
  const view = snapshot.view as BattleView;
  const { result, ending } = view;
  if (!result || !ending) return null;
  // The GM plays the NPCs, but doesn't win or lose with them.
  const seats = snapshot.seats.filter(({ mine, npc }) => mine && !npc);
  const own = ending.cast.filter(({ seat }) => seats.some(({ id }) => id === seat));
  return (
    <div className="@container flex flex-col">
      <Banner {...{ view, result, own }} cast={ending.cast} />
      <div className="mx-auto w-full max-w-3xl flex-1 space-y-3 p-3">
        <Spoils view={view} ending={ending} own={own} />
      </div>
      {view.phase === "closed" && <NextSteps {...{ snapshot, view, ending, own, parent }} />}
    </div>
  );
}

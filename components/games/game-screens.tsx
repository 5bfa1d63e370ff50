"use client";

import type { ReactNode } from "react";
import { must } from "@/lib/rules/core/json";
import { useCampaign } from "../campaign/context";
import { ScreensContext, type Screens } from "./game-slot";
import { SCREENS } from "./registry";

const screensByGame: Record<string, Screens> = SCREENS;

/** Fills the slots below it. A game's screens hold slots themselves, so a slot can't import the registry. */
export function GameScreens({ children }: { children: ReactNode }): ReactNode {
  return (
    <ScreensContext value={must(screensByGame[useCampaign().game], "The game's screens")}>
      {children}
    </ScreensContext>
  );
}

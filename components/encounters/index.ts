import dynamic from "next/dynamic";
import type { GameScreens } from "../games/screens";

/** For the pages that `withEncounters` adds to a game. */
export const encounterScreens: GameScreens = {
  "page:areas": dynamic(() => import("./npc-areas")),
  "page:scouting": dynamic(() => import("./scouting")),
};

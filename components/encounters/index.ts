import dynamic from "next/dynamic";
import type { Encounters } from "@/lib/rules/encounters";
import type { PageSlots, ScreensFor } from "../games/slots";
import type { QueryId } from "../games/types";

/** For the queries that `withEncounters` adds to a game. */
export const encounterScreens: ScreensFor<PageSlots<Encounters, QueryId<Encounters>>> = {
  "page:areas": dynamic(() => import("./npc-areas")),
  "page:scouting": dynamic(() => import("./scouting")),
};

import dynamic from "next/dynamic";
import type { Encounters } from "@/lib/rules/encounters";
import type { PageSlots, ScreensFor } from "../games/slots";

/** For the queries that `withEncounters` adds to a game. */
export const encounterScreens: ScreensFor<PageSlots<Encounters, "scouting">> = {
  "page:scouting": dynamic(() => import("./scouting")),
};

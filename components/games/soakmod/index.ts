import dynamic from "next/dynamic";
import type { soakmod } from "@/lib/rules/soakmod";
import type { ScreensOf } from "../slots";

export const soakmodScreens: ScreensOf<typeof soakmod> = {
  "builder:partner": dynamic(() => import("./partner-builder")),
  "card:partner": dynamic(() => import("./partner-card")),
  "builder:digimon": dynamic(() => import("./digimon-builder")),
  "card:digimon": dynamic(() => import("./digimon-card")),
  "panel:digimon": dynamic(() => import("./care-panel")),
  "page:wounds": dynamic(() => import("./wounds-page")),
  placement: dynamic(() => import("./placement")),
  board: dynamic(() => import("./board")),
  combatant: dynamic(() => import("./digimon-details")),
  turn: dynamic(() => import("./turn")),
};

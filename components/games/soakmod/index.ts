import dynamic from "next/dynamic";
import type { GameScreens } from "../screens";

export const soakmodScreens: GameScreens = {
  "builder:partner": dynamic(() => import("./partner-builder")),
  "card:partner": dynamic(() => import("./partner-card")),
  "builder:digimon": dynamic(() => import("./digimon-builder")),
  "card:digimon": dynamic(() => import("./digimon-card")),
  "panel:digimon": dynamic(() => import("./care-panel")),
  "page:wounds": dynamic(() => import("./wounds-page")),
  placement: dynamic(() => import("./placement")),
  board: dynamic(() => import("./board")),
};

import dynamic from "next/dynamic";
import type { voltage } from "@/lib/rules/voltage";
import type { ScreensOf } from "../slots";

const WagerTool = dynamic(() => import("./wager/wager-tool"));

export const voltageScreens: ScreensOf<typeof voltage> = {
  "builder:trainer": dynamic(() => import("./sheets/trainer-builder")),
  "builder:pokemon": dynamic(() => import("./sheets/pokemon-builder")),
  "card:trainer": dynamic(() => import("./sheets/trainer-card")),
  "card:pokemon": dynamic(() => import("./sheets/pokemon-card")),
  "panel:trainer": dynamic(() => import("./campaign/trainer-panel")),
  "panel:pokemon": dynamic(() => import("./campaign/pokemon-panel")),
  layout: dynamic(() => import("./battle/layout-editor")),
  placement: dynamic(() => import("./battle/placement")),
  board: dynamic(() => import("./battle/board")),
  combatant: dynamic(() => import("./battle/dossier")),
  turn: dynamic(() => import("./battle/turn")),
  "procedure:wager": dynamic(() => import("./wager/wager-table")),
  "page:species": dynamic(() => import("./campaign/species-page")),
  "page:voltage": dynamic(() => import("./campaign/overview")),
  "page:scene-wager": WagerTool,
  "page:battle-wager": WagerTool,
  "page:captures": dynamic(() => import("./wager/captures")),
};

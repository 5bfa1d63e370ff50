import dynamic from "next/dynamic";
import type { portal } from "@/lib/rules/portal";
import type { ScreensOf } from "../slots";

export const portalScreens: ScreensOf<typeof portal> = {
  "builder:character": dynamic(() => import("./character-builder")),
  "card:character": dynamic(() => import("./character-card")),
  "panel:character": dynamic(() => import("./use-panel")),
  "page:workshop": dynamic(() => import("./workshop-page")),
  "page:translations": dynamic(() => import("./waiting-page")),
  layout: dynamic(() => import("./area-editor")),
  placement: dynamic(() => import("./placement")),
  board: dynamic(() => import("./board")),
  combatant: dynamic(() => import("./character-details")),
  turn: dynamic(() => import("./turn")),
};

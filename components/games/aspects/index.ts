import dynamic from "next/dynamic";
import type { aspects } from "@/lib/rules/aspects";
import type { ScreensOf } from "../slots";

const explore = dynamic(() => import("./explore-page"));
const vote = dynamic(() => import("./vote"));

export const aspectsScreens: ScreensOf<typeof aspects> = {
  "builder:keeper": dynamic(() => import("./keeper-builder")),
  "card:keeper": dynamic(() => import("./keeper-card")),
  "builder:mon": dynamic(() => import("./mon-builder")),
  "card:mon": dynamic(() => import("./mon-card")),
  "panel:mon": dynamic(() => import("./mon-panel")),
  "page:explore": explore,
  "page:sceneTools": explore,
  "page:bestiary": dynamic(() => import("./bestiary-page")),
  "page:collections": dynamic(() => import("./collections-page")),
  "page:cards": dynamic(() => import("./cards-page")),
  "page:trailhead": dynamic(() => import("./trailhead")),
  "procedure:catch": vote,
  "procedure:evolve": vote,
  layout: dynamic(() => import("./contest-layout")),
  turn: dynamic(() => import("./turn")),
  board: dynamic(() => import("./board")),
  combatant: dynamic(() => import("./mon-details")),
};

import dynamic from "next/dynamic";
import type { spheres } from "@/lib/rules/spheres";
import type { ScreensOf } from "../slots";

const Builder = dynamic(() => import("./sheet/builder"));
const Card = dynamic(() => import("./sheet/card"));
const Panel = dynamic(() => import("./sheet/panel"));

export const spheresScreens: ScreensOf<typeof spheres> = {
  "builder:character": Builder,
  "card:character": Card,
  "panel:character": Panel,
  "builder:monster": Builder,
  "card:monster": Card,
  "panel:monster": Panel,
  "builder:support": Builder,
  "card:support": Card,
  "panel:support": Panel,
  "builder:motd": Builder,
  "card:motd": Card,
  "panel:motd": Panel,
  "builder:npc": Builder,
  "card:npc": Card,
  "panel:npc": Panel,
  layout: dynamic(() => import("./battle/layout")),
  board: dynamic(() => import("./battle/played").then((module) => module.Board)),
  combatant: dynamic(() => import("./battle/fighter-details")),
  turn: dynamic(() => import("./battle/played").then((module) => module.Turn)),
  onward: dynamic(() => import("./league/rematch")),
  post: dynamic(() => import("./league/post")),
  "procedure:challenge": dynamic(() => import("./league/bidding")),
  "procedure:story": dynamic(() => import("./league/story")),
  "page:week": dynamic(() => import("./league/week")),
  "page:league": dynamic(() => import("./league/league")),
  "page:stories": dynamic(() => import("./league/stories")),
  "page:abilities": dynamic(() => import("./abilities/abilities")),
  "page:pool": dynamic(() => import("./pool/pool")),
  "page:tournament": dynamic(() => import("./pool/tournament")),
};

import dynamic from "next/dynamic";
import { KINDS } from "@/lib/rules/spheres/vocabulary";
import type { GameScreens } from "../screens";

const Builder = dynamic(() => import("./sheet/builder"));
const Card = dynamic(() => import("./sheet/card"));
const Panel = dynamic(() => import("./sheet/panel"));

export const spheresScreens: GameScreens = {
  ...Object.fromEntries(
    KINDS.flatMap((kind) => [
      [`builder:${kind}`, Builder],
      [`card:${kind}`, Card],
      [`panel:${kind}`, Panel],
    ]),
  ),
  layout: dynamic(() => import("./battle/layout")),
  board: dynamic(() => import("./battle/board")),
  "procedure:challenge": dynamic(() => import("./league/bidding")),
  "procedure:story": dynamic(() => import("./league/story")),
  "page:week": dynamic(() => import("./league/week")),
  "page:league": dynamic(() => import("./league/league")),
  "page:stories": dynamic(() => import("./league/stories")),
  "page:abilities": dynamic(() => import("./league/abilities")),
  "page:pool": dynamic(() => import("./pool/pool")),
  "page:tournament": dynamic(() => import("./pool/tournament")),
};

import dynamic from "next/dynamic";
import type { ScreensOf } from "@/components/games/slots";
import type { conkers } from "../rules";

export const conkersScreens: ScreensOf<typeof conkers> = {
  "builder:conker": dynamic(() => import("./builder")),
  "card:conker": dynamic(() => import("./card")),
  "page:oven": dynamic(() => import("./oven")),
  board: dynamic(() => import("./board")),
};

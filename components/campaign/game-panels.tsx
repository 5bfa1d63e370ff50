import type { ReactNode } from "react";
import type { Answer } from "@/lib/server/verbs/campaigns/pages";
import { GameSlot } from "../games/game-slot";

/** A game's own panels. Each draws its own frame and heading, and one with null data is left out. */
export function GamePanels({
  panels,
  ...where
}: {
  panels: Answer[];
  sceneId?: string;
  procedureId?: string;
}): ReactNode {
  return panels.map(
    ({ id, data }) => data !== null && <GameSlot key={id} slot={`page:${id}`} props={{ data, ...where }} />,
  );
}

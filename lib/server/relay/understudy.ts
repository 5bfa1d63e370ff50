import type { Happening } from "../engine/happenings";
import { understudyOf, updateGuide } from "../store/guides";

const CUES: Happening["type"][] = ["sceneWaitsChanged", "revealed", "procedureEnded"];

/** In a sample adventure the computer has a part, and is told as anyone else is. */
export function tellUnderstudy(happening: Happening): void {
  if ("scope" in happening && CUES.includes(happening.type) && understudyOf(happening.scope))
    updateGuide(happening.scope.campaign.id, { due: true });
}

import { defineGame } from "../core/game";
import { adventure } from "./adventure";
import { battle } from "./battle";
import { CHAPTERS } from "./chapters";
import { opponents, OPPONENTS_CHAPTER } from "./opponents";
import { OPTIONS } from "./options";
import { grantRest, useOutside } from "./outside";
import { sample } from "./sample";
import { characterKind } from "./sheet";
import { announceWaiting, translationTasks, waitingList, workshop, WORKSHOP_DEEDS } from "./workshop";

export const portal = defineGame({
  id: "portal",
  name: "Portal",
  blurb: "Invent your own Techniques, spend energy to use them, and grow stronger by surviving Near Death.",
  credit: "A forum game by howmanybones",
  accent: { light: "#ad1a55", dark: "#ff9cbf" },
  chapters: [...CHAPTERS, OPPONENTS_CHAPTER],
  options: OPTIONS,
  sheetKinds: [characterKind],
  battle,
  deeds: [...WORKSHOP_DEEDS, useOutside, grantRest],
  queries: [workshop, waitingList],
  placements: { tab: ["workshop"], overview: ["translations"] },
  opponents,
  tasks: translationTasks,
  onSheet: announceWaiting,
  sample,
  adventure,
});

import type { Game } from "../core/game";
import { battle } from "./battle";
import { CHAPTERS } from "./chapters";
import { OPTIONS } from "./options";
import { grantRest, useOutside } from "./outside";
import { sample } from "./sample";
import { characterKind } from "./sheet";
import { announceWaiting, waitingList, workshop, WORKSHOP_DEEDS } from "./workshop";

export const portal: Game = {
  id: "portal",
  name: "Portal",
  blurb: "Invent your own Techniques, spend energy to use them, and grow stronger by surviving Near Death.",
  credit: "A forum game by howmanybones",
  chapters: CHAPTERS,
  options: OPTIONS,
  sheetKinds: [characterKind],
  currencies: [],
  battle,
  procedures: [],
  deeds: [...WORKSHOP_DEEDS, useOutside, grantRest],
  pages: [workshop, waitingList],
  records: [],
  onSheet: announceWaiting,
  sample,
};

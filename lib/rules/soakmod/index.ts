import { defineGame } from "../core/game";
import { adventure } from "./adventure";
import { battle } from "./battle";
import { DEEDS, newForm } from "./deeds";
import { opponents } from "./opponents";
import { OPTIONS } from "./options";
import { infirmary } from "./pages";
import { BASE_CHAPTER } from "./rules-base";
import { COMBAT_CHAPTERS } from "./rules-combat";
import { sample } from "./sample";
import { digimonKind, knownForms, partnerKind } from "./sheets";

export const soakmod = defineGame({
  id: "soakmod",
  name: "Soakmod",
  blurb:
    "Digimon fight with dice pools on the ground and in the air, and grapple, fall and throw each other.",
  credit: "Combat rules by soak314 (2012), for Digimon: Digital Adventures",
  accent: { light: "#075ea3", dark: "#74c7ff" },
  chapters: [BASE_CHAPTER, ...COMBAT_CHAPTERS],
  options: OPTIONS,
  sheetKinds: [partnerKind, digimonKind],
  battle,
  procedures: [newForm],
  deeds: DEEDS,
  queries: [infirmary],
  placements: { overview: ["wounds"] },
  opponents,
  species: knownForms,
  sample,
  adventure,
});

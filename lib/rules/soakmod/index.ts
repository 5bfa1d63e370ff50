import type { Game } from "../core/game";
import { battle } from "./battle";
import { DEEDS, newForm } from "./deeds";
import { OPTIONS } from "./options";
import { infirmary } from "./pages";
import { BASE_CHAPTER } from "./rules-base";
import { COMBAT_CHAPTERS } from "./rules-combat";
import { sample } from "./sample";
import { digimonKind, partnerKind } from "./sheets";

export const soakmod: Game = {
  id: "soakmod",
  name: "Soakmod",
  blurb:
    "Digimon fight with dice pools on the ground and in the air, and grapple, fall and throw each other.",
  credit: "Combat rules by soak314 (2012), for Digimon: Digital Adventures",
  chapters: [BASE_CHAPTER, ...COMBAT_CHAPTERS],
  options: OPTIONS,
  sheetKinds: [partnerKind, digimonKind],
  currencies: [],
  battle,
  procedures: [newForm],
  deeds: DEEDS,
  pages: [infirmary],
  records: [],
  sample,
};

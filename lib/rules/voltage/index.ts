import { defineGame } from "../core/game";
import { adventure } from "./adventure";
import { handoverRecord } from "./campaign/handover";
import { GM_ACCOUNT } from "../core/ledger";
import { receiptRecord } from "../core/purchase";
import { battle } from "./battle";
import { downtimeDeed, downtimeRecord, restDeed } from "./campaign/downtime";
import { captureDeed, levelDeed, loyaltyDeed } from "./campaign/growth";
import { deleteLayoutDeed, layoutRecord, saveLayoutDeed } from "./campaign/layouts";
import { QUERIES, pokemonPanel, trainerPanel } from "./campaign/pages";
import { paidFor, purchaseRecord } from "./campaign/reversal";
import { buyDeed } from "./campaign/shop";
import { SPECIES_DEEDS, speciesCargo, speciesQuery } from "./campaign/species";
import { harmDeed, openingVoltage, stockpileDeed } from "./campaign/stockpile";
import { opponents } from "./opponents";
import { OPTIONS } from "./options";
import { ownSpeciesRecord } from "./pokedex/campaign";
import { knownSpecies, pokemonLikeness } from "./pokedex/likeness";
import { BATTLE_CHAPTERS } from "./rulebook/battle";
import { CAMPAIGN_CHAPTERS } from "./rulebook/campaign";
import { SHEET_CHAPTERS } from "./rulebook/sheets";
import { STYLE_CHAPTERS } from "./rulebook/styles";
import { sample } from "./sample";
import { pokemonKind } from "./sheets/pokemon";
import { trainerKind } from "./sheets/trainer";
import { EXPERIENCE, VOLTAGE } from "./vocabulary";
import { catchesRecord } from "./wager/capture";
import { wager } from "./wager/procedure";
import { wagerDeed } from "./wager/start";
import { winRecord } from "./wager/wins";

export const voltage = defineGame({
  id: "voltage",
  name: "Voltage",
  blurb: "Diceless battles across Fields and Arenas, and secret wagers against the GM.",
  credit: "Pokémon Voltage (2012) is by Marshmallow.",
  accent: { light: "#964a00", dark: "#ffc94d" },
  chapters: [...SHEET_CHAPTERS, ...BATTLE_CHAPTERS, ...STYLE_CHAPTERS, ...CAMPAIGN_CHAPTERS],
  options: OPTIONS,
  sheetKinds: [
    { ...trainerKind, panel: trainerPanel },
    { ...pokemonKind, panel: pokemonPanel, likeness: pokemonLikeness },
  ],
  currencies: [
    {
      id: VOLTAGE,
      name: "Voltage",
      rule: "voltage.stockpile",
      sheetKinds: [trainerKind.id],
      accounts: [{ id: GM_ACCOUNT, name: "The GM's stockpile" }],
    },
    { id: EXPERIENCE, name: "Experience", rule: "voltage.experience", sheetKinds: [pokemonKind.id] },
  ],
  battle,
  procedures: [wager],
  deeds: [
    wagerDeed,
    buyDeed,
    downtimeDeed,
    restDeed,
    captureDeed,
    loyaltyDeed,
    levelDeed,
    stockpileDeed,
    harmDeed,
    saveLayoutDeed,
    deleteLayoutDeed,
    ...SPECIES_DEEDS,
  ],
  queries: [...QUERIES, speciesQuery],
  placements: {
    world: ["species"],
    overview: ["voltage"],
    scene: ["scene-wager", "captures"],
    battle: ["battle-wager", "captures"],
    afterBattle: ["captures"],
    setup: "layouts",
  },
  records: [
    catchesRecord,
    downtimeRecord,
    winRecord,
    layoutRecord,
    handoverRecord,
    purchaseRecord,
    receiptRecord,
    ownSpeciesRecord,
  ],
  opponents,
  cargo: speciesCargo,
  onSheet: (_before, after, world) => openingVoltage(after, world),
  paidFor,
  species: knownSpecies,
  sample,
  adventure,
});

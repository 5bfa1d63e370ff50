import { defineGame } from "../core/game";
import { isRefusal } from "../core/refusal";
import { asKind } from "../core/sheet";
import { areaRecord } from "../encounters/areas";
import { adventure } from "./adventure";
import { BESTIARY_DEEDS, followBreed } from "./bestiary";
import { BOND_DEEDS, VOTES } from "./bonds";
import { CHAPTERS } from "./chapters";
import { CHECK_DEEDS, shownRollRecord } from "./checks";
import { contest } from "./contest";
import { opponents, speciesCargo } from "./opponents";
import { mayWrite, OPTIONS } from "./options";
import { monPanel, QUERIES } from "./pages";
import { sample } from "./sample";
import { keeperKind, monKind } from "./sheets";
import { breedOf, findSpecies, knownSpecies, speciesRecord } from "./species";
import { addStarterSet } from "./starter";
import { encounterRecord, WILD_DEEDS, wildlife } from "./wild";

export const aspects = defineGame({
  id: "aspects",
  name: "Aspects",
  blurb: "Make up mons together, win them over, and settle everything with talk and a die or two.",
  credit: "From a blog post whose author isn't named",
  accent: { light: "#0b6853", dark: "#62dfb8" },
  chapters: CHAPTERS,
  options: OPTIONS,
  sheetKinds: [keeperKind, { ...monKind, panel: monPanel }],
  battle: contest,
  procedures: VOTES,
  deeds: [...BESTIARY_DEEDS, ...WILD_DEEDS, ...BOND_DEEDS, ...CHECK_DEEDS, addStarterSet],
  queries: QUERIES,
  placements: {
    tab: ["bestiary"],
    party: ["collections"],
    world: ["explore"],
    lead: ["trailhead"],
    scene: ["sceneTools"],
    unlisted: ["cards"],
  },
  records: [speciesRecord, areaRecord, encounterRecord, shownRollRecord],
  // A mon comes into play with its species as it stands now, whatever its draft held.
  onSheet(_before, after, world) {
    const sheet = asKind(monKind, after);
    if (!sheet?.data.species) return [];
    const breed = breedOf(findSpecies(world, sheet.data.species.id));
    return isRefusal(breed) ? [] : followBreed(sheet, breed);
  },
  opponents,
  wildlife,
  cargo: speciesCargo,
  species: knownSpecies,
  mayPicture: (id, person, facts) => mayWrite(person, facts.options) && findSpecies(facts, id) !== undefined,
  sample,
  adventure,
});

import { BATTLE } from "../core/battle/define";
import type { Effect } from "../core/effect";
import type { Person } from "../core/people";
import type { Sheet } from "../core/sheet";
import type { World } from "../core/world";
import type { Attack, Form } from "./form";
import type { Digimon, Partner } from "./sheets";
import type { Size, Stage, Status } from "./vocabulary";

const melee = (name: string, status: Status | null = null): Attack => ({ name, range: "Melee", status });
const ranged = (name: string, status: Status | null = null): Attack => ({ name, range: "Ranged", status });

function form(
  name: string,
  [stage, size, flyer]: [Stage, Size, "Flyer"?],
  [attack, defense, health, agility]: [number, number, number, number],
  attacks: Attack[],
): Form {
  return {
    name,
    stage,
    size,
    attack,
    defense,
    health,
    agility,
    flyer: Boolean(flyer),
    attacks,
    locked: false,
  };
}

function digimon(name: string, notes: string, ...forms: Form[]): Digimon {
  return { name, notes, forms, current: 0, wounds: 0 };
}

const KITE = digimon(
  "Kite",
  "Would rather be on a roof.",
  form("Gustmon", ["Rookie", "Small", "Flyer"], [8, 5, 6, 6], [melee("Talon Rake"), ranged("Feather Dart")]),
  form(
    "Squallmon",
    ["Champion", "Large", "Flyer"],
    [13, 9, 10, 8],
    [melee("Wing Hammer"), ranged("Downdraft"), ranged("Thunderhead", "Stun")],
  ),
);
const COBBLE = digimon(
  "Cobble",
  "Slow to start, slower to stop.",
  form("Pebblemon", ["Rookie", "Medium"], [8, 7, 8, 2], [melee("Headlong", "Stun"), ranged("Gravel Spit")]),
  form("Cairnmon", ["Champion", "Huge"], [12, 12, 13, 3], [melee("Landslide"), ranged("Boulder Lob")]),
);
const WASP = digimon(
  "Relay Wasp",
  "Guards the mast.",
  form(
    "Buzzmon",
    ["Rookie", "Medium", "Flyer"],
    [8, 5, 6, 6],
    [melee("Sting", "Paralysis"), ranged("Static")],
  ),
);
const CRAWLER = digimon(
  "Cable Crawler",
  "Eats copper.",
  form("Coilmon", ["Rookie", "Large"], [9, 6, 8, 2], [melee("Constrict"), ranged("Spark Spray")]),
);

export function sample(gm: Person, world: World): Effect[] {
  const sheet = (kind: string, data: Partner | Digimon, ownerId: string | null, parent?: Sheet): Sheet => ({
    id: world.newId(),
    kind,
    data,
    ownerId,
    parentId: parent?.id ?? null,
    status: "approved",
    hidden: false,
    veteran: false,
  });
  const noor = sheet("partner", { name: "Noor", notes: "Climbs things to think." }, gm.id);
  const teo = sheet("partner", { name: "Teo", notes: "Packs lunch for everyone." }, gm.id);
  const party = [sheet("digimon", KITE, gm.id, noor), sheet("digimon", COBBLE, gm.id, teo)];
  const wild = [sheet("digimon", WASP, null), sheet("digimon", CRAWLER, null)];
  const side = (name: string, sheets: Sheet[], group: number): unknown => ({
    name,
    entries: sheets.map(({ id }) => ({ sheetId: id, placement: { group } })),
  });
  const setup = {
    title: "Trouble at the relay mast",
    practice: false,
    layout: {},
    sides: [side("The partners", party, 1), side("The mast's guards", wild, 0)],
  };
  return [
    ...[noor, teo, ...party, ...wild].map((each): Effect => ({
      type: "addSheet",
      sheet: each,
      note: "Sample",
    })),
    { type: "start", id: world.newId(), kind: BATTLE, setup },
  ];
}

import { BATTLE } from "../core/battle/define";
import type { Effect } from "../core/effect";
import type { Person } from "../core/people";
import type { Sheet } from "../core/sheet";
import type { World } from "../core/world";
import { blankCharacter, type Character } from "./character";
import { plainItem, type Item, type Move } from "./parts";
import { MOVES, PASSIVES } from "./templates";

type Line = [technique: string, mode: string, description: string, move: Move | null];

function character(data: Partial<Character>, lines: Line[]): Character {
  const typed = lines.map(([technique, mode, description], index) => {
    return `${lines[index - 1]?.[0] === technique ? "•" : `${technique} >`} ${mode}: ${description}`;
  });
  const translations = lines.flatMap(([technique, mode, , move]) =>
    move ? [{ technique, mode, move }] : [],
  );
  return { ...blankCharacter(), ...data, techniques: typed.join("\n"), translations };
}

const TEA: Item = {
  ...plainItem("Flask of tea", "Still warm."),
  use: { move: { cost: 0, target: "one", parts: [{ kind: "heal", dice: "1d4" }] }, usedUp: true },
};
const FLOUR: Item = {
  ...plainItem("Bag of flour", "Finer than it looks."),
  oneTime: {
    name: "Dust explosion",
    move: { cost: 2, target: "enemies", parts: [{ kind: "damage", dice: "2d6" }] },
  },
};

const MARIT = character(
  {
    name: "Marit",
    info: "52, muddy boots, hums while she works.",
    background: "A head gardener who pruned her way through the wrong hedge.",
    stats: { health: 12, speed: 11, stamina: 7 },
    inventory: [TEA, plainItem("Ball of twine")],
  },
  [
    ["Shears", "Snip", "The blades close on whatever sticks out.", MOVES["Severing strike"]],
    ["Shears", "Poke", "Both points, straight ahead.", MOVES["Piercing strike"]],
    ["Poultice", "Press", "Comfrey and firm thumbs.", MOVES.Mend],
    ["Poultice", "Nettle", "The other kind of leaf.", null],
  ],
);
const OSEI = character(
  {
    name: "Osei",
    background: "A night baker who opened the wrong oven door.",
    stats: { health: 13, speed: 8, stamina: 9 },
    inventory: [FLOUR],
  },
  [
    ["Bread peel", "Swing", "Two metres of beech.", MOVES.Strike],
    ["Bread peel", "Jab", "Quick, to keep it away.", MOVES["Quick hit"]],
    ["Morning voice", "Wake up", "Everyone stands a little taller.", MOVES.Rally],
  ],
);
const WARDEN = character(
  {
    name: "Brass Warden",
    background: "It has kept this gate since before there was a wall.",
    stats: { health: 22, speed: 9, stamina: 8 },
    passives: [PASSIVES.Jointed],
  },
  [
    ["Piston", "Punch", "A hiss, then a fist.", MOVES.Strike],
    ["Piston", "Vent", "Scalding steam all round.", MOVES.Blast],
  ],
);

export function sample(gm: Person, world: World): Effect[] {
  const sheet = (data: Character, ownerId: string | null): Sheet => ({
    id: world.newId(),
    kind: "character",
    data,
    ownerId,
    parentId: null,
    status: "approved",
    hidden: false,
    veteran: false,
  });
  const party = [sheet(MARIT, gm.id), sheet(OSEI, gm.id)];
  const foes = [sheet(WARDEN, null)];
  const side = (name: string, sheets: Sheet[], position: string): unknown => ({
    name,
    entries: sheets.map(({ id }) => ({ sheetId: id, placement: { position } })),
  });
  const things = [
    { name: "Loose cobble", description: "Fits the hand." },
    { name: "Gate lantern", description: "Full of oil, and lit." },
  ];
  const setup = {
    title: "The gate with no wall",
    practice: false,
    layout: { things },
    sides: [side("The newcomers", party, "On the road"), side("The gate", foes, "Under the arch")],
  };
  return [
    ...[...party, ...foes].map((each): Effect => ({ type: "addSheet", sheet: each, note: "Sample" })),
    { type: "start", id: world.newId(), kind: BATTLE, setup },
  ];
}

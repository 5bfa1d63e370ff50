import { BATTLE } from "../core/battle/define";
import type { Effect } from "../core/effect";
import { must } from "../core/json";
import type { Person } from "../core/people";
import type { Sheet, SheetData } from "../core/sheet";
import type { World } from "../core/world";
import { RESERVE } from "./battle/layout";
import { RIVERSIDE } from "./battle/presets";
import { findSpecies } from "./pokedex";
import { suggestFor } from "./pokedex/suggest";
import { BASE_STATS, blankPokemon, POKEMON, type Pokemon } from "./sheets/pokemon-data";
import { TRAINER, type Trainer } from "./sheets/trainer-data";
import type { Move, Stats } from "./vocabulary";

const JUNE: Trainer = {
  name: "June Halloway",
  goal: "Follow the river to its source",
  belief: "Leave a place better than you found it",
  fear: "Being the reason someone gets hurt",
  traits: [
    {
      name: "Ferry hand",
      rank: 3,
      damage: 0,
      actions: ["handling boats", "tying knots", "reading the weather"],
    },
    { name: "Storyteller", rank: 1, damage: 0, actions: ["winning over a stranger"] },
  ],
  qualities: [{ name: "Unflappable", disabled: false }],
  items: [{ name: "Boat hook", destroyed: false }],
  notes: "",
};

function move(
  name: string,
  type: Move["type"],
  category: Move["category"],
  style: Move["style"],
  stat: Move["stat"] = null,
): Move {
  return { name, type, category, style, stat };
}

function pokemon(species: string, stats: Partial<Stats>, rest: Partial<Pokemon>): Pokemon {
  const suggested = suggestFor(must(findSpecies(species)));
  return { ...blankPokemon(), ...suggested, species, stats: { ...BASE_STATS, ...stats }, ...rest };
}

const TEAM = [
  pokemon(
    "Shinx",
    { hp: 8, attack: 3, speed: 2 },
    {
      name: "Flicker",
      types: ["Electric", "Dark"],
      demeanor: "Cocky",
      need: "An audience",
      quirk: "Sparks when it hiccups",
      moves: [
        move("Spark", "Electric", "Physical", "Offensive"),
        move("Quick Attack", "Normal", "Physical", "Priority"),
      ],
      assists: [{ name: "Flash", rank: 1 }],
    },
  ),
  pokemon(
    "Lotad",
    { hp: 8, spAttack: 3, spDefense: 3 },
    {
      name: "Puddle",
      demeanor: "Dreamy",
      need: "Rain, or a watering can",
      quirk: "Ferries beetles on its leaf",
      moves: [
        move("Bubble", "Water", "Special", "Ranged"),
        move("Synthesis", "Grass", "Status", "Recovering"),
      ],
      assists: [{ name: "Swim", rank: 1 }],
    },
  ),
];

const WILD = [
  pokemon(
    "Starly",
    { hp: 6, attack: 3, speed: 3 },
    {
      name: "Wild Starly",
      loyalty: "Neutral",
      demeanor: "Loud",
      need: "A flock",
      quirk: "Steals shoelaces",
      moves: [
        move("Aerial Ace", "Flying", "Physical", "Mobile"),
        move("Growl", "Normal", "Status", "Harassing", "attack"),
      ],
      assists: [{ name: "Gust", rank: 1 }],
    },
  ),
  pokemon(
    "Poliwag",
    { hp: 8, spAttack: 3, defense: 3 },
    {
      name: "Wild Poliwag",
      loyalty: "Unfriendly",
      demeanor: "Territorial",
      need: "A pool of its own",
      quirk: "Its swirl turns the wrong way",
      moves: [
        move("Water Gun", "Water", "Special", "Ranged"),
        move("Body Slam", "Normal", "Physical", "Trapping"),
      ],
      assists: [{ name: "Soak", rank: 1 }],
    },
  ),
];

export function sample(gm: Person, world: World): Effect[] {
  const sheet = (kind: string, data: SheetData, ownerId: string | null, parentId: string | null): Sheet => {
    return {
      id: world.newId(),
      kind,
      data,
      ownerId,
      parentId,
      status: "approved",
      hidden: false,
      veteran: false,
    };
  };
  const trainer = sheet(TRAINER.id, JUNE, gm.id, null);
  const team = TEAM.map((data) => sheet(POKEMON.id, data, gm.id, trainer.id));
  const wild = WILD.map((data) => sheet(POKEMON.id, data, null, null));
  const side = (name: string, sheets: Sheet[], arenas: string[]): unknown => ({
    name,
    entries: sheets.map(({ id }, index) => ({ sheetId: id, placement: { arena: arenas[index] } })),
  });
  const setup = {
    title: "Trouble at the ford",
    practice: false,
    layout: RIVERSIDE.layout,
    sides: [side("June's team", team, ["f1a3", RESERVE]), side("The locals", wild, ["f1a1", "f2a1"])],
  };
  return [
    ...[trainer, ...team, ...wild].map((each): Effect => ({
      type: "addSheet",
      sheet: each,
      note: "From the sample",
    })),
    { type: "start", id: world.newId(), kind: BATTLE, setup },
  ];
}

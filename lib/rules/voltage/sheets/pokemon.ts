import { pickOne, type Dice } from "../../core/dice";
import type { SheetKind } from "../../core/sheet";
import { AUTHORS_DEX, type Dex } from "../pokedex";
import { dexFor, ownSpecies } from "../pokedex/campaign";
import type { OwnSpecies } from "../pokedex/dex";
import { suggestFor } from "../pokedex/suggest";
import { ASSISTS, isAlwaysStatus, namesStat, perPoint, STATS, STYLES, type Move } from "../vocabulary";
import { checkPokemon } from "./check-pokemon";
import {
  blankPokemon,
  currentStats,
  POKEMON,
  publicPokemon,
  STARTING_POINTS,
  type Pokemon,
} from "./pokemon-data";

const NAMES =
  "Biscuit Pebble Juniper Comet Mochi Bramble Fizz Tango Clover Rumble Pip Saffron Noodle Dusk".split(" ");
const DEMEANORS = ["Bold", "Drowsy", "Curious", "Prickly", "Eager to please", "Solemn", "Mischievous"];
const NEEDS = ["A long run each morning", "Praise", "Sweet berries", "A worthy rival", "A warm place to nap"];
const QUIRKS = ["Hoards buttons", "Sneezes when lied to", "Walks backwards indoors", "Bows to statues"];

export function randomCharacter(dice: Dice): Pick<Pokemon, "demeanor" | "need" | "quirk" | "assists"> {
  return {
    demeanor: pickOne(dice, DEMEANORS),
    need: pickOne(dice, NEEDS),
    quirk: pickOne(dice, QUIRKS),
    assists: [{ name: pickOne(dice, ASSISTS), rank: 1 }],
  };
}

function randomPokemon(dice: Dice, dex: Dex = AUTHORS_DEX): Pokemon {
  const species = pickOne(dice, dex.search(""));
  const data: Pokemon = {
    ...blankPokemon(),
    ...suggestFor(species, dex),
    name: pickOne(dice, NAMES),
    species: species.name,
    ...randomCharacter(dice),
  };
  // Two points back its first Move, so that a random build can always fight.
  data.stats[data.moves[0]?.category === "Special" ? "spAttack" : "attack"] += 2;
  for (let point = 2; point < STARTING_POINTS; point++) {
    const stat = pickOne(dice, STATS);
    data.stats[stat] += perPoint(stat);
  }
  const others = species.moves.filter((move) => move.name !== data.moves[0]?.name);
  if (others.length > 0) data.moves[1] = { ...pickOne(dice, others) };
  return data;
}

/** The Move in another style, with its category and stat made to fit. */
export function restyled(move: Move, style: Move["style"]): Move {
  const freed = move.category === "Status" && (style === "Finisher" || isAlwaysStatus(move.style));
  const stat = move.stat && !(style === "Harassing" && move.stat === "hp") ? move.stat : "defense";
  return {
    ...move,
    style,
    category: isAlwaysStatus(style) ? "Status" : freed ? "Physical" : move.category,
    stat: namesStat(style) ? stat : null,
  };
}

/** For simulations, which should meet every style as often as any other. */
export function randomFighter(dice: Dice): Pokemon {
  const data = randomPokemon(dice);
  return {
    ...data,
    moves: data.moves.map((move, index) => (index ? restyled(move, pickOne(dice, STYLES)) : move)),
  };
}

export const pokemonKind: SheetKind<Pokemon, OwnSpecies[] | null> & { id: "pokemon" } = {
  ...POKEMON,
  label: "Pokémon",
  looks: "monster",
  fights: true,
  parentKinds: ["trainer"],
  giftable: true,
  version: 1,
  extra: ownSpecies,
  blank: (_options, wild) => ({ ...blankPokemon(), loyalty: wild ? "Neutral" : "Friendly" }),
  random: (dice, { npc, options = {}, extra }) => ({
    ...randomPokemon(dice, dexFor(options, extra)),
    loyalty: npc ? "Neutral" : "Friendly",
  }),
  check: (data, { starting, options = {}, extra }) => checkPokemon(data, starting, dexFor(options, extra)),
  withProse: (current, { name, demeanor, need, quirk, notes }) => ({
    ...current,
    name,
    demeanor,
    need,
    quirk,
    notes,
  }),
  publicData: publicPokemon,
  summary: (data) => ({
    line: `Level ${data.level} ${data.species || "Pokémon"} · ${data.loyalty}`,
    bars: [{ label: "HP", value: currentStats(data).hp, max: data.stats.hp }],
  }),
};

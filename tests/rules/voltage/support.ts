import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { voltage } from "@/lib/rules/voltage";
import { blankPokemon } from "@/lib/rules/voltage/sheets/pokemon-data";
import { isAlwaysStatus, STATS } from "@/lib/rules/voltage/vocabulary";
import { scriptedDice } from "../../support/dice";
import { approvedSheet, openTable } from "../../support/table";

export const GM = { seats: [], gm: true };
export const SPECTATOR = { seats: [], gm: false };
export const RED = { seats: ["s1-red"], gm: false };
export const BLUE = { seats: ["s2-blue"], gm: false };

/** Arenas f1a1 to f1a3, f2a1 and f2a2, and a Field of one Arena, f3a1. */
export const LAYOUT = {
  fields: [
    { name: "Meadow", arenas: ["Grass", "Oak", "Path"] },
    { name: "River", arenas: ["Bank", "Ford"] },
    { name: "Cave", arenas: ["Mouth"] },
  ],
  closed: [],
};

export function move(style = null, more = {}) {
  const category = isAlwaysStatus(style) ? "Status" : "Physical";
  return { name: style ?? "Tackle", category, type: "Normal", style, stat: null, ...more };
}

/** A Pokémon from a flat description. Unless told otherwise it has no STAB, and takes Normal hits plainly. */
export function pokemon(name, { at: _at, owner: _owner, damage = {}, ...given } = {}) {
  const data = { ...blankPokemon(), name, species: "Ditto", types: ["Dragon", "Steel"], moves: [move()] };
  data.stats = { hp: 10, attack: 4, defense: 2, speed: 1, spAttack: 4, spDefense: 2 };
  Object.assign(data.damage, damage);
  for (const [key, value] of Object.entries(given)) (STATS.includes(key) ? data.stats : data)[key] = value;
  return data;
}

/** A battle in its lobby. Each side maps names to descriptions. Ties in Speed go in the order written. */
export function lobby(sides, { options = {}, layout = LAYOUT, bench = {}, quickStart } = {}) {
  const owners = ["red", "blue", "green"];
  const sheetFor = (name, given, ownerId) =>
    approvedSheet(name, "pokemon", pokemon(name, given), {
      ownerId: "owner" in given ? given.owner : ownerId,
    });
  const sheets = [
    ...sides.flatMap((side, index) =>
      Object.entries(side).map(([name, given]) => sheetFor(name, given, owners[index])),
    ),
    ...Object.entries(bench).map(([name, given]) => sheetFor(name, given, null)),
  ];
  const setup = {
    title: "Test",
    practice: false,
    quickStart,
    layout,
    sides: sides.map((side, index) => ({
      name: owners[index],
      entries: Object.entries(side).map(([name, { at = "f1a1" }]) => ({
        sheetId: name,
        placement: { arena: at },
      })),
    })),
  };
  const world = bareWorld(scriptedDice(), defaultOptions(voltage, options), sheets);
  const table = openTable(voltage.battle, setup, world);
  const get = (name) => table.state.combatants.find((fighter) => fighter.name === name);
  // Commands may name a Pokémon where they need its id.
  const named = (command) =>
    Object.fromEntries(Object.entries(command).map(([key, value]) => [key, get(value)?.id ?? value]));
  const play = (command, viewer) => table.play(named(command), viewer);
  return {
    table,
    world,
    get,
    play,
    stats: (name) => get(name).stats,
    acting: () => table.state.combatants.find(({ id }) => id === table.state.board.turn?.who)?.name,
    round: () => table.state.round,
    seen: (viewer, name) => table.view(viewer).board.pokemon.find((each) => each.name === name),
    offer: (label, viewer) => table.offers(viewer).find((offer) => offer.label === label),
    log: (viewer) => table.log(viewer).map(({ text }) => text),
    /** The rule that forbids a command, or undefined if it is allowed. */
    forbids: (command, viewer) => table.attempt(named(command), viewer).rule,
    use: (aim = {}, index = 0) => play({ type: "move", move: index, ...aim }),
    act: (action, aim = {}) => play({ type: "action", action, ...aim }),
    shift: (arena) => play({ type: "shift", arena }),
    pass: (turns = 1) => Array.from({ length: turns }, () => play({ type: "pass" })),
    override: (command) => play({ ...command, reason: "The story" }, GM),
  };
}

export function fight(sides, settings) {
  const battle = lobby(sides, settings);
  battle.play({ type: "begin" });
  return battle;
}

/** Ann goes first, against Bob, in one Arena. */
export function duel(ann = {}, bob = {}, settings = {}) {
  return fight([{ Ann: ann }, { Bob: bob }], settings);
}

export const atBob = { target: "Bob" };
export const atAnn = { target: "Ann" };
export const useAt = (target, index = 0) => ({ type: "move", move: index, target });

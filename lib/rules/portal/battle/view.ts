import type { BattleView } from "../../core/battle/types";
import type { Viewer } from "../../core/procedure";
import type { Part, Passive } from "../parts";
import { figureById, isFighting } from "./scene";
import { turnOrder } from "./turns";
import type { Fighter, Figure, Scene, State } from "./types";

/** Techniques, Inventory and written effects are shown only to a character's player and the GM. */
export function knowsKit(viewer: Viewer, fighter: Fighter): boolean {
  return viewer.gm || viewer.seats.includes(fighter.seat);
}

function visiblePassive({ name, parts, moment, severable }: Passive): Passive {
  const run = (list: Part[]): Part[] => list.filter(({ kind }) => kind !== "text");
  return {
    name,
    moment,
    parts: run(parts),
    severable: severable.map((each) => ({ ...each, parts: run(each.parts) })),
  };
}

function figureOf(fighter: Fighter, viewer: Viewer): Figure {
  const known = knowsKit(viewer, fighter);
  return {
    id: fighter.id,
    name: fighter.name,
    side: fighter.side,
    seat: fighter.seat,
    gone: fighter.gone,
    stats: fighter.stats,
    health: fighter.health,
    energy: fighter.energy,
    block: fighter.block,
    conditions: fighter.conditions,
    severed: fighter.severed,
    friendlyFire: fighter.friendlyFire,
    frail: fighter.frail,
    fate: fighter.fate,
    position: fighter.position,
    skips: fighter.skips,
    willing: fighter.willing,
    passives: known ? fighter.passives : fighter.passives.map(visiblePassive),
    modes: known ? fighter.modes : [],
    inventory: known ? fighter.inventory : [],
    readied: known ? fighter.readied : null,
  };
}

export function view({ combatants, board }: State, viewer: Viewer): Scene {
  const fighters = combatants.map((fighter) => figureOf(fighter, viewer));
  return { fighters, turn: board.turn, things: board.things, notes: viewer.gm ? board.notes : [] };
}

/** Those who have gone keep their places, whatever has happened to their Speed since. */
export function order(state: State): BattleView["order"] {
  const { placed, turn } = state.board;
  const done = placed.map((id) => figureById(state.combatants, id)).filter(isFighting);
  return [...done, ...turnOrder(state).filter(({ id }) => !placed.includes(id))].map(({ id, skips }) => ({
    id,
    acting: turn?.who === id,
    note: skips ? "skips a turn" : undefined,
  }));
}

import { fighterById } from "../../core/battle/helpers";
import type { Viewer } from "../../core/procedure";
import type { Facts } from "../../core/world";
import { winsInBattle } from "../wager/wins";
import { hasMet, see, sidesOf } from "./knowledge";
import { isUp } from "./positions";
import { earners } from "./settle";
import type { BoardView, Seen, State, View } from "./types";

export function viewBoard(state: State, viewer: Viewer, facts: Facts): BoardView {
  const { fields, closed, turn, vacancies } = state.board;
  const sides = sidesOf(state, viewer);
  const pokemon: Seen[] = [];
  const unseen: Record<string, number> = {};
  for (const fighter of state.combatants) {
    if (fighter.gone) continue;
    if (hasMet(fighter, sides)) pokemon.push(see(state, fighter, viewer, sides));
    else unseen[fighter.side] = (unseen[fighter.side] ?? 0) + 1;
  }
  const fighting = state.phase === "fight";
  return {
    fields,
    closed,
    pokemon,
    unseen,
    turn: fighting ? turn : null,
    vacancy: fighting && !turn ? (vacancies[0] ?? null) : null,
    earners: state.phase === "over" ? earners(state).map(({ id, name }) => ({ id, name })) : [],
    wagers: viewer.gm ? winsInBattle(state.board.key, facts) : [],
  };
}

/** One with a Priority place stands there alone, unless it gives the place up. */
export function turnOrder(state: State): View["order"] {
  const { slots, turn } = state.board;
  const order: View["order"] = [];
  for (const { who, early } of slots) {
    const fighter = fighterById(state, who);
    if (fighter.gone || !isUp(fighter) || order.some(({ id }) => id === who)) continue;
    const acting = turn?.who === who;
    order.push(early === null ? { id: who, acting } : { id: who, acting, note: "Priority" });
  }
  return order;
}

import type { Game } from "../core/game";
import type { Procedure } from "../core/procedure";
import { giftApproval } from "./gift";

const lists = new WeakMap<Game, Procedure[]>();

/** A game's own procedures, and those that every game has. */
export function proceduresOf(game: Game): Procedure[] {
  const list = lists.get(game) ?? [game.battle, ...game.procedures, giftApproval(game)];
  lists.set(game, list);
  return list;
}

import { inTurnOrder } from "../../core/battle/helpers";
import type { BattleView } from "../../core/battle/types";
import { ownSealed, type Viewer } from "../../core/procedure";
import type { Facts } from "../../core/world";
import { isLive } from "./clock";
import { isUp, speedOf } from "./fighter";
import { actionKey, burnKey } from "./flow";
import type { Action, BoardView, State } from "./types";
import { absorptionsOf } from "./verdict";

/** A fighter holds no secret: all that is hidden in this game is in `sealed`. */
export function boardView(state: State, viewer: Viewer, facts: Facts): BoardView {
  const { terms, catalogue, killing, announced, lull, live, paused } = state.board;
  const actions: BoardView["actions"] = {};
  const burns: BoardView["burns"] = {};
  const chosen: string[] = [];
  for (const { id } of state.combatants) {
    const action = ownSealed<Action>(state, actionKey(id), viewer);
    const burn = ownSealed<string>(state, burnKey(id), viewer);
    if (state.sealed[actionKey(id)]) chosen.push(id);
    if (action) actions[id] = action;
    if (burn) burns[id] = burn;
  }
  return {
    fighters: state.combatants,
    catalogue,
    official: terms?.official ?? false,
    toTheDeath: terms?.toTheDeath ?? false,
    killing,
    clock: terms && { live: isLive(state), agreed: live, paused },
    announced,
    lull,
    chosen,
    actions,
    burns,
    objecting: state.board.objections?.seats ?? [],
    absorptions: state.phase === "over" ? absorptionsOf(state, facts) : [],
  };
}

export function speedOrder(state: State): BattleView["order"] {
  return inTurnOrder(state.combatants.filter(isUp), speedOf).map(({ id }) =>
    state.sealed[actionKey(id)] ? { id, acting: false, note: "chosen" } : { id, acting: true },
  );
}

import type { BattleView } from "../../core/battle/types";
import type { Viewer } from "../../core/procedure";
import { isOut } from "./scene";
import { turnOrder } from "./turns";
import type { Fighter, Figure, Scene, State } from "./types";

/** The forms that a Digimon isn't in are shown only to its player and the GM. */
export function knowsForms(viewer: Viewer, fighter: Fighter): boolean {
  return viewer.gm || viewer.seats.includes(fighter.seat);
}

function figureOf(fighter: Fighter, viewer: Viewer): Figure {
  return {
    id: fighter.id,
    name: fighter.name,
    side: fighter.side,
    seat: fighter.seat,
    gone: fighter.gone,
    form: fighter.form,
    current: fighter.current,
    forms: knowsForms(viewer, fighter) ? fighter.forms : [],
    wounds: fighter.wounds,
    boxes: fighter.boxes,
    initiative: fighter.initiative,
    group: fighter.group,
    inAir: fighter.inAir,
    statuses: fighter.statuses,
    stunImmune: fighter.stunImmune,
    guard: fighter.guard,
    holding: fighter.holding,
    struggle: fighter.struggle,
    winded: fighter.winded,
  };
}

export function view({ combatants, board }: State, viewer: Viewer): Scene {
  const fighters = combatants.map((fighter) => figureOf(fighter, viewer));
  return { fighters, clashes: board.clashes, falls: board.falls, turn: board.turn };
}

export function order(state: State): BattleView["order"] {
  const { turn } = state.board;
  const fighters = turnOrder(state).filter((fighter) => !isOut(fighter));
  const acting = (id: string, held: boolean): boolean => turn?.who === id && turn.held === held;
  return [
    ...fighters.map(({ id }) => ({ id, acting: acting(id, false) })),
    ...fighters
      .filter(({ id, holding }) => holding || acting(id, true))
      .map(({ id }) => ({ id, acting: acting(id, true), note: "held back" })),
  ];
}

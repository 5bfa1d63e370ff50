import type { Decision, Seat } from "../procedure";
import type { BattleRules, BattleTypes, StateOf } from "./types";

/** table.start: after a day, silence counts as being ready. */
const CLOCK = { seconds: 24 * 3600, warnSeconds: 6 * 3600 };

/** The seats that the lobby still waits for. */
export function lobbyDecisions<T extends BattleTypes>(rules: BattleRules<T>, state: StateOf<T>): Decision[] {
  const { preparing } = rules;
  const asking =
    state.quickStart && preparing ? { prompt: preparing.prompt, clock: CLOCK } : { prompt: "Get ready" };
  const fights = (seat: string): boolean =>
    state.combatants.some((each) => each.seat === seat && !each.gone && rules.canFight(each, state));
  return state.seats
    .filter(({ id }) => !state.ready.includes(id) && fights(id))
    .map(({ id }) => ({ id: `ready:${id}`, seat: id, ...asking }));
}

/** table.start: in a quick start, whoever needn't be asked is ready. */
export function excuseFromLobby<T extends BattleTypes>(rules: BattleRules<T>, state: StateOf<T>): void {
  if (!state.quickStart) return;
  const excused = state.seats.filter(
    (seat) => !state.ready.includes(seat.id) && !isAsked(rules, state, seat),
  );
  state.ready.push(...excused.map(({ id }) => id));
}

/** One who faces a player is always asked: being passed over would tell that player what it can't do. */
function isAsked<T extends BattleTypes>(
  { preparing }: BattleRules<T>,
  state: StateOf<T>,
  seat: Seat,
): boolean {
  if (!preparing) return false;
  const own = state.combatants.filter((each) => each.seat === seat.id && !each.gone);
  const foes = state.combatants.filter(({ side }) => side !== own[0]?.side);
  const facesPlayer = state.seats.some(
    ({ id, holder }) => holder !== null && foes.some((foe) => foe.seat === id),
  );
  return facesPlayer || own.some(preparing.can);
}

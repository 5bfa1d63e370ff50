import { fighterById, overrideEvent } from "../../core/battle/helpers";
import { must } from "../../core/json";
import { STAT_NAMES } from "../vocabulary";
import { winsInBattle } from "../wager/wins";
import { faint } from "./act";
import { teach } from "./knowledge";
import { fieldAt, placeName, RESERVE, waysOf } from "./layout";
import { CONDITION_NAMES } from "./override-choices";
import { moveTo, NO_CONDITIONS, standDown } from "./positions";
import { SECRET_NAMES, type Fighter, type Override, type State, type Step } from "./types";

export function applyOverride(state: State, command: Override, step: Step): void {
  const wager = winsInBattle(state.board.key, step.world).find(({ id }) => id === command.wager);
  const say = (what: string): void => {
    const event = overrideEvent(wager ? `${what}, won by ${wager.text}` : what, command.reason);
    step.emit(wager ? { ...event, rules: [...event.rules, "voltage.plot-wager"] } : event);
  };
  const { board } = state;
  if (command.type === "toggleWay") {
    const wasClosed = board.closed.includes(command.way);
    const way = must(waysOf(board.fields).find(({ id }) => id === command.way));
    board.closed = wasClosed ? board.closed.filter((id) => id !== way.id) : [...board.closed, way.id];
    return say(`the way between ${way.name} is ${wasClosed ? "opened" : "closed"}`);
  }
  const fighter = fighterById(state, command.who);
  // The log is public, and must not name a reserve that the other sides haven't met.
  const name = fighter.tookPart ? fighter.name : "a reserve";
  switch (command.type) {
    case "setStat": {
      const before = fighter.stats[command.stat];
      fighter.stats[command.stat] = command.value;
      const stat = STAT_NAMES[command.stat];
      say(
        fighter.tookPart
          ? `${name}'s ${stat} goes from ${before} to ${command.value}`
          : `${name}'s ${stat} is set`,
      );
      if (command.stat !== "hp" || fighter.arena === null) return;
      if (before > 0 && command.value === 0) faint(state, fighter, step);
      else if (before === 0 && command.value > 0) cancelVacancy(state, fighter);
      return;
    }
    case "setCondition":
      return say(`${name} ${setCondition(state, fighter, command)}`);
    case "place":
      if (command.arena === RESERVE) {
        standDown(state, fighter);
        fighter.arena = null;
        return say(`${name} goes into reserve`);
      }
      if (board.turn?.who === fighter.id && command.arena !== fighter.arena) board.turn.heldBy = [];
      moveTo(state, fighter, command.arena);
      return say(`${fighter.name} is moved to ${placeName(board, command.arena)}`);
    case "reveal":
      say(
        `${state.sides.find(({ id }) => id === command.side)?.name} learns ${name}'s ${SECRET_NAMES[command.secret]}`,
      );
      return teach(state, fighter, command.side, [command.secret], step);
  }
}

/** One that the GM revives needs no replacement. */
function cancelVacancy({ board }: State, fighter: Fighter): void {
  const index = board.vacancies.findIndex(
    ({ seat, arena }) => seat === fighter.seat && arena === fighter.arena,
  );
  if (index >= 0) board.vacancies.splice(index, 1);
}

function setCondition(
  state: State,
  fighter: Fighter,
  { condition, to }: Extract<Override, { type: "setCondition" }>,
): string {
  if (to === "off") {
    Object.assign(fighter, { [condition]: NO_CONDITIONS[condition] });
    return `is no longer ${CONDITION_NAMES[condition]}`;
  }
  switch (condition) {
    case "trapped":
      fighter.trapped = true;
      return "is Trapped";
    case "locked":
      fighter.locked = fighter.lastMove;
      return `has ${fighter.locked} Locked`;
    case "tauntedBy":
      fighter.tauntedBy = to;
      return `is taunted by ${fighterById(state, to).name}`;
    case "defending":
      fighter.defending = { ward: to, since: state.board.serial };
      return `defends ${fighterById(state, to).name}`;
    case "guarding":
      fighter.guarding = to;
      return `Guards the way to ${fieldAt(state.board, to).name}`;
  }
}

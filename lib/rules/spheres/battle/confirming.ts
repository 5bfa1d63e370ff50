import { fighterById, REASON_FIELD } from "../../core/battle/helpers";
import type { Choice, RawCommand } from "../../core/choice";
import { must } from "../../core/json";
import type { Decision } from "../../core/procedure";
import { confirmClock, lapseClock } from "../chores";
import { points } from "../vocabulary";
import { said } from "./events";
import type { BattleStep, Command, State, View } from "./types";

const RULE = "spheres.chores";

function wanted({ board }: State): { who: string; victim: string }[] {
  return [...(board.offers ?? []), ...(board.npcOffers ?? [])].filter(
    ({ who, victim }) => board.wishes[`${who}:${victim}`],
  );
}

/** spheres.absorb: whether the referee has an NPC to answer for, or a tie to break. */
function refereeMustChoose(state: State): boolean {
  const { npcOffers = [], wishes } = state.board;
  const victims = wanted(state).map(({ victim }) => victim);
  return (
    npcOffers.some(({ who, victim }) => !(`${who}:${victim}` in wishes)) ||
    new Set(victims).size < victims.length
  );
}

export function confirming(state: State): Decision | undefined {
  const { options, board, endings } = state;
  const clock = confirmClock(options, board.paused);
  if (!clock || state.practice) return undefined;
  const id = `confirm:${endings}:${board.objections?.changes ?? 0}`;
  if (board.objections?.seats.length) return { id, seat: null, prompt: "Settle an objection to the result" };
  if (!refereeMustChoose(state)) return { id, seat: null, prompt: "The result confirms itself", clock };
  const lapse = lapseClock(options, board.paused);
  // The players have no less time to object than usual.
  const longer = lapse && { ...lapse, seconds: Math.max(lapse.seconds, clock.seconds) };
  return { id, seat: null, prompt: "Say who absorbs, and confirm the result", clock: longer };
}

/** Follows each ending. Even the last to act may have left it to standing orders, and must know that they can object, and for how long. */
export function tellOfConfirming(state: State, step: BattleStep): void {
  if (state.board.objections) state.board.objections.seats = [];
  const clock = confirmClock(state.options, false);
  if (!clock || state.practice) return;
  const people = state.seats.flatMap(({ holder }) => holder ?? []);
  const text = `“${state.title}” is over: ${state.result?.text}. It confirms itself in ${points(clock.seconds / 3600, "hour")}, unless a player objects or a choice is open.`;
  step.effect({ type: "notify", people, text, link: { procedure: step.procedureId }, evenDoer: true });
}

export function objectionChoices({ options, practice, seats, viewer, board }: View): Choice[] {
  if (practice || !confirmClock(options, false)) return [];
  return seats
    .filter(({ id, holder }) => holder !== null && viewer.seats.includes(id))
    .map(({ id: seat, name }): Choice => {
      const common = { seat, decision: null, group: name };
      if (board.objecting.includes(seat))
        return { ...common, command: { type: "dropObjection", seat }, label: "Drop my objection" };
      return {
        ...common,
        command: { type: "object", seat },
        label: "Object",
        detail: "A referee must then confirm the result",
        fields: () => [REASON_FIELD],
      };
    });
}

export function applyObjection(
  state: State,
  command: Extract<Command, { type: "object" | "dropObjection" }>,
  step: BattleStep,
): void {
  const { seats = [], changes = 0 } = state.board.objections ?? {};
  const others = seats.filter((seat) => seat !== command.seat);
  state.board.objections = {
    seats: command.type === "object" ? [...others, command.seat] : others,
    changes: changes + 1,
  };
  const { name } = must(state.seats.find(({ id }) => id === command.seat));
  step.emit(
    said(
      command.type === "object"
        ? `${name} objects to the result: ${command.reason}`
        : `${name} no longer objects.`,
      RULE,
    ),
  );
}

/** Time has run out after the fight. Gives the confirmation, if that is what was waited for. */
export function lapseOrConfirm(
  state: State,
  late: Decision[],
  step: BattleStep,
): ({ type: "confirm" } & RawCommand) | undefined {
  if (late.some(({ seat }) => seat === null)) {
    step.emit(said("Nobody has objected, and the time is up.", RULE));
    // table.ties: the last of these to be written down is the highest.
    const byRoll = wanted(state).toSorted(
      (a, b) => fighterById(state, a.who).tiebreak - fighterById(state, b.who).tiebreak,
    );
    return {
      ...Object.fromEntries(byRoll.map(({ who, victim }) => [`absorb:${victim}`, who])),
      type: "confirm",
    };
  }
  for (const { who, victim } of state.board.offers ?? []) {
    if (!late.some(({ id }) => id.endsWith(`:${who}:${victim}`))) continue;
    state.board.wishes[`${who}:${victim}`] = false;
    step.emit(
      said(
        `Nobody answers for ${fighterById(state, who).name}, who leaves ${fighterById(state, victim).name}'s Sphere.`,
        RULE,
      ),
    );
  }
}

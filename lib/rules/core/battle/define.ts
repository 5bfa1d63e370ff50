import * as z from "zod";
import { idsIn } from "../ids";
import { must } from "../json";
import { gmSeats, type Decision, type Procedure, type Status, type Viewer } from "../procedure";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { listOf } from "../words";
import type { Facts } from "../world";
import { boardOf } from "./board";
import { endingOf } from "./ending";
import { forecastChoices } from "./forecast";
import {
  applyFrame,
  begin,
  frameCommands,
  isFrameCommand,
  sidesLeft,
  type FrameCommand,
} from "./frame-apply";
import { frameChoices } from "./frame-choices";
import { describeFrame, endBattle, frameEvent, victory } from "./helpers";
import { excuseFromLobby, lobbyDecisions } from "./lobby";
import { planningOf } from "./planning";
import { enlist, MAX_COMBATANTS } from "./roster";
import type {
  BattleRules,
  BattleSetup,
  BattleState,
  BattleTypes,
  BattleView,
  BoardRules,
  FrameEvent,
  Phase,
  StateOf,
  StepOf,
} from "./types";

export const BATTLE = "battle";
const TITLE_LENGTH = 120;

type SetupOf<T extends BattleTypes> = BattleSetup<T["layout"], T["placement"]>;

export interface Battle<T extends BattleTypes> extends Procedure<
  SetupOf<T>,
  StateOf<T>,
  BattleView<T["view"]>,
  T["command"] | FrameCommand,
  T["event"] | FrameEvent
> {
  rules: BattleRules<T>;
}

export type AnyBattle = Battle<BattleTypes>;

type BoardIfNeeded<T extends BattleTypes> = T["layout" | "placement" | "board"] extends null
  ? unknown
  : { board: BoardRules<T> };

/** Wraps a game's battle rules in the frame that all battles share. */
export function defineBattle<T extends BattleTypes>(rules: BattleRules<T> & BoardIfNeeded<T>): Battle<T> {
  const { layout, placement } = boardOf<T>(rules);
  const entry = z.object({ sheetId: z.string(), placement });
  const side = z.object({
    name: z.string().trim().min(1).max(60),
    entries: z.array(entry).max(MAX_COMBATANTS),
  });
  const { computer } = rules;
  const battle: Battle<T> = {
    id: BATTLE,
    label: rules.label ?? "Battle",
    rules,
    version: rules.version,
    migrate: rules.migrate,
    ids: {
      state: [...idsIn<BattleState>("combatants.sheetId"), ...(rules.ids?.state ?? [])],
      event: rules.ids?.event,
      command: [...idsIn<{ sheet: string }>("sheet"), ...(rules.ids?.command ?? [])],
    },
    setup: z.object({
      title: z.string().trim().max(TITLE_LENGTH),
      practice: z.boolean(),
      quickStart: z.boolean().optional(),
      layout,
      sides: z.array(side).max(12),
    }) as z.ZodType<SetupOf<T>>,
    commands: z.union([rules.commands, frameCommands]),
    start: (setup, step) => start(rules, setup, step),
    title: (state) => state.title,
    status: (state): Status =>
      state.phase === "closed"
        ? { outcome: must(state.result).text }
        : { waitingOn: waitingOn(rules, state) },
    view: (state, viewer, facts) => view(rules, state, viewer, facts),
    choices: (seen) => (seen.phase === "closed" ? [] : rules.choices(seen).concat(frameChoices(rules, seen))),
    apply(state, actor, command, step) {
      const before = state.phase;
      const refusal = isFrameCommand(command)
        ? applyFrame(rules, state, command, step)
        : rules.apply(state, actor, command, step);
      return refusal ?? moveOn(rules, state, before, step);
    },
    timeout(state, decisions, step) {
      const before = state.phase;
      if (rules.timeout && decisions.some((decision) => decision.clock))
        rules.timeout(state, decisions, step);
      else for (const decision of decisions) skipLate(rules, state, decision, step);
      moveOn(rules, state, before, step);
    },
    describe: (event) =>
      event.type === "frame" ? describeFrame(event as FrameEvent) : rules.describe(event),
    engages: (state) =>
      state.practice
        ? []
        : state.combatants.filter((fighter) => !fighter.copy).map((fighter) => fighter.sheetId),
    vetEdit(state, before, after) {
      const lost = rules.settling?.overwrites?.(before, after) ?? [];
      if (lost.length === 0) return undefined;
      return refuse(
        "table.sides",
        `${before.data.name} is in “${state.title}”, whose result would write over this change to ${listOf(lost)}. Make it in the battle, or once that is over.`,
      );
    },
    turns: {
      underWay: (state) => state.phase === "fight",
      forecast: (state, seat, world) => forecastChoices(battle, state, seat, world),
      planning: planningOf(() => battle),
    },
    computer: computer && {
      suggest: (seen, choices, dice) =>
        seen.phase === "fight" ? computer.suggest(seen, choices, dice) : null,
      judgement: computer.judgement,
      takes: (state) => (computer.takesNpcs?.(state) ? gmSeats(state) : []),
    },
    board: true,
  };
  return battle;
}

function start<T extends BattleTypes>(
  rules: BattleRules<T>,
  setup: SetupOf<T>,
  step: StepOf<T>,
): StateOf<T> | Refusal {
  if (setup.sides.length < 2 || setup.sides.some((side) => side.entries.length === 0)) {
    return refuse("table.sides", "A battle needs at least two sides, with someone on each.");
  }
  const board = boardOf(rules).createBoard(setup.layout, step);
  if (isRefusal(board)) return board;
  const state: StateOf<T> = {
    version: rules.version,
    title: setup.title,
    practice: setup.practice,
    ...(setup.quickStart && { quickStart: true }),
    options: step.world.options,
    phase: "lobby",
    seats: [],
    ready: [],
    sealed: {},
    sides: setup.sides.map(({ name }, index) => ({ id: `s${index + 1}`, name })),
    combatants: [],
    round: 0,
    board,
    result: null,
    endings: 0,
  };
  const entries = setup.sides.flatMap((side, index) =>
    side.entries.map((each) => ({ side: `s${index + 1}`, ...each })),
  );
  for (const entry of entries) {
    const several = entries.some((other) => other !== entry && other.sheetId === entry.sheetId);
    const fighter = enlist(rules, state, { several, ...entry }, step);
    if (isRefusal(fighter)) return fighter;
  }
  const idle = state.sides.find((side) => !sidesLeft(rules, state).includes(side.id));
  if (idle) return refuse("table.sides", `Nobody on the side “${idle.name}” is fit to fight.`);
  step.emit(frameEvent(state.sides.map((side) => side.name).join(" against "), "table.sides"));
  state.title ||= defaultTitle(rules, state);
  const problem = rules.vetLineUp?.(state);
  if (problem) return problem;
  rules.opened?.(state, step);
  if (state.quickStart && state.phase === "lobby") moveOn(rules, state, "lobby", step);
  return state;
}

/** Everyone reads a title, so it names only those whom an onlooker can see. */
function defaultTitle<T extends BattleTypes>(rules: BattleRules<T>, state: StateOf<T>): string {
  const onlooker = { seats: [], gm: false };
  const known = state.combatants.filter((fighter) => rules.isKnown?.(fighter, state, onlooker) !== false);
  const leaders = state.sides.map((side) => (known.find((fighter) => fighter.side === side.id) ?? side).name);
  return leaders.join(" against ").slice(0, TITLE_LENGTH);
}

function waitingOn<T extends BattleTypes>(rules: BattleRules<T>, state: StateOf<T>): Decision[] {
  switch (state.phase) {
    case "lobby":
      return lobbyDecisions(rules, state);
    case "fight":
      return rules.waitingOn(state);
    case "over": {
      const awaited = rules.settling?.awaited?.(state) ?? [];
      const confirm = { id: `confirm:${state.endings}`, seat: null, prompt: "Confirm the result" };
      return awaited.length > 0 ? awaited : [rules.settling?.confirming?.(state) ?? confirm];
    }
    case "closed":
      return [];
  }
}

function isOut<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  fighter: T["fighter"],
): boolean {
  return fighter.gone || !rules.canFight(fighter, state);
}

/** Leaves the lobby once all are ready, and ends the fight once at most one side can go on. */
function moveOn<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  before: Phase,
  step: StepOf<T>,
): void {
  if (state.phase === "lobby") excuseFromLobby(rules, state);
  if (state.phase === "lobby" && sidesLeft(rules, state).length > 1 && waitingOn(rules, state).length === 0) {
    begin(rules, state, step);
  }
  if (state.phase === "lobby" || state.phase === "fight") {
    const sides = sidesLeft(rules, state);
    if (sides.length < 2) endBattle(state, victory(state, sides[0] ?? null), step, "table.sides");
  }
  if (state.phase === "over" && before !== "over") rules.ended?.(state, step);
}

function skipLate<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  late: Decision,
  step: StepOf<T>,
): void {
  if (state.phase === "over" || sidesLeft(rules, state).length < 2) return;
  if (!waitingOn(rules, state).some(({ id }) => id === late.id)) return;
  step.emit(frameEvent(`Time ran out on “${late.prompt}”.`));
  if (state.phase === "fight") rules.skip(state, late, step);
  else if (late.seat) state.ready.push(late.seat);
}

function view<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  viewer: Viewer,
  facts: Facts,
): BattleView<T["view"]> {
  return {
    viewer,
    phase: state.phase,
    practice: state.practice,
    ...(state.quickStart && { quickStart: true }),
    options: state.options,
    round: state.round,
    sides: state.sides,
    seats: state.seats.map(({ id, name, holder }) => ({ id, name, holder, ready: state.ready.includes(id) })),
    tokens: state.combatants
      .filter((fighter) => !fighter.gone && rules.isKnown?.(fighter, state, viewer) !== false)
      .map((fighter) => ({
        id: fighter.id,
        sheetId: fighter.sheetId,
        name: fighter.name,
        side: fighter.side,
        seat: fighter.seat,
        out: isOut(rules, state, fighter),
        ...(rules.formOf && { form: rules.formOf(fighter) }),
      })),
    order: state.phase === "fight" ? rules.order(state, viewer) : [],
    waitingOn: waitingOn(rules, state),
    result: state.result,
    settlement:
      state.phase === "over" && !state.practice ? (rules.settling?.settlement(state, facts) ?? []) : [],
    ...(state.result && { ending: endingOf(rules, state, viewer, facts) }),
    board: rules.view(state, viewer, facts),
  };
}

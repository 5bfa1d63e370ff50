import * as z from "zod";
import { defineBattle } from "../../core/battle/define";
import { pick } from "../../core/choice";
import { must } from "../../core/json";
import type { Decision } from "../../core/procedure";
import { listOf } from "../../core/words";
import { randomDigimon } from "../random";
import { digimonKind } from "../sheets";
import { act } from "./actions";
import { choices } from "./choices";
import { describe } from "./describe";
import { happening } from "./events";
import { applyOverride } from "./overrides";
import { comeback, enlist, overwrites, settle, settlement, spoils } from "./roster";
import { figureById, isOut, landingDecision } from "./scene";
import { suggest } from "./suggest";
import { advance, endTurn, landingToJudge, recheckTurn, rollInitiative, slotIn, openRound } from "./turns";
import { commandSchema, NOBODY, placementSchema, STARTING_GROUPS } from "./types";
import type { Command, Fall, State, Step, Types } from "./types";
import { knowsForms, order, view } from "./view";

const fallers = (state: State, { who }: Fall): string =>
  listOf(who.map((id) => figureById(state.combatants, id).name));

function nameUnderneath(state: State, at: string, target: string, step: Step): void {
  const fall = must(state.board.falls.find((each) => each.at === at));
  const victim = target === NOBODY ? null : figureById(state.combatants, target);
  fall.onto = victim?.id ?? null;
  fall.sudden = false;
  step.emit(happening("underneath", { id: at, name: fallers(state, fall) }, victim?.name));
  if (state.phase === "fight") advance(state, step);
}

function waitingOn(state: State): Decision[] {
  const { turn, turns } = state.board;
  if (turn) {
    const { name, seat } = figureById(state.combatants, turn.who);
    return [{ id: `turn:${turns}`, seat, prompt: `Choose ${name}'s ${turn.held ? "held " : ""}action` }];
  }
  const fall = landingToJudge(state);
  if (!fall) return [];
  return [{ id: landingDecision(fall), seat: null, prompt: `Say who is underneath ${fallers(state, fall)}` }];
}

function skip(state: State, step: Step): void {
  const fall = state.board.turn ? undefined : landingToJudge(state);
  if (fall) nameUnderneath(state, fall.at, NOBODY, step);
  else endTurn(state, step);
}

function apply(state: State, command: Command, step: Step): void {
  if (command.type === "underneath") return nameUnderneath(state, command.who, command.target, step);
  if ("reason" in command) {
    applyOverride(state, command, step);
    if (state.phase === "fight") recheckTurn(state, step);
    return;
  }
  act(state, figureById(state.combatants, must(state.board.turn).who), command, step);
  endTurn(state, step);
}

export const battle = defineBattle<Types>({
  version: 1,
  sheetKinds: [digimonKind.id],
  commands: commandSchema,
  enlist,
  begin(state, step) {
    for (const fighter of state.combatants) if (!fighter.gone) rollInitiative(state, fighter, step);
    openRound(state, step);
    recheckTurn(state, step);
  },
  joined: slotIn,
  left: (state, _fighter, step) => recheckTurn(state, step),
  formOf: (fighter) => fighter.form.name,
  canFight: (fighter) => !isOut(fighter),
  waitingOn,
  apply: (state, _actor, command, step) => apply(state, command, step),
  skip: (state, _decision, step) => skip(state, step),
  ended(state) {
    state.board.turn = null;
  },
  view,
  order,
  choices,
  describe,
  board: {
    layout: z.object({}),
    placement: placementSchema,
    createBoard: () => ({
      clashes: [],
      falls: [],
      turn: null,
      placed: [],
      turns: 0,
      groups: STARTING_GROUPS,
    }),
    placementFields: ({ board }) => [
      pick("near", "Starts", [
        { value: NOBODY, label: "Far from everyone" },
        ...board.fighters
          .filter((each) => !each.inAir && !isOut(each))
          .map(({ id, name }) => ({ value: id, label: `Close to ${name}` })),
      ]),
    ],
    quickLayout: () => ({}),
    quickPlacement: () => ({ group: 0, near: NOBODY }),
  },
  settling: {
    settlement,
    spoils,
    onward: () => ({ advice: "Wounds stay until the GM grants a rest." }),
    settle: (state, _answers, step) => settle(state, step),
    overwrites,
  },
  comeback,
  orders: {
    actorOf: ({ board }) => board.turn?.who,
    healthOf({ board }, id) {
      const { wounds, boxes } = figureById(board.fighters, id);
      return (boxes - wounds) / boxes;
    },
  },
  computer: { suggest, judgement: "Nobody is underneath a falling Digimon.", harm: ({ wounds }) => wounds },
  simulation: {
    randomTeam: (dice, options) =>
      Array.from({ length: 1 + dice.below(2) }, () => ({
        kind: digimonKind.id,
        data: randomDigimon(dice, options),
      })),
    scramble(state, viewer, dice) {
      for (const fighter of state.combatants.filter((each) => !knowsForms(viewer, each))) {
        fighter.forms = randomDigimon(dice, state.options).forms;
      }
    },
  },
});

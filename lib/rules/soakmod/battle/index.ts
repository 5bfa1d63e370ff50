import * as z from "zod";
import { defineBattle } from "../../core/battle/define";
import { pick } from "../../core/choice";
import { must } from "../../core/json";
import { listOf } from "../../core/words";
import { randomDigimon } from "../random";
import { digimonKind } from "../sheets";
import { act } from "./actions";
import { choices } from "./choices";
import { describe } from "./describe";
import { happening } from "./events";
import { applyOverride } from "./overrides";
import { enlist, settle, settlement } from "./roster";
import { figureById, isOut } from "./scene";
import { suggest } from "./suggest";
import { advance, endTurn, recheckTurn, rollInitiative, slotIn, openRound } from "./turns";
import { commandSchema, NOBODY, placementSchema, STARTING_GROUPS } from "./types";
import type { Command, State, Step, Types } from "./types";
import { knowsForms, order, view } from "./view";

function nameUnderneath(state: State, at: string, target: string, step: Step): void {
  const fall = must(state.board.falls.find((each) => each.at === at));
  const victim = target === NOBODY ? null : figureById(state.combatants, target);
  const name = listOf(fall.who.map((id) => figureById(state.combatants, id).name));
  fall.onto = victim?.id ?? null;
  step.emit(happening("underneath", { id: at, name }, victim?.name));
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
    advance(state, step);
  },
  joined: slotIn,
  left: (state, _fighter, step) => recheckTurn(state, step),
  canFight: (fighter) => !isOut(fighter),
  waitingOn({ board, combatants }) {
    if (!board.turn) return [];
    const { name, seat } = figureById(combatants, board.turn.who);
    return [
      { id: `turn:${board.turns}`, seat, prompt: `Choose ${name}'s ${board.turn.held ? "held " : ""}action` },
    ];
  },
  apply: (state, _actor, command, step) => apply(state, command, step),
  skip: (state, _decision, step) => endTurn(state, step),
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
  settling: { settlement, settle: (state, _answers, step) => settle(state, step) },
  computer: { suggest, judgement: "Nobody is underneath a falling Digimon." },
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

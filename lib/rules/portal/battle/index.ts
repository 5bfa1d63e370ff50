import { defineBattle } from "../../core/battle/define";
import { endBattle, frameEvent } from "../../core/battle/helpers";
import { must } from "../../core/json";
import type { Refusal } from "../../core/refusal";
import { isNearDeath, statOf } from "../body";
import { describe } from "../describe";
import { happening } from "../events";
import { showPassives } from "../health";
import { randomCharacter } from "../random";
import { characterKind } from "../sheet";
import { act } from "./actions";
import { choices } from "./choices";
import { applyOverride } from "./overrides";
import { comeback, enlist, leftOut, overwrites, settle, settlement } from "./roster";
import { spoils } from "./spoils";
import { applyRuling, askPrompt } from "./rulings";
import { figureById, isFighting } from "./scene";
import { JUDGEMENT, suggest } from "./suggest";
import { advance, endTurn, openRound, recheckTurn, refreshModes, slotIn, tableOf } from "./turns";
import { commandSchema, layoutSchema, placementSchema } from "./types";
import type { Command, Fighter, State, Step, Types } from "./types";
import { knowsKit, order, view } from "./view";

function acting(state: State): Fighter {
  return figureById(state.combatants, must(state.board.turn).who);
}

function apply(state: State, command: Command, step: Step): Refusal | void {
  const { board, combatants } = state;
  switch (command.type) {
    case "allow":
    case "grant":
    case "deny":
      return applyRuling(state, command, step);
    case "set":
    case "affect":
    case "clear":
    case "place":
      return applyOverride(state, command, step) ?? recheckTurn(state, step);
    case "talk":
      return step.emit(happening("talk", figureById(combatants, command.who), command.words));
    case "let-go": {
      const fighter = figureById(combatants, command.who);
      fighter.willing = command.willing;
      return step.emit(happening(command.willing ? "let-go" : "hold-on", fighter));
    }
    case "diplomacy":
      step.emit(frameEvent(`Words end the fight: ${command.words}`, "portal.talk"));
      return endBattle(state, { winner: null, text: "Ended by diplomacy" }, step, "portal.talk");
    case "add-thing":
      board.things.push({ name: command.name, description: command.description });
      return step.emit(frameEvent(`Now in the area: ${command.name}.`, "portal.grab"));
    case "remove-thing": {
      const [thing] = board.things.splice(command.thing, 1);
      return step.emit(frameEvent(`No longer in the area: ${thing?.name}.`, "portal.grab"));
    }
    case "noted":
      board.notes = [];
      return step.emit({ ...happening("noted", must(combatants[0])), audience: { gm: true, seats: [] } });
    case "refresh":
      refreshModes(acting(state), step);
      return step.emit(happening("translated", acting(state)));
    default:
      return act(state, command, step);
  }
}

export const battle = defineBattle<Types>({
  version: 1,
  sheetKinds: [characterKind.id],
  commands: commandSchema,
  enlist,
  begin(state, step) {
    for (const fighter of state.combatants.filter(isFighting))
      showPassives(tableOf(state, step), fighter, "start");
    openRound(state, step);
    advance(state, step);
  },
  joined: slotIn,
  left: (state, _fighter, step) => recheckTurn(state, step),
  canFight: isFighting,
  waitingOn(state) {
    const { turn, decisions } = state.board;
    if (!turn) return [];
    const fighter = acting(state);
    const id = `turn:${decisions}`;
    if (turn.ask) return [{ id, seat: null, prompt: askPrompt(turn.ask, fighter) }];
    const { seat, name } = fighter;
    if (!turn.first) return [{ id, seat, prompt: `Choose ${name}'s action` }];
    return [
      { id, seat, prompt: `End ${name}'s turn, or act again`, sameTurn: true, finish: { type: "finish" } },
    ];
  },
  apply: (state, _actor, command, step) => apply(state, command, step),
  skip(state, _decision, step) {
    const ask = state.board.turn?.ask;
    if (!ask) return endTurn(state, acting(state), step);
    applyRuling(state, ask.kind === "reposition" ? { type: "allow" } : { type: "deny", words: "" }, step);
  },
  ended(state) {
    state.board.turn = null;
  },
  view,
  order,
  choices,
  describe,
  board: {
    layout: layoutSchema,
    placement: placementSchema,
    createBoard: ({ things }) => ({
      things: things.filter(({ name }) => name),
      turn: null,
      notes: [],
      placed: [],
      decisions: 0,
    }),
    quickLayout: () => ({ things: [] }),
    quickPlacement: () => ({ position: "" }),
    randomLayout: () => ({
      layout: { things: [{ name: "Loose brick", description: "" }] },
      place: () => ({ position: "" }),
    }),
  },
  settling: {
    settlement,
    spoils,
    onward: () => ({
      advice: "Health and items carry over. A Technique or an item can be used from the sheet.",
    }),
    settle: (state, _answers, step) => settle(state, step),
    overwrites,
  },
  comeback,
  orders: {
    actorOf: ({ board }) => board.turn?.who,
    healthOf({ board }, id) {
      const figure = figureById(board.fighters, id);
      return figure.health / statOf(figure, "health");
    },
    alarms: ({ board }) => board.fighters.filter(isNearDeath).map(({ name }) => `${name} is Near Death.`),
  },
  computer: { suggest, judgement: JUDGEMENT, harm: ({ health }) => -health },
  simulation: {
    randomTeam: (dice, options) =>
      Array.from({ length: 1 + dice.below(2) }, () => ({
        kind: characterKind.id,
        data: randomCharacter(dice, options, true),
      })),
    survived: ({ fate }) => fate === null || fate === "fled",
    leftOut,
    scramble(state, viewer, dice) {
      if (!viewer.gm) state.board.notes = ["Another note"];
      for (const fighter of state.combatants.filter((each) => !knowsKit(viewer, each))) {
        fighter.modes = fighter.modes.slice(dice.below(2));
        fighter.passives = fighter.passives.map((each) => ({
          ...each,
          parts: [...each.parts, { kind: "text", text: "Secret" }],
        }));
        fighter.inventory = fighter.inventory.map((item) => ({ ...item, description: "Secret", use: null }));
      }
    },
  },
});

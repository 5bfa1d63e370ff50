import * as z from "zod";
import { defineBattle, type Battle } from "../../core/battle/define";
import { applyFrame } from "../../core/battle/frame-apply";
import { endBattle, fighterById, standingSides, victory } from "../../core/battle/helpers";
import { pickOne } from "../../core/dice";
import { idsIn } from "../../core/ids";
import { must } from "../../core/json";
import { refuse } from "../../core/refusal";
import { refereeText } from "../abilities/workings";
import { catalogueOf, STARTER_CATALOGUE } from "../catalogue";
import { computerPlays } from "../chores";
import { recordResult } from "../league/results";
import type { Build, BuildSheet } from "../sheets/build";
import { randomBuild } from "../sheets/random";
import { CLASSES, KINDS } from "../vocabulary";
import { awaitedWishes, offerSpheres } from "./absorbing";
import { applyCommand } from "./apply";
import { barEscape, battleChoices } from "./choices";
import { clockFor, forfeit } from "./clock";
import { confirming, lapseOrConfirm, tellOfConfirming } from "./confirming";
import { comeback, enlist } from "./enlist";
import { describe, said } from "./events";
import { foesOf, isUp } from "./fighter";
import { decisionId, dropIdleHunts, openRound, playIfAllIn, sealAction, waitingOn } from "./flow";
import { orders } from "./orders";
import { isContested } from "./round";
import { onward, settleFields, settlementOf } from "./settle";
import { JUDGEMENT, suggest } from "./suggest";
import { commandSchema, layoutSchema, type BattleStep, type State, type Types } from "./types";
import { boardView, speedOrder } from "./view";

function afterDeparture(state: State, step: BattleStep): void {
  dropIdleHunts(state, step);
  playIfAllIn(state, step);
}

const framed: Battle<Types> = defineBattle<Types>({
  version: 1,
  ids: {
    state: idsIn<State>(
      "combatants.earner",
      "board.terms.live",
      "board.terms.roles.#",
      "board.terms.roles.*.holder",
      "board.terms.roles.*.earner",
    ),
  },
  sheetKinds: [...KINDS],
  commands: commandSchema,
  enlist: (state, base, sheet, _placement, step) => enlist(state, base, sheet as BuildSheet, step.world),
  opened: applyTerms,
  begin: openRound,
  resume: openRound,
  left: (state, _fighter, step) => afterDeparture(state, step),
  canFight: isUp,
  waitingOn,
  apply: (state, _actor, command, step) => applyCommand(state, command, step),
  skip(state, decision, step) {
    const fighter = state.combatants.find((each) => decisionId(state.round, each) === decision.id);
    if (fighter) sealAction(state, fighter, { type: "pass", who: fighter.id }, step);
    else state.board.lull = 0;
  },
  timeout(state, decisions, step) {
    if (state.phase === "over") {
      const confirmation = lapseOrConfirm(state, decisions, step);
      if (confirmation) applyFrame(framed.rules, state, confirmation, step);
      return;
    }
    forfeit(state, decisions, step);
    // spheres.chores: the referee was asked about a draw, and both sides are still there.
    if (decisions.some(({ seat, clock }) => seat === null && clock) && isContested(state.combatants))
      return endBattle(
        state,
        { winner: null, text: "A draw: neither side was gaining" },
        step,
        "spheres.chores",
      );
    afterDeparture(state, step);
  },
  ended(state, step) {
    offerSpheres(state, step);
    tellOfConfirming(state, step);
  },
  view: boardView,
  order: speedOrder,
  choices: battleChoices,
  describe,
  board: {
    layout: layoutSchema,
    placement: z.null(),
    vetSetup: ({ layout }) =>
      layout.terms
        ? refuse("spheres.challenge-points", "An official battle begins with a challenge.")
        : undefined,
    createBoard: ({ terms, killing }, { world }) => ({
      terms,
      killing: killing || Boolean(terms?.official),
      catalogue: catalogueOf(world),
      live: [],
      paused: terms?.paused ?? false,
      announced: [],
      lull: 0,
      wishes: {},
    }),
    quickLayout: () => ({ killing: false, terms: null }),
    quickPlacement: () => null,
    randomLayout: (dice) => ({ layout: { killing: dice.below(2) === 0, terms: null }, place: () => null }),
  },
  settling: {
    settlement: (state, facts) => settlementOf(state, facts).lines.map(({ text }) => text),
    spoils: (state, facts, answers) => settlementOf(state, facts, answers).spoils,
    onward,
    awaited: awaitedWishes,
    confirming,
    settleFields,
    settle(state, answers, step) {
      const { lines, effects } = settlementOf(state, step.world, answers);
      lines.forEach(step.emit);
      recordResult(state, step.procedureId, step.world).forEach(step.effect);
      effects.forEach(step.effect);
    },
  },
  comeback,
  orders,
  computer: {
    suggest,
    takesNpcs: ({ options, practice }) => computerPlays(options) && !practice,
    judgement: JUDGEMENT,
    harm: ({ damage }) => damage,
  },
  simulation: {
    randomTeam(dice) {
      const classId = pickOne(dice, CLASSES);
      return Array.from({ length: 1 + dice.below(classId === "tamer" ? 3 : 2) }, (_, index) => ({
        kind: classId === "tamer" ? "monster" : index === 0 ? "character" : "support",
        data: randomBuild(dice, classId, 10 + dice.below(11), STARTER_CATALOGUE),
      }));
    },
    leftOut(sheets, facts) {
      const owned = sheets.flatMap(({ data }) => (data as Build).abilities.map(({ id }) => id));
      const texts = catalogueOf(facts).filter(
        (ability) => refereeText(ability) && owned.includes(ability.id),
      );
      return [
        ...texts.map(({ name, parts }) =>
          parts ? `${name}'s text for the referee` : `${name}, which is text for the referee`,
        ),
        "Guts, which comes of bidding",
      ];
    },
  },
});

/** Carries over what the challenge settled: who plays live, who has Guts, who must die and who has already lost. */
function applyTerms(state: State, step: BattleStep): void {
  const { terms } = state.board;
  if (!terms) return;
  state.board.live = state.seats
    .filter(({ holder }) => holder && terms.live.includes(holder))
    .map(({ id }) => id);
  for (const fighter of state.combatants) {
    const { guts, forfeited } = must(terms.roles[fighter.sheetId]);
    if (guts > 1) step.emit(said(`${fighter.name} has Guts: every attribute × ${guts}.`, "spheres.guts"));
    if (!forfeited) continue;
    fighter.fate = "forfeited";
    step.emit(said(`${fighter.name} has lost automatically.`, "spheres.forfeit"));
  }
  const sides = standingSides(state, isUp);
  if (sides.length < 2) {
    endBattle(state, victory(state, sides[0] ?? null), step, "spheres.forfeit");
    return tellOfConfirming(state, step);
  }
  if (!terms.toTheDeath) return;
  for (const hunter of state.combatants.filter((each) => each.side === state.sides[0]?.id && isUp(each))) {
    for (const foe of foesOf(state.combatants, hunter))
      foe.huntedBy = [...new Set([...foe.huntedBy, hunter.seat])];
  }
  step.emit(
    said("This is to the death: the challenge has announced a kill on every opponent.", "spheres.kill"),
  );
}

export const battle: Battle<Types> = {
  ...framed,
  status(state) {
    const status = framed.status(state);
    if (state.phase !== "lobby" || "outcome" in status) return status;
    return {
      waitingOn: status.waitingOn.map((decision) => ({ ...decision, clock: clockFor(state, decision.seat) })),
    };
  },
  choices: (view) => framed.choices(view).map((choice) => barEscape(view, choice)),
  apply(state, actor, command, step) {
    // The frame marks both as gone, but one who concedes has lost, and one who is taken out never took part.
    if (command.type === "leave" && fighterById(state, command.who).fate !== "killed") {
      fighterById(state, command.who).fate = "removed";
    }
    return framed.apply(state, actor, command, step);
  },
  // One who never answered may be busy elsewhere, and is here only to be counted.
  engages: (state) =>
    must(framed.engages)(state).filter((sheetId) => {
      const role = state.board.terms?.roles[sheetId];
      return !role?.forfeited || role.earner === null;
    }),
};

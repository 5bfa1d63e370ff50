import * as z from "zod";
import { defineBattle } from "../../core/battle/define";
import { lasting } from "../../core/battle/helpers";
import { freeName } from "../../core/battle/roster";
import type { Spoil } from "../../core/battle/types";
import { plural } from "../../core/words";
import { changeData } from "../../core/effect";
import { must } from "../../core/json";
import { ownSealed, type Viewer } from "../../core/procedure";
import { refuse } from "../../core/refusal";
import { asKind } from "../../core/sheet";
import { aspectsOf } from "../aspects-of";
import { calledBy } from "../called";
import { keeperOf, monKind, randomMon, remembering, type Mon } from "../sheets";
import { apply } from "./apply";
import { choices } from "./choices";
import { describe } from "./describe";
import {
  canGoOn,
  declare,
  declareDecision,
  endRound,
  HOLDS_BACK,
  incomingFor,
  judgementsNow,
  openRound,
  revealIfAllIn,
  undeclared,
  waitingOn,
} from "./rounds";
import { JUDGEMENT, suggest } from "./suggest";
import {
  commands,
  layout,
  type Contest,
  type Declaration,
  type RingView,
  type State,
  type Turn,
} from "./types";

function view(state: State, viewer: Viewer): RingView {
  const { hits, declared, judgements } = state.board;
  const fighting = state.phase === "fight";
  const now = judgementsNow(state);
  const figures = state.combatants
    .filter(({ gone }) => !gone)
    .map((mon) => ({
      id: mon.id,
      name: mon.name,
      side: mon.side,
      seat: mon.seat,
      aspects: mon.aspects,
      endurance: mon.endurance,
      hits: mon.hits,
      ...(mon.keeper && { keeper: mon.keeper }),
      out: !canGoOn(mon),
      incoming: fighting ? incomingFor(state, mon.id) : 0,
      hasDeclared: mon.id in (declared ?? state.sealed),
      declaration: declared ? (declared[mon.id] ?? null) : ownSealed<Declaration>(state, mon.id, viewer),
      judged: now.some(({ who }) => who.includes(mon.id)),
    }));
  return { hits, judging: fighting && declared !== null, figures, judgements };
}

/** aspects.hits: hits clear after the contest, so only the memory of it is written. */
function settle(state: State, step: Turn): void {
  const { winner } = must(state.result);
  for (const { sheetId, side } of lasting(state)) {
    const sheet = asKind(monKind, step.world.sheet(sheetId));
    if (!sheet) continue;
    const text = `${winner === null ? "Drew" : winner === side ? "Won" : "Lost"} “${state.title}”.`;
    step.effect(changeData(sheet, remembering(sheet.data, step.world.now, text), text));
  }
}

function spoils(state: State): Spoil[] {
  const { winner } = must(state.result);
  return lasting(state).flatMap(({ id: who, side, hits }): Spoil[] => {
    const memory = winner === null ? "A draw" : winner === side ? "A win" : "A loss";
    const remembered: Spoil = {
      who,
      tone: winner === side ? "gain" : "plain",
      text: `${memory} in its history`,
    };
    return hits > 0
      ? [remembered, { who, tone: "plain", text: `${plural(hits, "hit")} cleared` }]
      : [remembered];
  });
}

export const contest = defineBattle<Contest>({
  label: "Contest",
  version: 1,
  sheetKinds: [monKind.id],
  commands,
  ids: { state: ["combatants.keeper"] },
  enlist(state, base, sheet, _placement, step) {
    const data = sheet.data as Mon;
    const keeper = keeperOf(sheet, step.world);
    const called = calledBy(data, keeper);
    // One that comes back has its name already.
    const name = base.name.startsWith(called) ? base.name : freeName(state, called, false);
    return {
      ...base,
      ...(keeper && { name, keeper: keeper.id }),
      aspects: aspectsOf(data),
      endurance: data.endurance,
      hits: 0,
    };
  },
  begin: openRound,
  left: (state, _mon, step) => revealIfAllIn(state, step),
  canFight: canGoOn,
  waitingOn,
  apply,
  skip(state, decision, step) {
    if (state.board.declared) return endRound(state, step);
    const late = undeclared(state).find(({ id }) => declareDecision(state.round, id) === decision.id);
    declare(state, must(late), HOLDS_BACK, step);
  },
  view,
  // aspects.declare: all act at once, so there is no turn order.
  order: () => [],
  choices,
  describe,
  board: {
    layout,
    placement: z.object({}),
    createBoard: ({ hits }) => ({ hits, declared: null, judgements: [] }),
    quickLayout: () => ({ hits: true }),
    quickPlacement: () => ({}),
  },
  settling: {
    settlement: (state) => [
      `${state.board.hits ? "All hits clear. " : ""}The contest goes into each mon's history.`,
    ],
    spoils,
    settle: (state, _answers, step) => settle(state, step),
  },
  comeback: {
    bar: (mon) =>
      canGoOn({ ...mon, gone: false })
        ? undefined
        : refuse("aspects.hits", `${mon.name} is out of this contest.`),
    carryOver(mon, earlier) {
      mon.hits = earlier.hits;
    },
  },
  orders: {
    actorOf: ({ round, combatants }, decision) =>
      combatants.find(({ id }) => declareDecision(round, id) === decision.id)?.id,
    healthOf({ board }, id) {
      const { hits, endurance } = must(board.figures.find((each) => each.id === id));
      return board.hits ? (endurance - hits) / endurance : null;
    },
  },
  computer: { suggest, judgement: JUDGEMENT, harm: ({ hits }) => hits },
  simulation: {
    randomTeam: (dice) =>
      Array.from({ length: 1 + dice.below(2) }, () => ({
        kind: monKind.id,
        data: { ...randomMon(dice, []), endurance: 2 + dice.below(4) },
      })),
    leftOut: () => ["Aspects and traits, which only a GM can weigh"],
  },
});

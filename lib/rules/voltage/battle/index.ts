import { defineBattle } from "../../core/battle/define";
import type { Combatant } from "../../core/battle/types";
import { pickOne } from "../../core/dice";
import { idsIn } from "../../core/ids";
import { copy, must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import { sum } from "../../core/words";
import { randomFighter } from "../sheets/pokemon";
import { currentStats, POKEMON } from "../sheets/pokemon-data";
import { applyCommand, skip } from "./apply";
import { choices } from "./choices";
import { describe } from "./events";
import { hasMet, scramble, sidesOf } from "./knowledge";
import { checkLayout, RESERVE, terrainOf, type Placement } from "./layout";
import { layoutSchema, placementSchema } from "./layout-schema";
import { placeField } from "./override-choices";
import { isUp, NO_CONDITIONS, standDown } from "./positions";
import { GYM, PRESETS, WILDS } from "./presets";
import { ended, overwrites, settle, settleFields, settlement, spoils } from "./settle";
import { suggest } from "./suggest";
import { ACTIVE_LIMIT, canFight, carryOn, vacate, waitingOn } from "./turns";
import { commands, type Fighter, type State, type VoltageBattle } from "./types";
import { turnOrder, viewBoard } from "./view";

function enlist(state: State, base: Combatant, sheet: Sheet, { arena }: Placement): Fighter | Refusal {
  const data = copy(must(asKind(POKEMON, sheet)).data);
  const { species, level, loyalty, types, weak, resist, moves } = data;
  if (arena !== RESERVE && !state.board.fields.some((field) => field.arenas.some(({ id }) => id === arena))) {
    return refuse("voltage.board", `Place ${data.name} in an Arena of this board, or in reserve.`);
  }
  const stats = state.practice || base.copy ? { ...data.stats } : currentStats(data);
  if (stats.hp === 0)
    return refuse("voltage.faint", `${data.name} has fainted, and needs Downtime or a rest first.`);
  // Spelt out: an object made by spreading `base` is slow at every later step.
  return {
    id: base.id,
    sheetId: base.sheetId,
    name: base.name,
    side: base.side,
    seat: base.seat,
    copy: base.copy,
    tiebreak: base.tiebreak,
    gone: base.gone,
    ...NO_CONDITIONS,
    species,
    level,
    loyalty,
    types,
    weak,
    resist,
    moves,
    stats,
    max: data.stats,
    arena: arena === RESERVE ? null : arena,
    tookPart: arena !== RESERVE,
    active: moves.length <= ACTIVE_LIMIT ? moves.map((_, index) => index) : [],
    used: [],
    lastMove: null,
    learned: {},
    hitBy: [],
    hitWith: [],
  };
}

/** All but its conditions, which ended when it left. */
function carryOver(fighter: Fighter, earlier: Fighter): void {
  const { stats, max, moves, active, used, lastMove, learned, hitBy, hitWith } = copy(earlier);
  Object.assign(fighter, { stats, max, moves, active, used, lastMove, learned, hitBy, hitWith });
  fighter.tookPart ||= earlier.tookPart;
}

export const battle = defineBattle<VoltageBattle>({
  version: 1,
  ids: { state: idsIn<State>("board.key"), command: idsIn<VoltageBattle["command"]>("wager") },
  sheetKinds: [POKEMON.id],
  commands,
  enlist,
  vetLineUp({ sides, combatants }) {
    const empty = sides.find(({ id }) => !combatants.some((fighter) => fighter.side === id && isUp(fighter)));
    return (
      empty && refuse("voltage.faint", `“${empty.name}” has only reserves. Place one of them on the board.`)
    );
  },
  begin(state, step) {
    for (const fighter of state.combatants) if (fighter.gone) standDown(state, fighter);
    carryOn(state, step);
  },
  joined: (state, _fighter, step) => carryOn(state, step),
  left(state, _fighter, step) {
    // Several may go at once, and the next turn must find none of them on the board.
    for (const fighter of state.combatants.filter(({ gone }) => gone)) {
      if (isUp(fighter)) vacate(state, fighter);
      fighter.arena = null;
    }
    carryOn(state, step);
  },
  canFight,
  waitingOn,
  apply: (state, _actor, command, step) => applyCommand(state, command, step),
  skip: (state, _decision, step) => skip(state, step),
  ended,
  view: viewBoard,
  isKnown: (fighter, state, viewer) => fighter.tookPart || hasMet(fighter, sidesOf(state, viewer)),
  order: turnOrder,
  fieldNames: ({ board }) => board.fields.map(({ name }) => name),
  choices,
  describe,
  board: {
    layout: layoutSchema,
    placement: placementSchema,
    createBoard: (layout, { procedureId }) =>
      checkLayout(layout) ?? {
        key: procedureId,
        slots: [],
        turn: null,
        vacancies: [],
        serial: 0,
        ...terrainOf(layout),
      },
    placementFields: (view) => [placeField(view.board)],
    quickLayout: (wild) => (wild ? WILDS : GYM).layout,
    quickPlacement: (side) => ({ arena: side % 2 === 0 ? "f1a1" : "f1a3" }),
    reserve: { arena: RESERVE },
    randomLayout(dice) {
      const { layout } = pickOne(dice, PRESETS);
      const arenas = terrainOf(layout).fields.flatMap((field) => field.arenas);
      return { layout, place: (_side, index) => ({ arena: index < 2 ? pickOne(dice, arenas).id : RESERVE }) };
    },
  },
  // voltage.priority: a reserve can ready its Move during any turn before it enters.
  preparing: {
    prompt: "Get ready, with any Priority Move",
    can: (fighter) => isUp(fighter) && fighter.moves.some(({ style }) => style === "Priority"),
  },
  settling: {
    settlement,
    spoils,
    settleFields,
    settle,
    overwrites,
    onward: () => ({
      advice: "Experience is spent on a Pokémon's sheet, in Downtime. Damage stays until a rest or Downtime.",
    }),
  },
  comeback: {
    bar: ({ name, stats }) =>
      stats.hp === 0 ? refuse("voltage.faint", `${name} has fainted in this battle.`) : undefined,
    carryOver,
  },
  orders: {
    actorOf: ({ board: { turn } }) => (turn && !turn.early ? turn.who : undefined),
    healthOf({ board }, id) {
      const { stats, max } = must(board.pokemon.find((each) => each.id === id));
      return Math.min(1, stats.hp / max.hp);
    },
  },
  computer: {
    suggest,
    judgement:
      "A side that can do its foes no harm at all gives way from round 12, unless it has more of its HP left.",
    harm: ({ stats, max }) => sum(Object.values(max)) - sum(Object.values(stats)),
  },
  simulation: {
    randomTeam: (dice) =>
      Array.from({ length: 1 + dice.below(3) }, () => ({ kind: POKEMON.id, data: randomFighter(dice) })),
    scramble,
  },
});

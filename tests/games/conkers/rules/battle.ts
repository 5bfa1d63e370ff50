import * as z from "zod";
import { defineBattle } from "@/lib/rules/core/battle/define";
import {
  fighterById,
  inTurnOrder,
  standingSides,
  startRound,
  tokenOption,
} from "@/lib/rules/core/battle/helpers";
import type { Combatant, StateOf, StepOf } from "@/lib/rules/core/battle/types";
import { pick } from "@/lib/rules/core/choice";
import { must } from "@/lib/rules/core/json";
import { asKind } from "@/lib/rules/core/sheet";
import { conkerKind } from "./sheet";

const RULE = "conkers.swing";
const HIT_ON = 4;

const commands = z.object({ type: z.literal("swing"), target: z.string() });

interface Fighter extends Combatant {
  toughness: number;
  /** The last round in which it had its turn. */
  swungIn: number;
}

/** The toughness that each has left, by its id. */
export type Ring = Record<string, number>;

interface Types {
  layout: null;
  placement: null;
  fighter: Fighter;
  board: null;
  view: Ring;
  command: z.infer<typeof commands>;
  event: { type: "swing"; rules: string[]; by: string; at: string; face: number };
}
type State = StateOf<Types>;

const canFight = (fighter: Fighter): boolean => fighter.toughness > 0;

const inOrder = (state: State): Fighter[] =>
  inTurnOrder(
    state.combatants.filter((fighter) => !fighter.gone && canFight(fighter)),
    () => 0,
  );

const swinger = (state: State): Fighter | undefined =>
  inOrder(state).find(({ swungIn }) => swungIn < state.round);

function startRoundIfDue(state: State, step: StepOf<Types>): void {
  if (!swinger(state) && standingSides(state, canFight).length > 1) startRound(state, step, RULE);
}

function endTurn(state: State, step: StepOf<Types>): void {
  must(swinger(state)).swungIn = state.round;
  startRoundIfDue(state, step);
}

export const battle = defineBattle<Types>({
  version: 1,
  sheetKinds: [conkerKind.id],
  commands,
  enlist: (state, base, sheet) => ({
    ...base,
    toughness: must(asKind(conkerKind, sheet)).data.toughness,
    swungIn: state.round,
  }),
  begin: startRoundIfDue,
  left: (state, _fighter, step) => startRoundIfDue(state, step),
  canFight,
  waitingOn(state) {
    const { id, seat, name } = must(swinger(state));
    return [{ id: `swing:${state.round}:${id}`, seat, prompt: `Swing ${name}` }];
  },
  apply(state, _actor, command, step) {
    const target = fighterById(state, command.target);
    const by = must(swinger(state)).name;
    const face = must(step.world.dice.roll(1, 6, `${by}'s swing`)[0]);
    step.emit({ type: "swing", rules: [RULE], by, at: target.name, face });
    if (face >= HIT_ON) target.toughness -= 1;
    endTurn(state, step);
  },
  skip: (state, _decision, step) => endTurn(state, step),
  view: (state) => Object.fromEntries(state.combatants.map(({ id, toughness }) => [id, toughness])),
  order: (state) => inOrder(state).map((fighter) => ({ id: fighter.id, acting: fighter === swinger(state) })),
  choices({ phase, waitingOn: [decision], order, tokens, viewer }) {
    const acting = tokens.find(({ id }) => id === order.find((entry) => entry.acting)?.id);
    if (phase !== "fight" || !decision || !acting || !viewer.seats.includes(acting.seat)) return [];
    const foes = tokens.filter(({ side, out }) => side !== acting.side && !out);
    return [
      {
        command: { type: "swing" },
        seat: acting.seat,
        decision: decision.id,
        label: "Swing",
        group: acting.name,
        fields: () => [pick("target", "At", foes.map(tokenOption))],
      },
    ];
  },
  describe: ({ by, at, face }) => ({
    text: `${by} ${face >= HIT_ON ? "cracks" : "misses"} ${at}.`,
    dice: [{ label: "d6", faces: [face], hitOn: HIT_ON }],
  }),
});

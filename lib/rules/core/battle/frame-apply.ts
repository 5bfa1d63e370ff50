import * as z from "zod";
import type { RawCommand } from "../choice";
import { must } from "../json";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { listOf } from "../words";
import { boardOf } from "./board";
import { spoilsOf } from "./ending";
import { endBattle, fighterById, frameEvent, overrideEvent, standingSides, victory } from "./helpers";
import { enlist } from "./roster";
import type { BattleRules, BattleTypes, StateOf, StepOf } from "./types";

export const frameCommands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), seat: z.string() }),
  z.object({ type: z.literal("begin") }),
  z.object({ type: z.literal("concede"), seat: z.string() }),
  z.looseObject({ type: z.literal("join"), sheet: z.string(), side: z.string(), copies: z.number() }),
  z.object({ type: z.literal("leave"), who: z.string() }),
  z.object({ type: z.literal("skip"), pending: z.string(), reason: z.string() }),
  z.object({ type: z.literal("end"), winner: z.string(), reason: z.string() }),
  z.object({ type: z.literal("abandon"), reason: z.string() }),
  z.looseObject({ type: z.literal("confirm") }),
]);
export type FrameCommand = z.infer<typeof frameCommands>;

const FRAME_TYPES = new Set<string>(frameCommands.options.map((option) => option.shape.type.value));

export function isFrameCommand(command: { type: string }): command is FrameCommand {
  return FRAME_TYPES.has(command.type);
}

export function applyFrame<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  command: FrameCommand,
  step: StepOf<T>,
): Refusal | void {
  const seatName = (id: string): string => must(state.seats.find((seat) => seat.id === id)).name;
  switch (command.type) {
    case "ready":
      state.ready.push(command.seat);
      return step.emit(frameEvent(`${seatName(command.seat)} is ready.`));
    case "begin":
      return begin(rules, state, step);
    case "concede":
      step.emit(frameEvent(`${seatName(command.seat)} concedes.`, "table.sides"));
      return dismiss(
        rules,
        state,
        state.combatants.filter((fighter) => fighter.seat === command.seat && !fighter.gone),
        step,
      );
    case "join":
      return join(rules, state, command, step);
    case "leave": {
      const fighter = fighterById(state, command.who);
      step.emit(
        frameEvent(`The GM takes ${publicName(rules, state, fighter)} out of the battle.`, "table.sides"),
      );
      return dismiss(rules, state, [fighter], step);
    }
    case "skip": {
      const decision = must(rules.waitingOn(state).find(({ id }) => id === command.pending));
      step.emit(overrideEvent(`“${decision.prompt}” is skipped`, command.reason));
      return rules.skip(state, decision, step);
    }
    case "end":
      step.emit(overrideEvent("the GM ends the battle", command.reason));
      return endBattle(
        state,
        victory(state, command.winner === "none" ? null : command.winner),
        step,
        "table.sides",
      );
    case "abandon":
      step.emit(overrideEvent("the battle is called off", command.reason));
      Object.assign(state, { phase: "closed", sealed: {}, result: { winner: null, text: "Called off" } });
      state.spoils = [];
      return;
    case "confirm":
      state.phase = "closed";
      // Kept, since working it out again would read a campaign that the result has changed.
      state.spoils = spoilsOf(rules, state, step.world, command as RawCommand);
      step.emit(frameEvent("The result is confirmed.", "table.sides"));
      return state.practice ? undefined : rules.settling?.settle(state, command as RawCommand, step);
  }
}

export function begin<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  step: StepOf<T>,
): void {
  state.phase = "fight";
  step.emit(frameEvent(`The ${(rules.label ?? "battle").toLowerCase()} begins.`, "table.ties"));
  rules.begin(state, step);
}

/** The ids of the sides that can still fight. */
export function sidesLeft<T extends BattleTypes>(rules: BattleRules<T>, state: StateOf<T>): string[] {
  return standingSides(state, (fighter) => rules.canFight(fighter, state));
}

function publicName<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  fighter: T["fighter"],
): string {
  return rules.isKnown?.(fighter, state, { seats: [], gm: false }) === false ? "a reserve" : fighter.name;
}

/** All are marked first, so that the turn never passes to one who is about to leave too. */
function dismiss<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  fighters: T["fighter"][],
  step: StepOf<T>,
): void {
  for (const fighter of fighters) fighter.gone = true;
  if (state.phase === "fight") for (const fighter of fighters) rules.left(state, fighter, step);
}

function join<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  { type, sheet, side, copies, ...answers }: Extract<FrameCommand, { type: "join" }>,
  step: StepOf<T>,
): Refusal | void {
  const sideIndex = state.sides.findIndex(({ id }) => id === side);
  const board = boardOf(rules);
  const placement = board.placement.safeParse(
    board.placementFields ? answers : board.quickPlacement(sideIndex),
  );
  if (!placement.success) return refuse("table.sides", "Say where the new combatant starts.");
  const added: T["fighter"][] = [];
  for (let made = 0; made < copies; made++) {
    const entry = { sheetId: sheet, side, placement: placement.data, several: copies > 1 };
    const fighter = enlist(rules, state, entry, step);
    if (isRefusal(fighter)) return fighter;
    added.push(fighter);
  }
  const names = listOf(added.map((fighter) => publicName(rules, state, fighter)));
  step.emit(frameEvent(`The GM adds ${names} to ${state.sides[sideIndex]?.name}.`, "table.sides"));
  if (state.phase === "over") {
    if (!rules.resume || sidesLeft(rules, state).length < 2) {
      return refuse("table.sides", "To go on with this battle, add a foe of those who are still standing.");
    }
    Object.assign(state, { phase: "fight", result: null });
    return rules.resume(state, step);
  }
  if (state.phase === "fight") for (const fighter of added) rules.joined?.(state, fighter, step);
}

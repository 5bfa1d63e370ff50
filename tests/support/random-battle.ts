import { expect } from "vitest";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { pending } from "@/lib/rules/core/procedure";
import { runCommand, runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions, randomLineUp } from "@/lib/rules/play/line-up";
import { decide, viewerFor } from "@/lib/rules/play/playout";
import { fillAtRandom } from "@/lib/rules/play/random";

const STEPS = 70;
const ENDINGS = ["end", "abandon"];

export const viewersOf = (state) => [
  { seats: [], gm: true },
  { seats: [], gm: false },
  ...state.seats.flatMap(({ id }) => [
    { seats: [id], gm: false },
    { seats: [id], gm: false, blind: true },
  ]),
];

/** Plays a seeded battle with random house rules and now and then an override, and yields every step. */
export function* steps(game, seed) {
  const dice = seededDice(seed);
  // The list of species has no part in a battle.
  const picks = game.options.filter((spec) => spec.kind === "pick" && spec.id !== "dex");
  const chosen = Object.fromEntries(picks.map((spec) => [spec.id, pickOne(dice, spec.values).value]));
  const lineUp = randomLineUp(game, dice, { options: defaultOptions(game, chosen), sides: seed % 4 ? 2 : 3 });
  const npc = { ...lineUp.sheets[0], id: "npc", ownerId: null };
  const world = bareWorld(dice, lineUp.options, [...lineUp.sheets, npc]);
  const { battle } = game;
  const fill = (choice) => fillAtRandom(choice, dice, { sheet: "npc", copies: 1 });
  let { state } = runStart(battle, { ...lineUp.setup, practice: seed % 2 === 0 }, world);
  for (let count = 0; count < STEPS && state.phase !== "closed"; count++) {
    const decision = pickOne(dice, pending(battle.status(state)));
    let viewer = viewerFor(decision);
    let { command } = decide(battle, state, decision, seed % 3 ? "random" : "computer", world);
    if (dice.below(5) === 0 && state.phase !== "over") {
      const other = pickOne(dice, viewersOf(state));
      const extras = battle
        .choices(battle.view(state, other, world))
        .filter((choice) => !choice.disabled && !ENDINGS.includes(choice.command.type))
        .filter((choice) => choice.command.type !== "concede" || dice.below(6) === 0);
      if (extras.length > 0) [viewer, command] = [other, fill(pickOne(dice, extras))];
    }
    const before = JSON.stringify(state);
    const outcome = runCommand(battle, state, viewer, command, world);
    expect(outcome, JSON.stringify(command)).not.toHaveProperty("refused");
    expect(JSON.stringify(state), "a step changed the state that it was given").toBe(before);
    yield { battle, world, dice, fill, viewer, command, before: state, ...outcome };
    state = outcome.state;
  }
}

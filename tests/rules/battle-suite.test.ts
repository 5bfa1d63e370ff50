import { describe, expect, it } from "vitest";
import { spellOut } from "@/lib/rules/core/choice";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { copy } from "@/lib/rules/core/json";
import { pending, withoutSealed } from "@/lib/rules/core/procedure";
import { isRefusal } from "@/lib/rules/core/refusal";
import { TABLE_CHAPTER } from "@/lib/rules/core/rulebook";
import { runChoice, runCommand, runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { decide, playOut, viewerFor } from "@/lib/rules/play/playout";
import { EVERY_GAME } from "../support/games";
import { steps, viewersOf } from "../support/random-battle";

const SEEDS = Array.from({ length: Number(process.env.SUITE_SEEDS ?? 10) }, (_, index) => index + 1);

const seenBy = ({ battle, world }, state, viewer) => {
  const view = battle.view(state, viewer, world);
  return JSON.stringify([view, battle.choices(view).map(spellOut)]);
};

function expectNotStuck({ battle, world }, state) {
  if (state.phase === "closed") return;
  const decisions = pending(battle.status(state));
  expect(decisions.length).toBeGreaterThan(0);
  expect(new Set(decisions.map(({ id }) => id)).size).toBe(decisions.length);
  for (const decision of decisions) {
    const choices = battle.choices(battle.view(state, viewerFor(decision), world));
    const answers = choices.filter((each) => each.decision === decision.id && !each.disabled && !each.aside);
    expect(answers.length, decision.prompt).toBeGreaterThan(0);
  }
}

describe.each(EVERY_GAME)("every $name battle", (game) => {
  const ruleIds = [...game.chapters, TABLE_CHAPTER].flatMap((chapter) =>
    chapter.rules.map((rule) => rule.id),
  );
  const everyStep = (check) => () => {
    for (const seed of SEEDS) for (const step of steps(game, seed)) check(step);
  };

  it(
    "accepts each choice that it offers, and refuses each disabled one with its reason",
    everyStep(({ battle, state, world, dice, fill }) => {
      const decision = pending(battle.status(state))[0];
      const viewer = decision && dice.below(2) ? viewerFor(decision) : pickOne(dice, viewersOf(state));
      const choices = battle.choices(battle.view(state, viewer, world));
      expect(new Set(choices.map((choice) => JSON.stringify(choice.command))).size).toBe(choices.length);
      for (const choice of choices) {
        expect(choice.seat === null ? viewer.gm : viewer.seats.includes(choice.seat), choice.label).toBe(
          true,
        );
        if (choice.command.type === "join" && state.phase === "over") continue;
        const outcome = runCommand(
          battle,
          state,
          viewer,
          choice.disabled ? choice.command : fill(choice),
          world,
        );
        expect(isRefusal(outcome) ? outcome : undefined, choice.label).toEqual(choice.disabled);
        if (choice.disabled?.rule) expect(ruleIds).toContain(choice.disabled.rule);
      }
    }),
  );

  it("plays the same in place as when it is saved and loaded at every step", () => {
    for (const seed of SEEDS) {
      const { setup, sheets, options } = randomLineUp(game, seededDice(seed));
      const untouched = JSON.stringify([setup, sheets]);
      const played = playOut(
        game.battle,
        setup,
        bareWorld(seededDice(seed), options, sheets),
        () => "random",
      );
      const world = bareWorld(seededDice(seed), options, sheets);
      let { state } = runStart(game.battle, setup, world);
      for (let count = 0; count < played.decisions; count++) {
        const { choice, command } = decide(
          game.battle,
          state,
          pending(game.battle.status(state))[0],
          "random",
          world,
        );
        ({ state } = runChoice(game.battle, JSON.parse(JSON.stringify(state)), choice, command, world));
      }
      expect(played.state).toEqual(state);
      expect(JSON.stringify([setup, sheets])).toBe(untouched);
    }
  });

  it(
    "is never stuck, nor after an undo has dropped the sealed choices",
    everyStep((step) => {
      expectNotStuck(step, step.state);
      expectNotStuck(step, withoutSealed(step.state));
    }),
  );

  it(
    "survives JSON, and words each event with rules that exist",
    everyStep(({ battle, state, events }) => {
      expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
      for (const event of JSON.parse(JSON.stringify(events))) {
        expect(JSON.stringify(battle.describe(event))).not.toMatch(/undefined|NaN|\[object/);
        expect(ruleIds).toEqual(expect.arrayContaining(event.rules));
      }
    }),
  );

  it(
    "table.sealed: a step with no events shows others nothing",
    everyStep((step) => {
      if (step.events.length > 0) return;
      expect(withoutSealed(step.state)).toEqual(withoutSealed(step.before));
      const spectator = { seats: [], gm: false };
      expect(seenBy(step, step.state, spectator)).toBe(seenBy(step, step.before, spectator));
    }),
  );

  it(
    "shows the same view and choices whatever the secrets that the viewer lacks",
    everyStep((step) => {
      const viewer = pickOne(step.dice, viewersOf(step.state));
      const other = copy(step.state);
      for (const entry of Object.values(other.sealed)) {
        if (viewer.blind || !viewer.seats.includes(entry.seat)) entry.value = "another choice";
      }
      step.battle.rules.simulation?.scramble?.(other, viewer, step.dice);
      expect(seenBy(step, other, viewer)).toBe(seenBy(step, step.state, viewer));
    }),
  );
});

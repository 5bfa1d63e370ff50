import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { matchChoice } from "@/lib/rules/core/legality";
import { pending } from "@/lib/rules/core/procedure";
import { runChoice, runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { forecastChoices } from "@/lib/rules/core/battle/forecast";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { decide } from "@/lib/rules/play/playout";
import { fillAtRandom } from "@/lib/rules/play/random";
import { playQueuedCommands } from "@/lib/server/host/scheduler";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { queueCommand, readForecast } from "@/lib/server/verbs/procedures/queue";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { EVERY_GAME } from "../support/games";
import { noticesOf } from "../support/inbox";
import { commandFor, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

/** The player has passed, and has queued Tackle while the GM thinks. */
function queued() {
  const hall = openHall();
  const duel = voltageDuel(hall);
  const { campaign, gm, player, battle: procedureId, seat } = duel;
  const play = (user, label, answers) =>
    ok(sendCommand(user, commandFor(campaign.look(user, procedureId), label, answers)));
  const { step } = play(player, "End turn");
  const [stream, before] = [hall.listen(gm), campaign.look(gm, procedureId, seat)];
  const { command } = commandFor(ok(readForecast(player, { procedureId, seat })), "Tackle");
  ok(queueCommand(player, { procedureId, seat, command }));
  expect([stream.messages, campaign.look(gm, procedureId, seat)]).toEqual([[], before]);
  return { ...duel, play, step, mine: () => campaign.look(player, procedureId) };
}

describe("a queued action", () => {
  it("is secret, and is played when the turn comes", () => {
    const { gm, play, mine } = queued();
    playQueuedCommands();
    expect(mine().queues[0].label).toBe("Tackle");
    play(gm, "End turn");
    playQueuedCommands();
    expect(mine().log.at(-1)).toMatchObject({
      by: "Player",
      lines: expect.arrayContaining([
        expect.objectContaining({ text: expect.stringContaining("uses Tackle") }),
      ]),
    });
    expect(mine().queues[0].label).toBeNull();
  });

  it("isn't played if it is no longer legal, and its player is told", () => {
    const { campaign, gm, player, battle, wild, play, mine } = queued();
    play(gm, "Add a combatant", { sheet: wild, side: "s2", copies: 1 });
    ok(campaign.send(gm, battle, { type: "leave", who: "c2" }));
    while (!mine().waiting[0].mine) play(gm, "End turn");
    playQueuedCommands();
    expect(ok(readInbox(player, {})).notices[0].text).toMatch(/queued “Tackle” .* wasn't played/);
    expect(mine().waiting).toMatchObject([{ mine: true }]);
  });

  it("is dropped by an undo, and its player is told", () => {
    const { gm, player, battle: procedureId, step, mine } = queued();
    ok(undoSteps(gm, { procedureId, from: step }));
    expect(mine().queues[0].label).toBeNull();
    expect(noticesOf(player, /queued/)).toEqual([expect.stringMatching(/“Tackle” .* undid 1 step/)]);
  });

  it.each(EVERY_GAME)("can be chosen in $name by a seat that is waiting", (game) => {
    const dice = seededDice(2);
    const { setup, sheets, options } = randomLineUp(game, dice);
    const world = bareWorld(dice, options, sheets);
    let { state } = runStart(game.battle, setup, world);
    let forecasts = 0;
    for (let step = 0; step < 25 && state.phase !== "over"; step++) {
      const decisions = pending(game.battle.status(state));
      const idle = state.seats.find((seat) => !decisions.some((decision) => decision.seat === seat.id));
      const choices = idle && forecastChoices(game.battle, state, idle.id, world);
      for (const choice of Array.isArray(choices) ? choices.filter((each) => !each.disabled) : []) {
        expect(matchChoice(choices, fillAtRandom(choice, dice))).toBe(choice);
        forecasts += 1;
      }
      const { choice, command } = decide(game.battle, state, decisions[0], "computer", world);
      ({ state } = runChoice(game.battle, state, choice, command, world));
    }
    expect(forecasts).toBeGreaterThan(0);
  });
});

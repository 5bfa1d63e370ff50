import { describe, expect, it } from "vitest";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { askTakeBack, declineTakeBack, undoSteps } from "@/lib/server/verbs/procedures/undo";
import { noticesOf } from "../support/inbox";
import { commandFor, PLAIN_MOVE, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

function duel() {
  const moves = [{ ...PLAIN_MOVE, name: "Ambush", style: "Priority" }];
  const { campaign, gm, player, battle: procedureId } = voltageDuel(openHall(), { moves });
  return {
    ...{ gm, player, procedureId },
    play: (user, label) => ok(sendCommand(user, commandFor(campaign.look(user, procedureId), label))).step,
    undo: (from) => ok(undoSteps(gm, { procedureId, from })),
    readied: () => campaign.look(player, procedureId).view.board.pokemon[0].readied,
    gmSees: () => JSON.stringify(campaign.look(gm, procedureId).view),
    told: () => noticesOf(player, /undo/),
  };
}

describe("table.sealed: a readied Move", () => {
  it("outlasts undos of later steps, and the GM can't tell", () => {
    const [readying, idle] = [true, false].map((readies) => {
      const { player, play, undo, readied, gmSees, told } = duel();
      if (readies) play(player, "Ready Cinder");
      undo(play(player, "End turn"));
      undo(play(player, "End turn"));
      return { readied: readied(), told: told(), gmSees: gmSees().replace(/[\w-]{16,}/g, "id") };
    });
    expect(readying).toEqual({ ...idle, readied: 0, told: [] });
  });

  it("is dropped if it was readied after an undone step, and its player alone is told", () => {
    const { gm, player, play, undo, readied, told } = duel();
    const step = play(player, "End turn");
    play(player, "Ready Cinder");
    undo(step);
    expect([readied(), told()]).toEqual([null, [expect.stringContaining("dropped what you had readied")]]);
    expect(noticesOf(gm, /undo/)).toEqual([]);
  });

  it("is dropped once an undone step has shown it, and its player is told", () => {
    const { gm, player, play, undo, readied, told } = duel();
    play(player, "Ready Cinder");
    play(player, "End turn");
    undo(play(gm, "End turn"));
    expect([readied(), told().length]).toEqual([null, 1]);
  });
});

it("a take-back's answer reaches the player who asked", () => {
  const { gm, player, procedureId, play, undo } = duel();
  const step = play(player, "End turn");
  ok(askTakeBack(player, { procedureId }));
  ok(declineTakeBack(gm, { procedureId }));
  ok(askTakeBack(player, { procedureId }));
  undo(step);
  expect(noticesOf(player, /take-back/)).toEqual([
    "Your take-back in “A duel” was granted.",
    "Your take-back in “A duel” was turned down.",
  ]);
});

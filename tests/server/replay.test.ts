import { expect, it } from "vitest";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { readPastViews, readReplayChapters, readReplayFrame } from "@/lib/server/verbs/procedures/replay";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { commandFor, playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

it("gives each viewer the past as they saw it then, through chat and an undo", () => {
  const { campaign, gm, player, seat, battle: procedureId } = voltageDuel(openHall());
  const viewers = [[player], [gm], [campaign.join("Onlooker", "spectator")], [gm, seat]];
  const looks = [];
  const look = () => looks.push(viewers.map(([user, as]) => campaign.look(user, procedureId, as)));
  look();
  const { step } = ok(sendCommand(player, commandFor(campaign.look(player, procedureId), "Tackle")));
  look();
  ok(sendChat(gm, { procedureId, text: "Not yet" }));
  look();
  ok(undoSteps(gm, { procedureId, from: step }));
  look();
  const steps = looks.map(([seen]) => seen.step);
  for (const [index, [user, as]] of viewers.entries())
    expect(readPastViews(user, { procedureId, as, steps })).toEqual(looks.map((all) => all[index].view));
  expect(looks[0][0].view.board).not.toEqual(looks[0][1].view.board);
  expect(readPastViews(player, { procedureId, as: seat, steps }).code).toBe("forbidden");
});

it.each([[[]], [[0]], [[NaN]], [Array(13).fill(1)]])("refuses the steps %j", (steps) => {
  const { player, battle: procedureId } = voltageDuel(openHall());
  expect(readPastViews(player, { procedureId, steps })).toMatchObject({
    code: "invalid",
    refused: expect.stringMatching(/steps/i),
  });
});

it("replays undone steps and the undo, and jumps only to rounds that stand", () => {
  const campaign = openHall().sample("spheres");
  const { gm, battleId: procedureId } = campaign;
  const now = () => campaign.look(gm, procedureId);
  const playRound = () => {
    for (const { round } = now().view; now().view.round === round;) playSample(campaign, procedureId, 1);
  };
  playRound();
  const undone = now();
  ok(undoSteps(gm, { procedureId, from: undone.step }));
  playRound();
  const frame = (n) => ok(readReplayFrame(gm, { procedureId, frame: n }));
  expect(frame(undone.step - 1).log.at(-1)).toMatchObject({ n: undone.step, struck: true });
  expect(frame(undone.step - 1).view.round).toBe(undone.view.round);
  expect(frame(undone.step).log.at(-1).kind).toBe("undo");
  const chapters = ok(readReplayChapters(gm, { procedureId }));
  expect(chapters).toHaveLength(undone.view.round);
  for (const chapter of chapters) {
    const { view, log } = frame(chapter.frame);
    expect([`Round ${view.round}`, log.at(-1).struck]).toEqual([chapter.title, false]);
  }
});

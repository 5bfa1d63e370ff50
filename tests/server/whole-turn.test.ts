import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "@/lib/server/core/limits";
import { playQueuedCommands } from "@/lib/server/host/scheduler";
import { setAvailability } from "@/lib/server/verbs/campaigns/members";
import { updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { queueCommand, readForecast } from "@/lib/server/verbs/procedures/queue";
import { character, damage, move } from "../rules/portal/fight";
import { LAYOUT } from "../rules/voltage/support";
import { commandFor, PLAIN_MOVE, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

/** In each, the player goes first, and has something left to decide after the action. */
const GAMES = {
  Voltage(hall) {
    const moves = [{ ...PLAIN_MOVE, name: "Hit", style: "Ranged" }];
    const { campaign, player, setup, battle: unused } = voltageDuel(hall, { moves, start: false });
    ok(campaign.send(campaign.gm, unused, { type: "abandon", reason: "Moved" }));
    setup.sides[0].entries[0].placement = { arena: "f1a1" };
    setup.sides[1].entries[0].placement = { arena: "f1a2" };
    return { campaign, player, action: "Hit", battle: campaign.battle({ ...setup, layout: LAYOUT }) };
  },
  Portal(hall) {
    const campaign = hall.campaign("portal");
    const player = campaign.join("Player");
    const sides = [player, null].map((owner, side) => {
      const stats = { health: 30, speed: 20 - side * 10, stamina: 10 };
      const data = character(`Fighter ${side}`, { stats, moves: [move(0, damage(1))] });
      const sheetId = campaign.sheet(owner, "character", data, { reason: "A test" });
      return { name: `Side ${side}`, entries: [{ sheetId, placement: { position: "" } }] };
    });
    return { campaign, player, action: "Sword", battle: campaign.battle({ layout: { things: [] }, sides }) };
  },
};

describe.each(Object.keys(GAMES))("a turn of several steps in %s", (game) => {
  function onTheClock() {
    const hall = openHall();
    const { campaign, player, action, battle } = GAMES[game](hall);
    const { gm, id: campaignId } = campaign;
    ok(updateCampaign(gm, { campaignId, name: "Slow", turnHours: 24, whenLate: "tell" }));
    ok(campaign.send(gm, battle, { type: "begin" }));
    const look = () => campaign.look(player, battle);
    const skip = () =>
      ok(campaign.send(gm, battle, { type: "skip", pending: look().view.waitingOn[0].id, reason: "Next" }));
    return { hall, campaignId, player, action, battle, look, skip };
  }

  it("has one deadline", () => {
    const { hall, player, action, look } = onTheClock();
    const [{ dueAt }] = look().waiting;
    hall.wait(5 * HOUR);
    ok(sendCommand(player, commandFor(look(), action)));
    expect(look().waiting).toMatchObject([{ mine: true, dueAt }]);
  });

  it("ends with a queued action", () => {
    const { player, action, battle: procedureId, look, skip } = onTheClock();
    const [{ seat }] = look().waiting;
    skip();
    const { command } = commandFor(ok(readForecast(player, { procedureId, seat })), action);
    ok(queueCommand(player, { procedureId, seat, command }));
    skip();
    playQueuedCommands();
    expect(look()).toMatchObject({ waiting: [{ mine: false }], view: { round: 2 } });
  });

  it("is played to its end by the computer that stands in", () => {
    const { hall, campaignId, player, look } = onTheClock();
    ok(setAvailability(player, { campaignId, away: false, standInId: null, computerStandsIn: true }));
    hall.wait(DAY);
    expect(look().waiting).toMatchObject([{ mine: false }]);
  });
});

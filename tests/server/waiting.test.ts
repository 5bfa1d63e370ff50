import { describe, expect, it } from "vitest";
import { DAY } from "@/lib/server/core/limits";
import { deleteCampaign, restoreCampaign } from "@/lib/server/verbs/campaigns/bin";
import { removeMember, setAvailability, setRole } from "@/lib/server/verbs/campaigns/members";
import { updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { deleteSheet, reassignSheet } from "@/lib/server/verbs/sheets/manage";
import { returnSheet } from "@/lib/server/verbs/sheets/review";
import { EVERY_GAME } from "../support/games";
import { noticesOf, tasksOf } from "../support/inbox";
import { runningBattle } from "../support/running-battle";
import { ok, openHall } from "../support/server";

const types = (stream) => stream.messages.map(({ type }) => type);

/** Less the Techniques of Portal's random characters, which wait for the GM all along. */
const duties = (gm) => tasksOf(gm).filter(({ key }) => !key.startsWith("translate-"));

describe.each(EVERY_GAME)("in $name", ({ id: game }) => {
  /** A battle that waits for `late`, at least. */
  function waiting() {
    const hall = openHall();
    const { campaign, battleId, players } = runningBattle(hall, game);
    const users = players.map(({ user }) => user);
    const late = users.find((user) => tasksOf(user).length > 0);
    return { hall, campaign, battleId, users, late, gm: campaign.gm, campaignId: campaign.id };
  }

  it.each([
    ["removed", (gm, member) => removeMember(gm, member)],
    ["made a spectator", (gm, member) => setRole(gm, { ...member, role: "spectator" })],
  ])("the turn of a player who was %s is the referee's task", (_how, change) => {
    const { hall, gm, campaignId, battleId, late } = waiting();
    expect(duties(gm)).toEqual([]);
    const other = hall.open(campaignId, gm).join("Co-GM", "cogm");
    const stream = hall.listen(other);
    ok(change(gm, { campaignId, userId: late.id }));
    expect(duties(gm)).toMatchObject([{ key: battleId, text: expect.stringContaining("isn't playing") }]);
    expect(types(stream)).toContain("inbox");
  });

  it("an overdue turn is the referee's task too, until it is played", () => {
    const { hall, campaign, gm, campaignId, battleId, late } = waiting();
    ok(updateCampaign(gm, { campaignId, name: "Slow", turnHours: 24, whenLate: "tell" }));
    hall.wait(DAY);
    expect(duties(gm)).toMatchObject([{ overdue: true, text: expect.stringContaining("is late") }]);
    expect(tasksOf(late)).toMatchObject([{ overdue: true }]);
    expect(campaign.look(gm, battleId).waiting[0].overdue).toBe(true);
    const stream = hall.listen(gm);
    for (const { id } of campaign.look(gm, battleId).view.waitingOn)
      ok(campaign.send(gm, battleId, { type: "skip", pending: id, reason: "Late" }));
    expect(duties(gm).filter(({ overdue }) => overdue)).toEqual([]);
    expect(types(stream)).toContain("inbox");
  });

  it("a stand-in's open battle is handed the waiting turn, and gives it back", () => {
    const { hall, campaign, campaignId, late } = waiting();
    const standIn = campaign.join("Stand-in");
    const stream = hall.listen(standIn);
    const mine = (away) => {
      ok(setAvailability(late, { campaignId, away, standInId: standIn.id, computerStandsIn: false }));
      return stream.messages.findLast(({ type }) => type === "procedure").snapshot.offers.length > 0;
    };
    expect([mine(true), mine(false)]).toEqual([true, false]);
  });

  it("a battle's result reaches each of its players", () => {
    const { campaign, gm, battleId, users } = waiting();
    ok(campaign.send(gm, battleId, { type: "end", winner: "s1", reason: "Dusk" }));
    const { fields } = campaign.look(gm, battleId).offers.find(({ command }) => command.type === "confirm");
    const answers = Object.fromEntries(fields.map(({ name, initial }) => [name, initial]));
    ok(campaign.send(gm, battleId, { ...answers, type: "confirm" }));
    const { title, outcome } = campaign.look(gm, battleId);
    for (const user of users)
      expect(noticesOf(user)).toContainEqual(expect.stringContaining(`${title}: ${outcome}`));
  });
});

describe("open pages", () => {
  it.each([
    ["deleted", (gm, sheetId) => deleteSheet(gm, { sheetId })],
    ["reassigned", (gm, sheetId) => reassignSheet(gm, { sheetId, ownerId: null })],
  ])("stop counting a returned sheet that is %s", (_how, change) => {
    const hall = openHall();
    const campaign = hall.campaign("portal");
    const ana = campaign.join("Ana");
    const sheetId = campaign.submit(ana, "character");
    ok(returnSheet(campaign.gm, { sheetId, comment: "No" }));
    const stream = hall.listen(ana);
    ok(change(campaign.gm, sheetId));
    expect([tasksOf(ana), types(stream)]).toEqual([[], expect.arrayContaining(["inbox"])]);
  });

  it("hear that their campaign is restored", () => {
    const hall = openHall();
    const { id: campaignId, gm, join } = hall.campaign("portal");
    const ana = join("Ana");
    ok(deleteCampaign(gm, { campaignId }));
    const stream = hall.listen(ana);
    ok(restoreCampaign(gm, { campaignId }));
    expect(stream.messages).toContainEqual({ type: "campaign", campaignId });
  });
});

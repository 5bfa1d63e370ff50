import { describe, expect, it } from "vitest";
import { DAY } from "@/lib/server/core/limits";
import { keepHouse } from "@/lib/server/host/housekeeping";
import { deleteCampaign, deletedCampaigns, restoreCampaign } from "@/lib/server/verbs/campaigns/bin";
import { acceptInvite, createInvite } from "@/lib/server/verbs/campaigns/invites";
import { removeMember, setAvailability, setBarred, setRole } from "@/lib/server/verbs/campaigns/members";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readSettings, setHouseRules } from "@/lib/server/verbs/campaigns/settings";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { commandFor, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

describe("members", () => {
  it("hands a campaign over, and always leaves it one GM", () => {
    const campaign = openHall().campaign("voltage");
    const { id: campaignId, gm } = campaign;
    const heir = campaign.join("Heir", "cogm");
    expect(setRole(heir, { campaignId, userId: heir.id, role: "gm" }).refused).toMatch(
      /Only the campaign's GM/,
    );
    expect(removeMember(gm, { campaignId, userId: gm.id }).refused).toMatch(/Hand the campaign/);
    ok(setRole(gm, { campaignId, userId: heir.id, role: "gm" }));
    expect(
      campaign
        .facts()
        .people()
        .map(({ role }) => role),
    ).toEqual(["cogm", "gm"]);
  });

  it("ends a removed member's stream, and sends them nothing more", () => {
    const hall = openHall();
    const { campaign, gm, player, battle } = voltageDuel(hall);
    const before = hall.listen(player);
    ok(removeMember(gm, { campaignId: campaign.id, userId: player.id }));
    const after = hall.listen(player);
    ok(sendChat(gm, { procedureId: battle, text: "Behind their back" }));
    expect([before.open, after.messages, ok(readInbox(player, {})).tasks]).toEqual([false, [], []]);
  });

  it("keeps a barred member out by every link, until the bar is lifted", () => {
    const campaign = openHall().campaign("voltage");
    const { id: campaignId, gm } = campaign;
    const [ana, ben] = ["Ana", "Ben"].map((name) => campaign.join(name));
    const link = (role) => ok(createInvite(gm, { campaignId, role }));
    const former = (user) => ok(readSettings(user, { campaignId })).former;
    ok(removeMember(gm, { campaignId, userId: ana.id, bar: true }));
    for (const role of ["player", "spectator", "cogm"])
      expect(acceptInvite(ana, link(role))).toMatchObject({ code: "forbidden" });
    expect([former(gm), former(ben)]).toEqual([[{ id: ana.id, name: "Ana", barred: true }], []]);
    ok(setBarred(gm, { campaignId, userId: ana.id, barred: false }));
    ok(acceptInvite(ana, link("player")));
    expect(former(gm)).toEqual([]);
  });

  it("bars someone who left by themselves, and nobody who is still in", () => {
    const campaign = openHall().campaign("voltage");
    const { id: campaignId, gm } = campaign;
    const ana = campaign.join("Ana");
    const bar = () => setBarred(gm, { campaignId, userId: ana.id, barred: true });
    expect(bar()).toMatchObject({ code: "notFound" });
    ok(removeMember(ana, { campaignId, userId: ana.id }));
    ok(bar());
    const link = ok(createInvite(gm, { campaignId, role: "player" }));
    expect(acceptInvite(ana, link).refused).toMatch(/barred/);
  });

  it("lets a co-GM's link work once", () => {
    const hall = openHall();
    const campaign = hall.campaign("voltage");
    const { token } = ok(createInvite(campaign.gm, { campaignId: campaign.id, role: "cogm" }));
    ok(acceptInvite(hall.user("First"), { token }));
    expect(acceptInvite(hall.user("Second"), { token }).refused).toMatch(/revoked/);
  });

  it("lets a stand-in play the seat while its player is away, and no longer", () => {
    const { campaign, player, battle } = voltageDuel(openHall());
    const friend = campaign.join("Friend");
    const set = (away) =>
      ok(
        setAvailability(player, {
          campaignId: campaign.id,
          away,
          standInId: friend.id,
          computerStandsIn: false,
        }),
      );
    set(true);
    expect(ok(readInbox(friend, {})).tasks).toMatchObject([{ kind: "turn" }]);
    const move = commandFor(campaign.look(friend, battle), "Tackle");
    set(false);
    expect(sendCommand(friend, move)).toHaveProperty("code", "forbidden");
    set(true);
    ok(sendCommand(friend, move));
  });

  it("refuses a house rule that isn't one, and names it", () => {
    const { id: campaignId, gm } = openHall().campaign("voltage");
    expect(setHouseRules(gm, { campaignId, options: { stab: "double" } })).toMatchObject({
      rule: "voltage.stab",
    });
  });

  it("keeps a deleted campaign for 30 days, and then clears it out", async () => {
    const hall = openHall();
    const { campaign, gm } = voltageDuel(hall);
    const input = { campaignId: campaign.id };
    ok(deleteCampaign(gm, input));
    expect(readCampaign(gm, input)).toHaveProperty("code", "notFound");
    hall.wait(29 * DAY);
    await keepHouse();
    ok(restoreCampaign(gm, input));
    expect(campaign.facts().sheets()).toHaveLength(3);
    ok(deleteCampaign(gm, input));
    hall.wait(31 * DAY);
    await keepHouse();
    expect(deletedCampaigns(gm, {})).toEqual([]);
    expect(restoreCampaign(gm, input)).toHaveProperty("code", "notFound");
  });
});

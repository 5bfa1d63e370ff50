import { describe, expect, it } from "vitest";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { offerGift } from "@/lib/server/verbs/sheets/give";
import { setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { noticesOf, tasksOf } from "../support/inbox";
import { ok } from "../support/server";
import { party as aspectsParty } from "./aspects/party";
import { openLeague } from "./spheres/league";
import { party as voltageParty } from "./voltage/party";

describe("what is about a sheet that leaves play", () => {
  it("closes: a catch vote, when the party moves on", () => {
    const { campaign, gm, players, keepers, meet, meeting, act } = aspectsParty();
    const [vote] = act(players[0], "proposeCatch", { sheetId: meet(), keeperId: keepers[0] }).started;
    act(gm, "endEncounter", { encounterId: meeting().id });
    expect(campaign.look(gm, vote).outcome).toBe("It comes to nothing: Mistle is no longer in play.");
    expect(players.flatMap(tasksOf)).toEqual([]);
  });

  it("closes: a gift, and its giver is told", () => {
    const { gm, ana, wick, otto } = voltageParty();
    ok(offerGift(ana, { sheetId: wick, item: null, toId: otto }));
    ok(setSheetRetired(gm, { sheetId: otto, retired: true }));
    expect(tasksOf(gm)).toEqual([]);
    expect(noticesOf(ana, /Gift/)).toEqual([expect.stringContaining("Otto is no longer in play")]);
  });

  it("closes: a Tamer's request to join another, who starts over instead", () => {
    const league = openLeague();
    const [guest, host] = ["Guest", "Host"].map((name) => league.member(name, "tamer"));
    league.follower(host, "Wick", [2, 0, 0, 0]);
    ok(league.deed(guest, "askToJoin", { guestId: guest.character, hostId: host.character }));
    expect(tasksOf(host)).toHaveLength(1);
    ok(league.deed(guest, "startOver", { sheetId: guest.character }));
    expect(tasksOf(host)).toEqual([]);
  });
});

describe("a player who has left", () => {
  it("aspects.catch: gets no mon by a vote that was open", () => {
    const { campaign, gm, players, keepers, meet, act, vote, mon } = aspectsParty({ size: 3 });
    const sheetId = meet();
    const [id] = act(players[0], "proposeCatch", { sheetId, keeperId: keepers[0] }).started;
    ok(removeMember(gm, { campaignId: campaign.id, userId: players[0].id }));
    for (const voter of [1, 2]) vote(id, voter, true);
    expect(campaign.look(gm, id).outcome).toMatch(/^It comes to nothing.*no longer plays here/);
    expect(mon(sheetId).ownerId).toBeNull();
  });

  it("gets no gift, even one that was already offered", () => {
    const { id: campaignId, gm, ana, ben, wick, otto, send } = voltageParty();
    const { procedureId } = ok(offerGift(ana, { sheetId: wick, item: null, toId: otto }));
    ok(removeMember(gm, { campaignId, userId: ben.id }));
    expect(send(gm, procedureId, { type: "approve" }).refused).toBe("Otto's player no longer plays here.");
  });
});

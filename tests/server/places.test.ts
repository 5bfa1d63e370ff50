import { describe, expect, it } from "vitest";
import {
  acceptInvite,
  createInvite,
  createPlaceLink,
  describeInvite,
  revokeInvite,
} from "@/lib/server/verbs/campaigns/invites";
import { removeMember, setRole } from "@/lib/server/verbs/campaigns/members";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { noticesOf, tasksOf } from "../support/inbox";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";
import { copyCampaign } from "../support/transfer";

/** A sample whose GM fights in it, with Ana and the co-GM Cy, imported by that GM. */
async function imported() {
  const hall = openHall();
  const old = hall.sample("voltage");
  old.join("Ana");
  old.join("Cy", "cogm");
  const { gm } = old;
  const campaignId = await copyCampaign(gm, old.id);
  const settings = () => ok(readSettings(gm, { campaignId }));
  return {
    ...{ hall, gm, campaignId, settings },
    place: (name) => ({ campaignId, userId: settings().people.find((each) => each.name === name).id }),
    links: (name) => settings().invites.flatMap(({ claims, token }) => (claims === name ? token : [])),
  };
}

describe("an unclaimed place", () => {
  it("is marked, and gets a new link once its own is revoked", async () => {
    const { hall, gm, settings, place, links } = await imported();
    const unclaimed = () => settings().people.flatMap(({ name, unclaimed }) => (unclaimed ? name : []));
    expect(unclaimed()).toEqual(["Ana", "Cy"]);
    ok(revokeInvite(gm, { token: links("Ana")[0] }));
    ok(createPlaceLink(gm, place("Ana")));
    const { token } = ok(createPlaceLink(gm, place("Ana")));
    expect(links("Ana")).toEqual([token]);
    ok(acceptInvite(hall.user("Anna"), { token }));
    expect(unclaimed()).toEqual(["Cy"]);
    expect(createPlaceLink(gm, place("Anna")).code).toBe("notFound");
  });

  it("of a co-GM gets its link from the GM alone, and can't be handed the campaign", async () => {
    const { hall, gm, campaignId, place } = await imported();
    const other = hall.open(campaignId, gm).join("Di", "cogm");
    expect(createPlaceLink(other, place("Cy")).code).toBe("forbidden");
    expect(setRole(gm, { ...place("Cy"), role: "gm" }).code).toBe("invalid");
  });

  it("loses its link when it is removed or its role changes", async () => {
    const { gm, place, links } = await imported();
    ok(setRole(gm, { ...place("Ana"), role: "cogm" }));
    ok(removeMember(gm, place("Cy")));
    expect([...links("Ana"), ...links("Cy")]).toEqual([]);
  });

  it("has its turn called to the referee, and is told that a queued action didn't travel", async () => {
    const hall = openHall();
    const { campaign, gm } = voltageDuel(hall);
    const campaignId = await copyCampaign(gm, campaign.id);
    expect(tasksOf(gm).filter((task) => task.campaignId === campaignId)).toMatchObject([
      { text: "Player isn't playing: Choose Cinder's action" },
    ]);
    const heir = hall.user("Heir");
    ok(acceptInvite(heir, ok(readSettings(gm, { campaignId })).invites[0]));
    expect(noticesOf(heir, /queued/)).toEqual([expect.stringContaining("“A duel” has moved here")]);
    expect(tasksOf(gm)).toEqual([]);
  });

  it("is never the referee", async () => {
    const { hall, gm, campaignId } = await imported();
    const campaign = hall.open(campaignId, gm);
    const [battle] = campaign.facts().openProcedures("battle");
    expect(campaign.look(gm, battle.id).referee).toBe(true);
  });
});

describe("an invite that a member opens", () => {
  it("says that they are one already, and as what", () => {
    const hall = openHall();
    const campaign = hall.campaign("portal");
    const { token } = ok(createInvite(campaign.gm, { campaignId: campaign.id, role: "player" }));
    expect(describeInvite(token, campaign.join("Sam", "spectator"))).toMatchObject({
      as: "a player",
      member: { as: "a spectator", path: `/c/${campaign.id}` },
    });
    expect(describeInvite(token, hall.user("New")).member).toBeNull();
  });
});

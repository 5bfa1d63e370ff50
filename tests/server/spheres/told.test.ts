import { describe, expect, it } from "vitest";
import { removeMember, setAvailability } from "@/lib/server/verbs/campaigns/members";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { reverseEntry } from "@/lib/server/verbs/ledger/adjust";
import { setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { noticesOf, tasksOf } from "../../support/inbox";
import { ok } from "../../support/server";
import { DAY, openLeague } from "./league";

const texts = (user) => tasksOf(user).map(({ text }) => text);

/** Hunter has killed Tamer's monster, and the result is still to be confirmed. */
function afterAKill() {
  const league = openLeague();
  const hunter = league.member("Hunter", "hunter", [20, 30, 5, 5]);
  const tamer = league.member("Tamer", "tamer");
  const monster = league.follower(tamer, "Wick", [2, 0, 0, 0]);
  const battle = league.duel(hunter, tamer, { toTheDeath: true }, tamer, { combatants: [monster] });
  league.slug(battle, hunter, tamer);
  return { ...league, hunter, tamer, battle };
}

describe("spheres.absorb", () => {
  it("is its player's task, and the referee is asked afterwards", () => {
    const { gm, hunter, battle, look, do: play } = afterAKill();
    expect([texts(hunter), texts(gm)]).toEqual([["Say whether Hunter absorbs Wick's Sphere"], []]);
    const confirm = look(gm, battle).offers.find(({ command }) => command.type === "confirm");
    expect(confirm.detail).toBe("Without waiting for Hunter");
    play(hunter, battle, "wish");
    expect([texts(hunter), texts(gm)]).toEqual([[], ["Confirm the result"]]);
  });

  it("goes to the referee when it is overdue, and never to the computer", () => {
    const { id: campaignId, hall, gm, hunter } = afterAKill();
    ok(updateCampaign(gm, { campaignId, name: "Slow", turnHours: 24, whenLate: "skip" }));
    ok(setAvailability(hunter, { campaignId, away: false, standInId: null, computerStandsIn: true }));
    hall.wait(DAY);
    expect(texts(gm)).toEqual(["Hunter is late: Say whether Hunter absorbs Wick's Sphere"]);
  });
});

describe("a player is told", () => {
  it("of a battle's pay, and of a monster's death", () => {
    const { gm, hunter, tamer, battle, stored, do: play } = afterAKill();
    play(gm, battle, "confirm", { "absorb:c2": "nobody" });
    expect(stored(hunter)).toBeGreaterThan(0);
    expect(noticesOf(hunter, /Stored/)).toEqual([
      expect.stringContaining(`Hunter: +${stored(hunter)} Stored points.`),
    ]);
    expect(noticesOf(tamer, /died/)).toEqual(["Wick has died."]);
  });

  it("of each change to their claim, without a hidden NPC's name", () => {
    const league = openLeague();
    const { gm, deed } = league;
    const player = league.member("Hunter", "hunter", [40, 0, 0, 0]);
    const sheetId = league.npc(null, "Queen", [10, 0, 0, 0]);
    ok(deed(gm, "removeNpc", { sheetId, claimants: [player.id], reason: "Banished" }));
    ok(deed(gm, "grantFromPool", { to: player.id, amount: 2, reason: "A gift" }));
    ok(deed(gm, "releaseClaim", { personId: player.id, amount: 1, reason: "Unused" }));
    expect(noticesOf(player, /claim/)).toEqual([
      "Your claim on the Pool shrinks by 1 point. Released by a referee: Unused",
      "Your claim on the Pool grows by 2 points. Granted by a referee: A gift",
      "Your claim on the Pool grows by 10 points. An NPC is gone for good",
    ]);
  });

  it("of a reversal of their entry, as the table is unless it is secret", () => {
    const league = openLeague();
    const { gm, id: campaignId } = league;
    const player = league.member("X", "free", undefined, 4);
    const npc = league.npc(null, "Queen", [1, 0, 0, 0]);
    const reverse = (currency, sheetId) => {
      const [{ id: entryId }] = league.facts().entries(currency, `sheet:${sheetId}`);
      ok(reverseEntry(gm, { entryId, reason: "A slip" }));
    };
    reverse("points", player.character);
    reverse("challengePoints", npc);
    const text = "Game Master reversed “X moves in with savings” (4 Stored points). Reason: A slip";
    expect(noticesOf(player, /reversed/)).toEqual([text]);
    expect(ok(readOverview(player, { campaignId })).activity[0].text).toBe(text);
  });

  it("of a challenge that ends with no battle", () => {
    const league = openLeague();
    const [x, y] = [league.member("X"), league.member("Y")];
    league.do(x, league.challenge(x, [y]), "withdraw");
    expect(noticesOf(y, /is over/)).toEqual(["“X against Y” is over. Withdrawn."]);
  });
});

describe("spheres.tournament", () => {
  function drawn() {
    const league = openLeague();
    const entrants = ["X", "Y", "Z"].map((name) => league.member(name));
    for (const each of entrants)
      ok(league.deed(each, "signUp", { characterId: each.character, enter: true }));
    ok(setSheetRetired(league.gm, { sheetId: entrants[2].character, retired: true }));
    ok(league.deed(league.gm, "drawTournament"));
    return { ...league, entrants };
  }

  it("tells an entrant who is left out of the draw why", () => {
    expect(noticesOf(drawn().entrants[2], /tournament/)).toEqual([
      "Z was left out of the tournament's draw. That character is no longer in play.",
    ]);
  });

  it("makes a match its players' task while it isn't being played", () => {
    const { id, gm, entrants, deed, send } = drawn();
    const [x, y] = entrants;
    expect([x, y, gm].map(texts)).toEqual([["Start your match"], ["Start your match"], []]);
    expect(tasksOf(x)[0].href).toBe(`/c/${id}/g/tournament`);
    const [battle] = ok(deed(x, "startMatch", { tournament: "2027-03-01", round: 0, index: 0 })).started;
    expect(texts(y)).toEqual(["Get ready"]);
    ok(send(gm, battle, { type: "abandon", reason: "Rain" }));
    expect(texts(y)).toEqual(["Start your match"]);
  });

  it("makes it the referee's once one of them has left", () => {
    const { id: campaignId, gm, entrants } = drawn();
    ok(removeMember(gm, { campaignId, userId: entrants[1].id }));
    expect([texts(entrants[0]), texts(gm)]).toEqual([[], [expect.stringContaining("walkover")]]);
  });
});

import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { openApiDocument } from "@/lib/server/host/api/openapi";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { setComputerSeats, suggestCommand } from "@/lib/server/verbs/procedures/computer";
import { prepareOdds, startSparring } from "@/lib/server/verbs/procedures/practice";
import { conkerKind } from "../../games/conkers/rules/sheet";
import { scriptedDice } from "../../support/dice";
import "../../support/games";
import { ok, openHall } from "../../support/server";
import { copyCampaign } from "../../support/transfer";

function playground(dice) {
  const hall = openHall({ dice });
  const campaign = hall.campaign("conkers");
  const player = campaign.join("Player");
  const mine = campaign.sheet(player, "conker", { name: "Gloss", toughness: 1 });
  const rival = campaign.sheet(null, "conker", { name: "Knobble", toughness: 1 });
  const side = (name, sheetId) => ({ name, entries: [{ sheetId, placement: null }] });
  const setup = {
    title: "Break",
    practice: false,
    layout: null,
    sides: [side("Us", mine), side("Them", rival)],
  };
  return { hall, campaign, gm: campaign.gm, player, mine, rival, setup };
}

describe("Conkers", () => {
  it("is offered to nobody", () => {
    expect(GAMES.map(({ id }) => id)).not.toContain("conkers");
    expect(JSON.stringify(openApiDocument())).not.toContain("conkers");
  });

  it("conkers.conker: a new one has a name, and a toughness of 4 at most", () => {
    const faults = (data) => conkerKind.check(data, { starting: true }).map(({ field }) => field);
    expect(faults({ name: "Gloss", toughness: 4 })).toEqual([]);
    expect(faults({ name: " ", toughness: 5 })).toEqual(["name", "toughness"]);
  });

  it("conkers.swing: a 3 misses and a 4 cracks, and the result changes no sheet", () => {
    const { campaign, gm, player, setup } = playground(scriptedDice([3, 4]));
    const before = campaign.facts().sheets();
    const battle = campaign.battle(setup);
    ok(campaign.send(gm, battle, { type: "begin" }));
    ok(campaign.send(player, battle, { type: "swing", target: "c2" }));
    ok(campaign.send(gm, battle, { type: "swing", target: "c1" }));
    ok(campaign.send(gm, battle, { type: "confirm" }));
    expect(campaign.look(player, battle).view).toMatchObject({
      phase: "closed",
      board: { c1: 0, c2: 1 },
      result: { winner: "s2" },
    });
    expect(campaign.facts().sheets()).toEqual(before);
  });

  it("conkers.bake: once, for a conker of one's own, and an import remembers by whom", async () => {
    const { hall, campaign, gm, player, mine, rival } = playground();
    expect(campaign.deed(player, "bake", { sheetId: rival }).rule).toBe("conkers.bake");
    ok(campaign.deed(player, "bake", { sheetId: mine }));
    expect(campaign.deed(player, "bake", { sheetId: mine }).refused).toMatch(/baked already/);
    expect(campaign.facts().sheet(mine).data.toughness).toBe(2);
    const copy = hall.open(await copyCampaign(gm, campaign.id), gm);
    expect(copy.page(gm, "oven")).toMatchObject([
      { name: "Gloss", baker: "Player" },
      { name: "Knobble", baker: null },
    ]);
  });

  it("has no computer player, and so no sparring and no odds", () => {
    const { campaign, gm, player, mine, setup } = playground();
    const [campaignId, procedureId] = [campaign.id, campaign.battle(setup)];
    expect(ok(readCampaign(gm, { campaignId })).info.hasComputer).toBe(false);
    for (const result of [
      startSparring(player, { campaignId, sheetIds: [mine], foes: "mirror" }),
      prepareOdds(gm, { campaignId, setup }),
      setComputerSeats(gm, { procedureId, seats: ["s2-gm"] }),
      suggestCommand(gm, { procedureId, seat: "s2-gm" }),
    ])
      expect(result.refused).toBe("Conkers has no computer player.");
  });
});

import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readGamePage } from "@/lib/server/verbs/campaigns/pages";
import { readScene } from "@/lib/server/verbs/journal/read";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { ok, openHall } from "../support/server";

const BORROWERS = GAMES.filter(({ queries }) => queries.some(({ id }) => id === "scouting"));

describe.each(BORROWERS)("table.encounters in $name", (game) => {
  function marsh(rarities) {
    const campaign = openHall().campaign(game.id);
    const { gm } = campaign;
    const player = campaign.join("Player");
    const kind = game.sheetKinds.find((each) => each.fights && each.madeBy !== "rules").id;
    const dwellerId = campaign.sheet(null, kind, { name: "Lurker" });
    ok(campaign.deed(gm, "nameArea", { name: "The marsh" }));
    const areaId = campaign.page(gm, "areas").atlas.areas[0].id;
    for (const rarity of rarities)
      ok(campaign.deed(gm, "stockArea", { areaId, rarity, dwellerId, lives: true }));
    return { campaign, gm, player, areaId, dwellerId };
  }

  it("takes no name that the game already uses", () => {
    for (const list of [game.deeds, game.queries])
      expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
  });

  it("says what a draft area lacks, and is closed to players", () => {
    const { campaign, gm, player, areaId } = marsh(["common"]);
    expect(campaign.deed(gm, "rollEncounter", { areaId })).toEqual({
      code: "rule",
      rule: "table.encounters",
      refused: "The marsh is still a draft: it lists nothing uncommon or rare.",
    });
    expect(campaign.deed(player, "nameArea", { name: "Mine" })).toHaveProperty("code", "forbidden");
    expect(readGamePage(player, { campaignId: campaign.id, page: "areas" })).toHaveProperty(
      "code",
      "notFound",
    );
  });

  it("fault: tells a hidden NPC's name to the GM alone", () => {
    const { campaign, gm, player, areaId, dwellerId } = marsh(["common", "uncommon", "rare"]);
    const campaignId = campaign.id;
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: "Dusk" }));
    ok(campaign.deed(gm, "rollEncounter", { areaId, sceneId }));
    const seenBy = (user) =>
      JSON.stringify(
        [
          readScene(user, { sceneId }),
          readOverview(user, { campaignId }),
          readRollLog(user, { campaignId }),
        ].map(ok),
      );
    expect(seenBy(gm)).toMatch(/Encounter in The marsh: Lurker/);
    expect(seenBy(player)).toMatch(/Encounter in The marsh: something/);
    expect(seenBy(player)).not.toMatch(new RegExp(`Lurker|${dwellerId}`));
  });
});

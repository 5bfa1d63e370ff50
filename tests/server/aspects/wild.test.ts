import { describe, expect, it } from "vitest";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { performDeed } from "@/lib/server/verbs/campaigns/perform-deed";
import { readScene } from "@/lib/server/verbs/journal/read";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { ok } from "../../support/server";
import { party, TRAITS } from "./party";

describe("aspects.area", () => {
  it("is kept as a draft, and says what it lacks when it is rolled on", () => {
    const { campaign, gm, area, species } = party();
    const areaId = area(species("Mistle"), ["common", "uncommon"]);
    expect(campaign.deed(gm, "rollEncounter", { areaId })).toEqual({
      code: "rule",
      rule: "aspects.area",
      refused: "The fen is still a draft: it lists nothing rare.",
    });
  });
});

describe("aspects.encounter", () => {
  it("rolls the rarity, the signs and the trait at once, for the GM alone", () => {
    const { campaign, players, meet, meeting, area } = party();
    meet();
    expect(meeting(players[0])).toMatchObject({
      rarity: "common",
      signs: "in plain sight",
      mon: { wild: true, data: { traits: ["Fussy"] } },
    });
    expect(campaign.deed(players[0], "rollEncounter", { areaId: area("new") })).toHaveProperty(
      "code",
      "forbidden",
    );
  });

  it("lets the table make up an unknown species, and says what it lacks until then", () => {
    const { campaign, gm, players, faces, act, area, meeting, fill, write, agree } = party();
    faces.push(6, 1, 6);
    act(gm, "rollEncounter", { areaId: area("new") });
    const encounterId = meeting().id;
    const rollTrait = () => campaign.deed(gm, "rollFirstTrait", { encounterId });
    act(players[0], "discoverSpecies", { encounterId, name: "Glimmet" });
    expect(campaign.deed(players[1], "discoverSpecies", { encounterId, name: "Other" }).refused).toMatch(
      /named it Glimmet/,
    );
    fill(meeting().species.id, TRAITS.slice(1));
    expect(rollTrait()).toEqual({
      code: "rule",
      rule: "aspects.personality",
      refused: "Glimmet is still a draft: it needs 1 more trait.",
    });
    ok(write(players[1], meeting().species.id, "traits", "Loud"));
    expect(rollTrait().refused).toMatch(/yet to agree/);
    ok(agree(gm, "Glimmet"));
    ok(rollTrait());
    expect(meeting().mon.data).toMatchObject({ name: "Glimmet", traits: ["Loud"] });
    expect(rollTrait().refused).toMatch(/already/);
  });
});

describe("aspects.personality", () => {
  it("fault: sends a player the same, whichever trait is hidden", () => {
    const seen = (face) => {
      const { campaign, gm, players, keepers, faces, act, area, species, meeting } = party();
      const [player, campaignId] = [players[0], campaign.id];
      faces.push(1, 1, face);
      act(gm, "rollEncounter", { areaId: area(species("Mistle")), hideTrait: true });
      const sheetId = meeting().mon.id;
      const [vote] = act(player, "proposeCatch", { sheetId, keeperId: keepers[0] }).started;
      const pages = [
        readSheet(player, { sheetId }),
        readOverview(player, { campaignId }),
        readRollLog(player, { campaignId }),
      ].map(ok);
      return JSON.stringify([pages, campaign.page(player, "explore"), campaign.look(player, vote)]).replace(
        /[0-9a-z]{16}/g,
        "id",
      );
    };
    expect(seen(1)).toBe(seen(5));
  });

  it("is shown once the GM reveals it", () => {
    const { gm, players, meet, meeting, act } = party();
    act(gm, "revealTrait", { sheetId: meet(true) });
    expect(meeting(players[0]).mon.data.traits).toEqual(["Fussy"]);
  });
});

describe("aspects.check", () => {
  it("is told in its scene, and shown to everyone there", () => {
    const { campaign, gm, players, faces, act } = party();
    const { sceneId } = ok(createScene(gm, { campaignId: campaign.id, kind: "scene", title: "The ford" }));
    faces.push(5, 3, 1, 2);
    act(players[0], "check", { who: "Pip", difficulty: 5, degrees: true, sceneId });
    act(players[0], "opposed", { a: "Pip", b: "Fig", middle: 8, sceneId });
    const { posts, panels } = ok(readScene(players[1], { sceneId }));
    expect(JSON.stringify(posts)).toMatch(/Pip tries: Critical success.*Pip against Fig: Pip wins by 5/);
    expect(panels[0].data.roll.verdict).toBe("Pip wins by 5");
  });

  it("tells two mons of one name apart", () => {
    const { campaign, gm, faces, act } = party();
    faces.push(6, 6);
    act(gm, "opposed", { a: "Mistle", b: "Mistle", middle: 7 });
    expect(campaign.page(gm, "explore").roll.verdict).toBe("Mistle B wins by 5");
  });

  it.each([
    ["check", { difficulty: "easy" }],
    ["check", { difficulty: 1 }],
    ["check", { difficulty: 7 }],
    ["opposed", { middle: 11 }],
  ])("refuses a player's %s of %j", (deed, input) => {
    const { campaign, players } = party();
    expect(campaign.deed(players[0], deed, input).refused).not.toMatch(/went wrong/);
  });
});

describe("table.dice", () => {
  const typing = ({ campaign, gm }, deed, input, faces) =>
    performDeed(gm, { campaignId: campaign.id, deed, input, faces });

  it("asks for each real die of a deed, and says that they were typed", () => {
    const table = party({ options: { physicalDice: "on" } });
    const input = { areaId: table.area(table.species("Mistle")) };
    expect(typing(table, "rollEncounter", input, [6, 1]).needs).toEqual({
      count: 1,
      sides: 6,
      purpose: "First trait",
    });
    expect(typing(table, "rollEncounter", input, [6, 1, 7]).refused).toBe("A d6 shows 1 to 6, not 7.");
    ok(typing(table, "rollEncounter", input, [6, 1, 2]));
    expect(table.campaign.page(table.gm, "explore").meetings).toMatchObject([
      { rarity: "rare", mon: { data: { traits: ["Bossy"] } } },
    ]);
    expect(ok(readOverview(table.gm, { campaignId: table.campaign.id })).activity[0].text).toMatch(
      /typed in/,
    );
  });

  it("refuses real dice unless the house rules allow them", () => {
    expect(typing(party(), "check", { difficulty: 4 }, [6]).rule).toBe("table.dice");
  });
});

import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { fillAtRandom } from "@/lib/rules/play/random";
import { GAMES } from "@/lib/rules/registry";
import { readDevice } from "@/lib/server/verbs/table/read";
import { readTablePortrait, readTableScreen } from "@/lib/server/verbs/table/screen";
import { followGm } from "@/lib/server/verbs/table/showing";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { writePost } from "@/lib/server/verbs/journal/write";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { phoneFor, seatAt, tableView } from "../support/guests";
import { runningBattle } from "../support/running-battle";
import { HIDDEN, secretWorld } from "../support/secret-world";
import { ok, openHall } from "../support/server";
import { fighterFor, picture, stockedCampaign } from "../support/world";
import { party } from "./aspects/party";

const withoutIds = (value) =>
  JSON.stringify(value)
    .replace(/[0-9a-z]{16}/g, "id")
    .replace(/table\/[\w-]+\/picture\?v=\w+/g, "picture");

describe("fault: no secret travels to the table", () => {
  it("table.sealed: the screen and the shared device are sent the same whatever a seat declares", () => {
    const [one, other] = ["Hides", "Pounces"].map((action) => {
      const hall = openHall();
      const campaign = hall.campaign("aspects");
      campaign.join = (name) => seatAt(campaign, name);
      const { players, battleId } = runningBattle({ campaign: () => campaign }, "aspects");
      const [code, holders] = [tableView(campaign), [campaign.gm, ...players.map(({ user }) => user)]];
      const streams = holders.map((user) => hall.listen(user, "page"));
      ok(
        campaign.send(players[0].user, battleId, {
          type: "declare",
          who: "c1",
          action,
          intent: "",
          harm: true,
        }),
      );
      const seen = withoutIds([
        ok(readTableScreen(code)),
        holders.map((user) => campaign.look(user, battleId)),
        streams.map(({ messages }) => messages),
      ]);
      // On a phone of its own, the seat reads what it chose.
      expect(withoutIds(campaign.look(phoneFor(campaign, players[0].user.id)(), battleId))).toContain(action);
      return seen;
    });
    expect(other).toEqual(one);
  });

  it("table.sealed: a seat's action in Spheres isn't sent back to a shared device, but can be replaced", () => {
    const [one, other] = [0, 1].map((place) => {
      const campaign = openHall().campaign("spheres");
      campaign.join = (name) => seatAt(campaign, name);
      const { players, battleId } = runningBattle({ campaign: () => campaign }, "spheres");
      const look = () => campaign.look(players[0].user, battleId);
      const { command, fields } = look().offers.filter(({ decision, disabled }) => decision && !disabled)[
        place
      ];
      ok(
        campaign.send(
          players[0].user,
          battleId,
          fillAtRandom({ command, fields: () => fields }, seededDice(1)),
        ),
      );
      expect(look().waiting.some(({ mine }) => mine)).toBe(false);
      expect(look().offers.some(({ decision }) => decision !== null)).toBe(true);
      return withoutIds(look());
    });
    expect(other).toEqual(one);
  });

  it.each(GAMES.map(({ id }) => id))(
    "the screen has a spectator's view of a battle of %s, and no chat",
    (game) => {
      const { campaign, battleId } = runningBattle(openHall(), game);
      const code = tableView(campaign);
      ok(sendChat(campaign.gm, { procedureId: battleId, text: "Between ourselves" }));
      const screen = ok(readTableScreen(code));
      expect(screen.subject.battle.view).toEqual(
        campaign.look(campaign.join("Guest", "spectator"), battleId).view,
      );
      expect(JSON.stringify(screen)).not.toContain("ourselves");
    },
  );

  it("the screen is sent the same wherever the GM goes in a world with other secrets", async () => {
    const seen = [];
    for (const hidden of HIDDEN) {
      const campaign = stockedCampaign(openHall(), "voltage");
      const [ana, bo] = [seatAt(campaign, "Ana"), seatAt(campaign, "Bo")];
      const code = tableView(campaign);
      const sheetId = fighterFor(campaign, "voltage", ana);
      const { pageIds } = await secretWorld(campaign, "voltage", hidden, { ana, bo, sheetId });
      const screens = pageIds.map((id) => {
        ok(followGm(campaign.gm, { campaignId: campaign.id, kind: "page", id }));
        return ok(readTableScreen(code));
      });
      seen.push(withoutIds(screens));
    }
    expect(seen[0]).toContain("The mayor visits");
    expect(seen[1]).toEqual(seen[0]);
  });

  it("a hidden NPC that is met has no name or picture on the screen", async () => {
    const campaign = openHall().campaign("portal");
    const { gm, id: campaignId } = campaign;
    const [code, sheetId] = [tableView(campaign), campaign.sheet(null, "character", { name: "Nightjar" })];
    const unknown = readTablePortrait(code, sheetId);
    ok(await setPortrait(gm, { campaignId, sheetId, file: await picture() }));
    ok(campaign.deed(gm, "nameArea", { name: "The fen" }));
    const areaId = campaign.page(gm, "areas").atlas.areas[0].id;
    for (const rarity of ["common", "uncommon", "rare"])
      ok(campaign.deed(gm, "stockArea", { areaId, rarity, dwellerId: sheetId, lives: true }));
    ok(campaign.deed(gm, "rollEncounter", { areaId }));
    const screen = ok(readTableScreen(code));
    expect(screen.subject.spotlight).toMatchObject({ title: "Something is near", sheetIds: [] });
    expect(JSON.stringify(screen)).not.toContain("Nightjar");
    expect(readTablePortrait(code, sheetId)).toEqual(unknown);
  });

  it("a hidden trait and its die stay off the screen, and so does all that is done in a GM's scene", () => {
    const { campaign, gm, players, meet, act, faces } = party();
    const [code, campaignId] = [tableView(campaign), campaign.id];
    meet(true);
    const sent = () => [ok(readTableScreen(code)), ok(readDevice(players[0], { campaignId }))];
    const before = sent();
    expect(before[0].dice.map(({ roll }) => roll.faces)).toEqual([[1], [6]]);
    expect(JSON.stringify(before)).not.toContain("Fussy");
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: "Plans", gmOnly: true }));
    faces.push(1, 2, 3, 4);
    act(gm, "rollEncounter", { areaId: campaign.page(gm, "areas").areas[0].id, sceneId });
    ok(writePost(gm, { sceneId, body: "[[1d6]]" }));
    expect(sent()).toEqual(before);
  });
});

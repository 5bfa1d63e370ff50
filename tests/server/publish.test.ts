import { describe, expect, it } from "vitest";
import { NOT_FOUND } from "@/lib/server/core/refused";
import { deleteCampaign } from "@/lib/server/verbs/campaigns/bin";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { startSparring } from "@/lib/server/verbs/procedures/practice";
import { setPublished } from "@/lib/server/verbs/publish/links";
import { readShared, readSharedBattle, readSharedPortrait } from "@/lib/server/verbs/publish/read";
import { createSheet } from "@/lib/server/verbs/sheets/create";
import { deleteSheet, setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { EVERY_GAME } from "../support/games";
import { playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const attempt = (gm, kind, subjectId) => setPublished(gm, { kind, subjectId, published: true });
const publish = (...subject) =>
  ok(attempt(...subject))
    .path.split("/")
    .at(-1);

describe("a published link", () => {
  it.each(EVERY_GAME)("shows a $name battle as a spectator has it, and follows it", (game) => {
    const campaign = openHall().sample(game.id);
    const { gm, battleId } = campaign;
    const watcher = campaign.join("Watcher", "spectator");
    const token = publish(gm, "battle", battleId);
    const { step } = ok(readShared(token)).battle;
    expect(readSharedBattle(token, { step })).toBeNull();
    playSample(campaign, battleId, 8);
    const [shared, seen] = [ok(readSharedBattle(token, { step })), campaign.look(watcher, battleId)];
    const told = ({ log }) => log.map(({ lines, rolls }) => [lines.map(({ text }) => text), rolls]);
    expect(shared.view).toEqual(seen.view);
    expect(told(shared)).toEqual(told(seen));
  });

  it("leaves out the chat", () => {
    const { gm, player, battle } = voltageDuel(openHall());
    ok(sendChat(player, { procedureId: battle, text: "Between us" }));
    expect(JSON.stringify(ok(readShared(publish(gm, "battle", battle))))).not.toContain("Between us");
  });

  it("shows a sheet as a spectator has it, and no other picture", () => {
    const { campaign, gm, mine, trainer } = voltageDuel(openHall());
    const token = publish(gm, "sheet", mine);
    const seen = ok(readSheet(campaign.join("Watcher", "spectator"), { sheetId: mine }));
    expect(ok(readShared(token)).card.sheet.data).toEqual(seen.sheet.data);
    expect(ok(readSharedPortrait(token, mine)).type).toBe("image/svg+xml");
    expect(readSharedPortrait(token, trainer)).toBe(NOT_FOUND);
    expect(readSharedBattle(token)).toBe(NOT_FOUND);
  });

  it("stays the same until revoked, and then never works again", () => {
    const { gm, battle, mine } = voltageDuel(openHall());
    const token = publish(gm, "battle", battle);
    expect(token).toMatch(/^\w{32}$/);
    expect(publish(gm, "battle", battle)).toBe(token);
    ok(setPublished(gm, { kind: "battle", subjectId: battle, published: false }));
    expect(publish(gm, "battle", battle)).not.toBe(token);
    for (const read of [readShared(token), readSharedBattle(token), readSharedPortrait(token, mine)])
      expect(read).toBe(NOT_FOUND);
  });

  it("is refused for a hidden sheet, a draft and a sparring bout", () => {
    const { campaign, gm, player, mine, wild } = voltageDuel(openHall(), { start: false });
    const draft = ok(createSheet(player, { campaignId: campaign.id, kind: "trainer" })).sheetId;
    const bout = ok(
      startSparring(player, { campaignId: campaign.id, sheetIds: [mine], foes: "random" }),
    ).procedureId;
    expect(attempt(gm, "sheet", wild).refused).toContain("hidden");
    expect(attempt(gm, "sheet", draft).refused).toContain("approved");
    expect(attempt(gm, "battle", bout).refused).toContain("sparring");
  });

  it.each([
    ["its sheet is hidden", ({ gm }, sheetId) => setSheetHidden(gm, { sheetId, hidden: true })],
    ["its sheet is deleted", ({ gm }, sheetId) => deleteSheet(gm, { sheetId })],
    ["its campaign is deleted", ({ gm, id }) => deleteCampaign(gm, { campaignId: id })],
  ])("closes when %s", (_, close) => {
    const campaign = openHall().campaign("voltage");
    const sheetId = campaign.sheet(null, "pokemon");
    ok(setSheetHidden(campaign.gm, { sheetId, hidden: false }));
    const token = publish(campaign.gm, "sheet", sheetId);
    ok(readShared(token));
    ok(close(campaign, sheetId));
    expect(readShared(token)).toBe(NOT_FOUND);
  });
});

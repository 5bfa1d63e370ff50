import { seatFor } from "@/lib/rules/core/battle/roster";
import { gunzipSync, gzipSync } from "node:zlib";
import { is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import * as schema from "@/db/schema";
import { db } from "@/lib/server/core/hall";
import { exportCampaign } from "@/lib/server/host/transfer/export";
import { pack, unpack } from "@/lib/server/host/transfer/file";
import { importCampaign } from "@/lib/server/host/transfer/import";
import { EXPORTED, LEFT_OUT } from "@/lib/server/store/tables";
import { acceptInvite } from "@/lib/server/verbs/campaigns/invites";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { writePost } from "@/lib/server/verbs/journal/write";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { EVERY_GAME } from "../support/games";
import { commandFor, playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const exported = (campaign) => ok(exportCampaign(campaign.gm, { campaignId: campaign.id })).bytes;

/** Imports into an empty site. */
function elsewhere(bytes) {
  const hall = openHall();
  const gm = hall.user("New Host");
  const campaign = hall.open(ok(importCampaign(gm, bytes)).campaignId, gm);
  return { hall, campaign, battle: ok(listBattles(gm, { campaignId: campaign.id })).running[0].id };
}

describe("fault: an export drops nothing", () => {
  it("names every table, as exported or as left out with a reason", () => {
    const tables = Object.keys(schema).filter((name) => is(schema[name], SQLiteTable));
    expect([...Object.keys(EXPORTED), ...Object.keys(LEFT_OUT)].toSorted()).toEqual(tables.toSorted());
  });

  it.each(EVERY_GAME)("carries a $name campaign in mid-battle to an empty site, which plays on", (game) => {
    const old = openHall().sample(game.id);
    playSample(old, old.battleId, 6);
    const bytes = exported(old);
    const { campaign, battle } = elsewhere(bytes);
    const same = (file) =>
      JSON.stringify({ ...unpack(file).tables, activity: null }).replace(/[0-9a-z]{16}/g, "id");
    expect(same(exported(campaign))).toBe(same(bytes));
    const { step } = campaign.look(campaign.gm, battle);
    playSample(campaign, battle, 6);
    expect(campaign.look(campaign.gm, battle).step).toBeGreaterThan(step);
  });

  it("gives a member their seat, sheets, portrait and whispers back by invite, and asks for their stake again", async () => {
    const { campaign: old, gm, player, trainer } = voltageDuel(openHall());
    const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    ok(await setPortrait(player, { campaignId: old.id, sheetId: trainer, file: new Blob([png]) }));
    const { sceneId } = ok(createScene(gm, { campaignId: old.id, kind: "scene", title: "Night" }));
    ok(writePost(gm, { sceneId, body: "A lantern [[d6]]", audience: "whisper", whisperTo: [player.id] }));
    ok(
      old.deed(player, "wager", {
        trainerId: trainer,
        attempt: "Leap",
        plot: false,
        direct: false,
        bonuses: [],
        stake: 3,
      }),
    );
    const settings = ok(readSettings(gm, { campaignId: old.id }));
    const bytes = exported(old);
    for (const secret of [settings.feedToken, settings.invites[0].token, "no password"])
      expect(String(gunzipSync(bytes))).not.toContain(secret);

    const { hall, campaign, battle } = elsewhere(bytes);
    const [invite] = ok(readSettings(campaign.gm, { campaignId: campaign.id })).invites;
    const returning = hall.user("Player again");
    ok(acceptInvite(returning, { token: invite.token }));
    expect(acceptInvite(hall.user("Intruder"), { token: invite.token })).toHaveProperty("code", "stale");
    expect(ok(readInbox(returning, {})).tasks.map(({ kind }) => kind)).toEqual(["turn", "decision"]);
    ok(sendCommand(returning, commandFor(campaign.look(returning, battle), "Tackle")));
    expect(ok(search(returning, { campaignId: campaign.id, q: "lantern" })).found.posts.items).toHaveLength(
      1,
    );
    const [sheet] = campaign.facts().sheets("trainer");
    expect([sheet.ownerId, campaign.facts().picturedAt(sheet.id) > 0]).toEqual([returning.id, true]);
  });
});

describe("ids in an import", () => {
  it("are new where they are declared and in links to the campaign, and stay as typed in other text", () => {
    const { campaign: old, gm, trainer } = voltageDuel(openHall());
    const { sceneId } = ok(createScene(gm, { campaignId: old.id, kind: "scene", title: "Night" }));
    ok(writePost(gm, { sceneId, body: `Code ${trainer}: [her sheet](/c/${old.id}/sheets/${trainer})` }));
    const { campaign } = elsewhere(exported(old));
    const [sheet] = campaign.facts().sheets("trainer");
    expect(sheet.id).not.toBe(trainer);
    expect(db().select().from(schema.posts).all().at(-1).body).toBe(
      `Code ${trainer}: [her sheet](/c/${campaign.id}/sheets/${sheet.id})`,
    );
  });

  it("leave a member one seat on a side, for a combatant who joins after their place is claimed", () => {
    const { campaign: old } = voltageDuel(openHall());
    const { hall, campaign, battle } = elsewhere(exported(old));
    const [invite] = ok(readSettings(campaign.gm, { campaignId: campaign.id })).invites;
    const returning = hall.user("Player again");
    ok(acceptInvite(returning, { token: invite.token }));
    const { state } = campaign.facts().procedure(battle);
    const held = state.seats.find(({ holder }) => holder === returning.id);
    expect(seatFor(state, "s1", returning.id, "Player again")).toBe(held.id);
    expect(seatFor(state, "s1", held.id.slice("s1-".length), "Namesake")).not.toBe(held.id);
  });
});

describe("an import", () => {
  const edited = (change) => (bytes) => gzipSync(JSON.stringify(change(JSON.parse(gunzipSync(bytes)))));
  const forged = (change) => (bytes) => {
    const contents = unpack(bytes);
    change(contents.tables);
    return pack(contents);
  };

  it.each([
    ["cut short", (bytes) => bytes.subarray(0, bytes.length - 40), /cut short/],
    ["something else", () => Buffer.from("Name: Wick"), /isn't a Tamerhall campaign export/],
    ["newer", edited((file) => ({ ...file, version: 99 })), /newer Tamerhall/],
    ["altered", edited((file) => ({ ...file, campaign: { ...file.campaign, people: [] } })), /checksum/],
    ["short of a table", forged((tables) => delete tables.ledger), /ledger are missing/],
    ["unbalanced", forged((tables) => (tables.balances[0].amount += 1)), /doesn't match its ledger/],
    [
      "pointing outside itself",
      forged((tables) => (tables.sheets[0].ownerId = "0123456789abcdef")),
      /isn't in it/,
    ],
    ["holding a broken battle", forged((tables) => (tables.procedures[0].state = {})), /don't fit together/],
  ])("of a file that is %s is refused whole, with the cause", (_, spoil, cause) => {
    const { campaign, gm } = voltageDuel(openHall());
    expect(importCampaign(gm, spoil(exported(campaign))).refused).toMatch(cause);
    expect(listCampaigns(gm, {})).toHaveLength(1);
  });

  it("takes a file that a browser has unpacked, beside the campaign that it came from", () => {
    const { campaign, gm } = voltageDuel(openHall());
    ok(importCampaign(gm, gunzipSync(exported(campaign))));
    expect(listCampaigns(gm, {})).toHaveLength(2);
  });
});

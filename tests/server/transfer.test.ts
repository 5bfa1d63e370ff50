import { randomBytes } from "node:crypto";
import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { seatFor } from "@/lib/rules/core/battle/roster";
import { gunzipSync, gzipSync } from "node:zlib";
import { is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";
import sharp from "sharp";
import { describe, expect, it, vi } from "vitest";
import * as schema from "@/db/schema";
import { db } from "@/lib/server/core/hall";
import { giveWay } from "@/lib/server/core/pace";
import { eraseLeftovers } from "@/lib/server/host/erase";
import { finishClaims, packHistory } from "@/lib/server/host/tidy";
import { exportCampaign } from "@/lib/server/host/transfer/export";
import { importCampaign } from "@/lib/server/host/transfer/import";
import { EXPORTED, LEFT_OUT } from "@/lib/server/store/tables";
import { deletedCampaigns } from "@/lib/server/verbs/campaigns/bin";
import { acceptInvite } from "@/lib/server/verbs/campaigns/invites";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { writePost } from "@/lib/server/verbs/journal/write";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { EVERY_GAME } from "../support/games";
import { commandFor, playSample, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";
import { contentsOf, exportFile, forged, importFile } from "../support/transfer";

const exported = (campaign) => exportFile(campaign.gm, campaign.id);

const rowCounts = () =>
  Object.values(schema).flatMap((table) =>
    is(table, SQLiteTable) ? db().select().from(table).all().length : [],
  );

/** Imports into an empty site. */
async function elsewhere(bytes) {
  const hall = openHall();
  const gm = hall.user("New Host");
  const campaign = hall.open(ok(await importFile(gm, bytes)).campaignId, gm);
  return { hall, campaign, battle: ok(listBattles(gm, { campaignId: campaign.id })).running[0].id };
}

describe("fault: an export drops nothing", () => {
  it("names every table, as exported or as left out with a reason", () => {
    const tables = Object.keys(schema).filter((name) => is(schema[name], SQLiteTable));
    expect([...Object.keys(EXPORTED), ...Object.keys(LEFT_OUT)].toSorted()).toEqual(tables.toSorted());
  });

  it.each(EVERY_GAME)(
    "carries a $name campaign in mid-battle to an empty site, which plays on",
    async (game) => {
      const old = openHall().sample(game.id);
      playSample(old, old.battleId, 6);
      const bytes = await exported(old);
      const { campaign, battle } = await elsewhere(bytes);
      const same = (file) =>
        JSON.stringify({ ...contentsOf(file).tables, activity: null }).replace(/[0-9a-z]{16}/g, "id");
      expect(same(await exported(campaign))).toBe(same(bytes));
      const { step } = campaign.look(campaign.gm, battle);
      playSample(campaign, battle, 6);
      expect(campaign.look(campaign.gm, battle).step).toBeGreaterThan(step);
    },
  );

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
    const bytes = await exported(old);
    for (const secret of [settings.feedToken, settings.invites[0].token, "no password"])
      expect(String(gunzipSync(bytes))).not.toContain(secret);

    const { hall, campaign, battle } = await elsewhere(bytes);
    const [invite] = ok(readSettings(campaign.gm, { campaignId: campaign.id })).invites;
    const returning = hall.user("Player again");
    ok(acceptInvite(returning, { token: invite.token }));
    expect(acceptInvite(hall.user("Intruder"), { token: invite.token })).toHaveProperty("code", "stale");
    expect(ok(readInbox(returning, {})).tasks.map(({ kind }) => kind)).toEqual(["turn", "decision"]);
    ok(sendCommand(returning, commandFor(campaign.look(returning, battle), "Tackle")));
    await finishClaims();
    expect(ok(search(returning, { campaignId: campaign.id, q: "lantern" })).found.posts.items).toHaveLength(
      1,
    );
    const [sheet] = campaign.facts().sheets("trainer");
    expect([sheet.ownerId, campaign.facts().picturedAt(sheet.id) > 0]).toEqual([returning.id, true]);
  });
});

describe("ids in an import", () => {
  it("are new where they are declared and in links to the campaign, and stay as typed in other text", async () => {
    const { campaign: old, gm, trainer } = voltageDuel(openHall());
    const { sceneId } = ok(createScene(gm, { campaignId: old.id, kind: "scene", title: "Night" }));
    ok(writePost(gm, { sceneId, body: `Code ${trainer}: [her sheet](/c/${old.id}/sheets/${trainer})` }));
    const { campaign } = await elsewhere(await exported(old));
    const [sheet] = campaign.facts().sheets("trainer");
    expect(sheet.id).not.toBe(trainer);
    expect(db().select().from(schema.posts).all().at(-1).body).toBe(
      `Code ${trainer}: [her sheet](/c/${campaign.id}/sheets/${sheet.id})`,
    );
  });

  it("leave a member one seat on a side, for a combatant who joins after their place is claimed", async () => {
    const { campaign: old } = voltageDuel(openHall());
    const { hall, campaign, battle } = await elsewhere(await exported(old));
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
  const changed = (change) => (bytes) => forged(bytes, change);

  it.each([
    ["cut short", (bytes) => bytes.subarray(0, bytes.length - 40), /cut short/],
    ["something else", () => Buffer.from("Name: Wick"), /isn't a Tamerhall campaign export/],
    ["empty", () => Buffer.alloc(0), /isn't a Tamerhall campaign export/],
    ["other JSON", () => Buffer.from('{"name":"Wick"}'), /isn't a Tamerhall campaign export/],
    ["unpacked and cut short", (bytes) => gunzipSync(bytes).subarray(0, 5000), /cut short/],
    ["bottomless", () => Buffer.from(`{"format":"tamerhall-campaign","x":${"[".repeat(1000)}`), /too deep/],
    ["short of a state", changed((tables) => (tables.history[0].pack = "AAAA")), /don't fit together/],
    ["newer", edited((file) => ({ ...file, version: 99 })), /newer Tamerhall/],
    ["altered", edited((file) => ({ ...file, campaign: { ...file.campaign, people: [] } })), /checksum/],
    ["short of a table", changed((tables) => delete tables.scenes), /scenes are missing/],
    ["unbalanced", changed((tables) => (tables.balances[0].amount += 1)), /doesn't match its ledger/],
    [
      "pointing outside itself",
      changed((tables) => (tables.sheets[0].ownerId = "0123456789abcdef")),
      /isn't in it/,
    ],
    ["holding a broken battle", changed((tables) => (tables.procedures[0].state = {})), /don't fit together/],
  ])("of a file that is %s is refused whole, with the cause", async (_, spoil, cause) => {
    const { campaign, gm } = voltageDuel(openHall());
    const [bytes, before] = [spoil(await exported(campaign)), rowCounts()];
    expect((await importFile(gm, bytes)).refused).toMatch(cause);
    expect(rowCounts()).toEqual(before);
  });

  it("takes a file that a browser has unpacked, beside the campaign that it came from", async () => {
    const { campaign, gm } = voltageDuel(openHall());
    ok(await importFile(gm, gunzipSync(await exported(campaign))));
    expect(listCampaigns(gm, {})).toHaveLength(2);
  });

  it("takes a file that an editor has saved again, indented and as UTF-16", async () => {
    const { campaign, gm } = voltageDuel(openHall());
    ok(createScene(gm, { campaignId: campaign.id, kind: "scene", title: "Nuit étoilée 🐉" }));
    const text = JSON.stringify(JSON.parse(gunzipSync(await exported(campaign))), null, 2);
    const { campaignId } = ok(await importFile(gm, Buffer.from(`\ufeff${text}`, "utf16le")));
    expect(contentsOf(await exportFile(gm, campaignId)).tables.scenes[0].title).toBe("Nuit étoilée 🐉");
  });

  it("is refused at once if the disk has no room for it", async () => {
    const upload = { bytes: new PassThrough(), size: 2 ** 50 };
    expect((await importCampaign(openHall().user("Host"), upload)).refused).toMatch(
      /too large for the server's disk/,
    );
  });

  /** An import whose upload has stopped half way. */
  async function halfImported() {
    const hall = openHall();
    const { campaign, gm } = voltageDuel(hall);
    const [text, before, bytes] = [gunzipSync(await exported(campaign)), rowCounts(), new PassThrough()];
    const answer = importCampaign(gm, { bytes, size: text.length });
    bytes.write(text.subarray(0, text.indexOf('"ledger"')));
    await vi.waitFor(() => expect(db().select().from(schema.history).all()).toHaveLength(4), 20_000);
    expect([listCampaigns(gm, {}).length, deletedCampaigns(gm, {})]).toEqual([1, []]);
    return { hall, before, bytes, answer };
  }

  it("leaves nothing when its upload breaks off", async () => {
    const { before, bytes, answer } = await halfImported();
    bytes.destroy(new Error("aborted"));
    expect((await answer).refused).toMatch(/cut short/);
    expect(rowCounts()).toEqual(before);
  });

  it("leaves nothing once a killed server has started again", async () => {
    const { hall, before } = await halfImported();
    hall.restart();
    await eraseLeftovers();
    expect(rowCounts()).toEqual(before);
  });
});

describe("while play goes on", () => {
  it("an export is of one moment, and tells its GM how far it has come", async () => {
    const hall = openHall();
    const { campaign, gm } = voltageDuel(hall);
    const { sceneId } = ok(createScene(gm, { campaignId: campaign.id, kind: "scene", title: "Night" }));
    const write = () => ok(writePost(gm, { sceneId, body: `${"word ".repeat(5000)}[[d6]]` }));
    for (let posts = 0; posts < 20; posts++) write();
    const stream = hall.listen(gm);
    const { file } = ok(exportCampaign(gm, { campaignId: campaign.id }));
    let writing = true;
    const bytes = buffer(file).finally(() => (writing = false));
    for (let turn = 0; writing; turn++) {
      if (turn < 60) write();
      await giveWay();
    }
    const { posts, rolls } = contentsOf(await bytes).tables;
    expect(db().select().from(schema.posts).all().length).toBeGreaterThan(posts.length);
    expect(rolls.filter(({ postId }) => postId)).toHaveLength(posts.length);
    const percents = stream.messages.flatMap(({ job, percent }) => (job === "export" ? percent : []));
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect([percents[0], percents.length > 10, percents.at(-1)]).toEqual([0, true, 100]);
  });

  it("an export that is broken off lets go of the database", async () => {
    const { campaign, gm } = voltageDuel(openHall());
    const { sceneId } = ok(createScene(gm, { campaignId: campaign.id, kind: "scene", title: "Night" }));
    for (let posts = 0; posts < 30; posts++)
      ok(writePost(gm, { sceneId, body: randomBytes(20_000).toString("hex") }));
    const { file } = ok(exportCampaign(gm, { campaignId: campaign.id }));
    await vi.waitFor(() => expect(file.readableLength).toBeGreaterThan(1000), 20_000);
    db().$client.pragma("busy_timeout = 0");
    const isHeld = () => db().$client.pragma("wal_checkpoint(truncate)")[0].busy === 1;
    expect(isHeld()).toBe(true);
    file.destroy();
    await vi.waitFor(() => expect(isHeld()).toBe(false), 20_000);
  });

  it("a claimed place plays and undoes at once, and its past follows, even after a restart", async () => {
    const { campaign: old, gm, player, battle: first, setup } = voltageDuel(openHall());
    const { sceneId } = ok(createScene(gm, { campaignId: old.id, kind: "scene", title: "Night" }));
    ok(writePost(player, { sceneId, body: "I was here [[d6]]" }));
    ok(old.send(gm, first, { type: "abandon", reason: "Rain" }));
    ok(old.send(gm, old.battle(setup), { type: "begin" }));
    await packHistory();
    const { hall, campaign, battle } = await elsewhere(await exported(old));
    const [invite] = ok(readSettings(campaign.gm, { campaignId: campaign.id })).invites;
    const placeId = campaign.facts().sheets("trainer")[0].ownerId;
    const returning = hall.user("Player again");
    ok(acceptInvite(returning, { token: invite.token }));
    ok(undoSteps(campaign.gm, { procedureId: battle, from: 2 }));
    expect(campaign.look(returning, battle).seats.map(({ mine }) => mine)).toEqual([true, false]);
    hall.restart();
    const bytes = await exported(campaign);
    expect(JSON.stringify(contentsOf(bytes)).replaceAll(`-${placeId}`, "")).not.toContain(placeId);
    expect(contentsOf(bytes).tables.posts.at(-1).authorId).toBe(returning.id);
    expect(db().select().from(schema.users).all()).toHaveLength(2);
    ok(await importFile(campaign.gm, bytes));
  });
});

import { eq } from "drizzle-orm";
import { sheets, users } from "@/db/schema";
import { db } from "@/lib/server/core/hall";
import { addMember } from "@/lib/server/store/members";
import { issueResetLink } from "@/lib/server/verbs/accounts/change-password";
import { deleteCampaign } from "@/lib/server/verbs/campaigns/bin";
import { createCampaign } from "@/lib/server/verbs/campaigns/create";
import { removeMember } from "@/lib/server/verbs/campaigns/members";
import { readSettings } from "@/lib/server/verbs/campaigns/settings";
import { setBackdrop } from "@/lib/server/verbs/faces/backdrops";
import { setPictures } from "@/lib/server/verbs/faces/many";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { writePost } from "@/lib/server/verbs/journal/write";
import { readLedger } from "@/lib/server/verbs/ledger/read";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { askTakeBack } from "@/lib/server/verbs/procedures/undo";
import { createSheet } from "@/lib/server/verbs/sheets/create";
import { deleteSheet } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { submitSheet } from "@/lib/server/verbs/sheets/review";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { phoneFor, seatAt } from "../../support/guests";
import { plain } from "../../support/pictures";
import { commandFor, voltageDuel } from "../../support/play";
import { ok, openHall } from "../../support/server";
import { exportFile } from "../../support/transfer";

/** Who is let in. Each list takes in those above it. */
export const GM = ["gm"];
export const OWNER = [...GM, "player"];
export const PLAYERS = [...OWNER, "other player"];
export const MEMBERS = [...PLAYERS, "spectator"];
export const USERS = [...MEMBERS, "removed member", "other GM"];
export const ANYONE = [...USERS, "stranger"];

let built;

/** A campaign with one of everything in it, and one person of each kind. The GM is the site's admin too. */
export async function accessFixture() {
  // It is played once, and each test gets a copy of its database.
  const hall = openHall({ database: built?.database });
  built ??= { fixture: await build(hall), database: db().$client.serialize() };
  return { ...built.fixture, hall };
}

async function build(hall) {
  const duel = voltageDuel(hall);
  const { campaign, gm, player, battle: procedureId, trainer } = duel;
  const campaignId = campaign.id;
  const people = {
    gm,
    player,
    "other player": campaign.join("Other player"),
    spectator: campaign.join("Spectator", "spectator"),
    "removed member": campaign.join("Removed", "cogm"),
    "other GM": hall.campaign("voltage", { gm: hall.user("Other GM") }).gm,
    stranger: null,
    seat: phoneFor(campaign, seatAt(campaign, "Seat").id)(),
  };
  ok(removeMember(gm, { campaignId, userId: people["removed member"].id }));
  const draft = (submitted) => {
    const { sheetId } = ok(createSheet(player, { campaignId, kind: "trainer" }));
    const { data } = ok(readSheet(player, { sheetId: trainer })).sheet;
    ok(saveSheet(player, { sheetId, revision: 1, data }));
    if (submitted) ok(submitSheet(player, { sheetId, revision: 2 }));
    return { sheetId, revision: submitted ? 3 : 2, data };
  };
  const binnedSheet = draft(false).sheetId;
  ok(deleteSheet(player, { sheetId: binnedSheet }));
  const binned = ok(createCampaign(gm, { game: "voltage", name: "Binned" }));
  addMember(binned.campaignId, player.id, "cogm");
  ok(deleteCampaign(gm, binned));
  const league = hall.campaign("spheres", { gm });
  for (const [who, role] of [
    ["player", "player"],
    ["other player", "player"],
    ["spectator", "spectator"],
  ])
    addMember(league.id, people[who].id, role);
  const { sceneId } = ok(createScene(player, { campaignId, kind: "scene", title: "A scene" }));
  const { step } = ok(sendCommand(player, commandFor(campaign.look(player, procedureId), "End turn")));
  ok(sendCommand(gm, commandFor(campaign.look(gm, procedureId), "End turn")));
  const lobby = campaign.battle({ ...duel.setup, practice: true });
  ok(sendCommand(player, commandFor(campaign.look(player, lobby), "Ready")));
  ok(askTakeBack(player, { procedureId: lobby }));
  const dead = campaign.sheet(player, "trainer");
  db().update(sheets).set({ status: "dead" }).where(eq(sheets.id, dead)).run();
  const place = campaign.join("Unclaimed");
  db().update(users).set({ nameKey: null, passwordHash: null }).where(eq(users.id, place.id)).run();
  const settings = ok(readSettings(gm, { campaignId }));
  const picture = new Blob([await plain("red")]);
  ok(await setBackdrop(gm, { procedureId, file: picture }));
  ok(await setPictures(gm, { campaignId, pictures: [{ subject: { species: "Zubat" }, file: picture }] }));
  return {
    ...duel,
    people,
    campaignId,
    procedureId,
    lobby,
    step,
    sceneId,
    binned,
    binnedSheet,
    dead,
    place,
    leagueId: league.id,
    draft: draft(false),
    submitted: draft(true),
    otherTrainer: campaign.sheet(people["other player"], "trainer"),
    spare: campaign.sheet(player, "pokemon", {}, { parentId: trainer }),
    postId: ok(writePost(player, { sceneId, body: "A post" })).postId,
    entryId: ok(readLedger(gm, { campaignId })).entries.items[0].id,
    invite: settings.invites[0].token,
    feedToken: settings.feedToken,
    resetToken: issueResetLink(player.id).split("/").at(-1),
    exported: await exportFile(gm, campaignId),
    picture,
  };
}

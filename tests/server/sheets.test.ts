import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { restoreFromBin } from "@/lib/server/verbs/campaigns/bin";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { createSheet, randomBuild } from "@/lib/server/verbs/sheets/create";
import { offerGift } from "@/lib/server/verbs/sheets/give";
import { deleteSheet, reassignSheet, setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { readPortrait, setPortrait } from "@/lib/server/verbs/sheets/portraits";
import { readRevisions, readSheet } from "@/lib/server/verbs/sheets/read";
import { approveSheet, returnSheet, submitSheet } from "@/lib/server/verbs/sheets/review";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

function drafting() {
  const campaign = openHall().campaign("voltage");
  const player = campaign.join("Player");
  const { sheetId } = ok(createSheet(player, { campaignId: campaign.id, kind: "trainer" }));
  const read = () => ok(readSheet(player, { sheetId }));
  const at = () => ({ sheetId, revision: read().revision });
  const save = (change, user = player, reason = "") =>
    saveSheet(user, { ...at(), data: { ...read().sheet.data, ...change }, reason });
  ok(save(ok(randomBuild(player, { sheetId })).data));
  return { campaign, gm: campaign.gm, player, sheetId, read, at, save };
}

const STRONG = { traits: [{ name: "Everything", rank: 9, damage: 0, actions: ["a", "b", "c"] }] };

describe("a sheet", () => {
  it("goes from draft to submitted, returned and approved, through each one's inbox", () => {
    const { gm, player, sheetId, read, at } = drafting();
    ok(submitSheet(player, at()));
    expect(ok(readInbox(gm, {})).tasks).toMatchObject([{ kind: "sheet" }]);
    ok(returnSheet(gm, { sheetId, comment: "More fear" }));
    expect(read()).toMatchObject({ comment: "More fear", sheet: { status: "returned" } });
    expect(ok(readInbox(player, {})).tasks).toHaveLength(1);
    ok(submitSheet(player, at()));
    ok(approveSheet(gm, at()));
    const notes = ok(readRevisions(player, { sheetId })).revisions.items.map(({ note }) => note);
    expect(notes).toEqual(["Approved", "Submitted", "Returned: More fear", "Submitted", "Begun"]);
  });

  it("table.override: is checked again on the server, and approved against a rule only with a reason", () => {
    const { gm, player, at, save, read } = drafting();
    ok(save(STRONG));
    expect(submitSheet(player, at())).toMatchObject({ rule: "voltage.traits" });
    ok(submitSheet(player, { ...at(), plea: "A prodigy" }));
    expect(approveSheet(gm, at())).toMatchObject({ rule: "voltage.traits" });
    ok(approveSheet(gm, { ...at(), reason: "Agreed" }));
    expect(read().sheet.status).toBe("approved");
  });

  it("isn't approved if it changed after the GM read it", () => {
    const { gm, player, at, save } = drafting();
    ok(submitSheet(player, at()));
    const seen = at();
    ok(save({ goal: "Something else" }));
    expect(approveSheet(gm, seen).refused).toMatch(/has changed/);
  });

  it("takes only prose from its player once approved, and numbers from the GM with a reason", () => {
    const { gm, at, save, read } = drafting();
    ok(approveSheet(gm, at()));
    const { traits } = read().sheet.data;
    ok(save({ ...STRONG, goal: "A new goal" }));
    expect(read().sheet.data).toMatchObject({
      goal: "A new goal",
      traits: traits.map(({ rank }) => ({ rank })),
    });
    expect(save(STRONG, gm)).toMatchObject({ rule: "table.override" });
    ok(save(STRONG, gm, "A boon"));
    expect(read().sheet.data).toMatchObject(STRONG);
  });

  it("fault: the last save doesn't win silently", () => {
    const { player, at, save, read } = drafting();
    const stale = { ...at(), data: { ...read().sheet.data, goal: "Second tab" } };
    ok(save({ goal: "First tab" }));
    expect(ok(saveSheet(player, stale)).theirs.goal).toBe("First tab");
    expect(read().sheet.data.goal).toBe("First tab");
  });

  it("refuses a malformed or oversized save in plain words", () => {
    const { save } = drafting();
    expect(save({ goal: "x".repeat(501) }).refused).toBe("Goal can have at most 500 characters.");
    expect(save({ traits: "many" }).refused).toBe("Traits isn't in a form that Tamerhall can read.");
    expect(save({ notes: "x".repeat(600_000) }).refused).toMatch(/too large/);
    expect(save({ notes: JSON.parse("[".repeat(40) + "]".repeat(40)) }).refused).toMatch(/nested/);
  });

  it("takes a portrait by its content, and resizes it", async () => {
    const { campaign, player, sheetId } = drafting();
    const upload = (bytes) =>
      setPortrait(player, {
        campaignId: campaign.id,
        sheetId,
        file: new Blob([bytes], { type: "image/png" }),
      });
    const png = await sharp({ create: { width: 900, height: 500, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    expect((await upload("<svg onload='x'/>")).refused).toMatch(/isn't a PNG/);
    expect((await upload(png.subarray(0, 60))).refused).toMatch(/damaged/);
    ok(await upload(png));
    expect(await sharp(ok(readPortrait(player, { sheetId })).bytes).metadata()).toMatchObject({
      format: "webp",
      width: 384,
      height: 384,
    });
  });

  it("comes back out of the bin", () => {
    const { campaign, gm, player, sheetId } = drafting();
    ok(deleteSheet(player, { sheetId }));
    expect(campaign.facts().sheets()).toEqual([]);
    ok(restoreFromBin(gm, { campaignId: campaign.id, itemId: sheetId }));
    expect(campaign.facts().sheets()).toHaveLength(1);
  });
});

describe("a leaver's sheets", () => {
  it("are retired or reassigned together, but not in mid-battle", () => {
    const { campaign, gm, trainer, mine, battle } = voltageDuel(openHall());
    const heir = campaign.join("Heir");
    expect(setSheetRetired(gm, { sheetId: trainer, retired: true })).toMatchObject({ rule: "table.sides" });
    ok(campaign.send(gm, battle, { type: "abandon", reason: "They left" }));
    ok(reassignSheet(gm, { sheetId: trainer, ownerId: heir.id }));
    ok(setSheetRetired(gm, { sheetId: trainer, retired: true }));
    expect(campaign.facts().sheet(mine)).toMatchObject({
      ownerId: heir.id,
      parentId: trainer,
      status: "retired",
    });
  });
});

describe("a gift", () => {
  it("changes hands when the GM approves, and only once", () => {
    const campaign = openHall().campaign("voltage");
    const [giver, taker] = [campaign.join("Giver"), campaign.join("Taker")];
    const from = campaign.sheet(giver, "trainer", { items: [{ name: "Lamp", destroyed: false }] });
    const toId = campaign.sheet(taker, "trainer");
    const pokemon = campaign.sheet(giver, "pokemon");
    const offer = (sheetId, item) => ok(offerGift(giver, { sheetId, item, toId })).procedureId;
    const [lamp, again, monster] = [offer(from, "Lamp"), offer(from, "Lamp"), offer(pokemon, null)];
    const approve = (id, user = campaign.gm) => campaign.send(user, id, { type: "approve" });
    expect(approve(lamp, giver)).toHaveProperty("code", "forbidden");
    ok(approve(lamp));
    ok(approve(monster));
    expect(approve(again).refused).toMatch(/doesn't have Lamp/);
    expect(campaign.facts().sheet(toId).data.items.at(-1).name).toBe("Lamp");
    expect(campaign.facts().sheet(pokemon)).toMatchObject({ ownerId: taker.id, parentId: toId });
  });
});

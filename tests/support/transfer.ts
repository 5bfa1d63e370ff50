import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { unpackLines } from "@/db/packs";
import { exportCampaign } from "@/lib/server/host/transfer/export";
import { importCampaign } from "@/lib/server/host/transfer/import";
import { ok } from "./hall-tools";

export const exportFile = (gm, campaignId) => buffer(ok(exportCampaign(gm, { campaignId })).file);

export const importFile = (user, bytes) =>
  importCampaign(user, { bytes: Readable.from([bytes]), size: bytes.length });

/** Exports a campaign and imports it beside itself. Returns the copy's id. */
export const copyCampaign = async (gm, campaignId) =>
  ok(await importFile(gm, await exportFile(gm, campaignId))).campaignId;

/** What a file says, with the states in its packs spelled out. */
export function contentsOf(bytes) {
  const { campaign } = JSON.parse(gunzipSync(bytes));
  for (const row of campaign.tables.history) row.pack = unpackLines(Buffer.from(row.pack, "base64"));
  return campaign;
}

/** The file with its tables changed, and a checksum to match. */
export function forged(bytes, change) {
  const file = JSON.parse(gunzipSync(bytes));
  change(file.campaign.tables);
  file.sha256 = createHash("sha256").update(JSON.stringify(file.campaign)).digest("hex");
  return gzipSync(JSON.stringify(file));
}

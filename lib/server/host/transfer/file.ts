import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { decodeBuffer } from "encoding-sniffer";
import * as z from "zod";
import { LIMITS } from "../../core/limits";
import { stop } from "../../core/refused";

const FORMAT = "tamerhall-campaign";
/** Raise it when a table changes, and bring older files up to date in `unpack`. */
const VERSION = 1;

const contents = z.object({
  exportedBy: z.string(),
  people: z.array(z.object({ id: z.string(), name: z.string().min(1).max(40) })).max(10 * LIMITS.members),
  tables: z.record(z.string(), z.array(z.record(z.string(), z.unknown()))),
});
export type Contents = z.infer<typeof contents>;

const envelope = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  sha256: z.unknown(),
  campaign: z.unknown(),
});
const checksum = (campaign: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify(campaign) ?? "")
    .digest("hex");

export function damaged(how: string): never {
  return stop("invalid", `This export is damaged, so nothing was imported: ${how}.`);
}

/** Gzipped JSON. */
export function pack(campaign: Contents): Buffer {
  return gzipSync(JSON.stringify({ format: FORMAT, version: VERSION, sha256: checksum(campaign), campaign }));
}

/** Some browsers unpack a download themselves. */
function unzipped(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: 2 * LIMITS.importBytes });
  } catch (error) {
    return error instanceof RangeError
      ? stop("invalid", "This export unpacks to more than can be imported.")
      : damaged("it is cut short or corrupt");
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(0, 200).includes(FORMAT) ? damaged("it is cut short or corrupt") : null;
  }
}

export function unpack(bytes: Buffer): Contents {
  // An editor may have saved it again with a byte-order mark, which then names the encoding.
  const text = decodeBuffer(unzipped(bytes), { transportLayerEncodingLabel: "utf-8" });
  const file =
    envelope.safeParse(jsonOf(text)).data ?? stop("invalid", "That file isn't a Tamerhall campaign export.");
  if (file.version > VERSION)
    stop("invalid", "This export comes from a newer Tamerhall. Upgrade this site, then import it.");
  if (file.sha256 !== checksum(file.campaign)) damaged("its contents don't match its checksum");
  return contents.safeParse(file.campaign).data ?? damaged("a part of it is missing");
}

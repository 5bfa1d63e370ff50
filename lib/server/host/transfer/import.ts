import { statfsSync } from "node:fs";
import type { Refusal } from "@/lib/rules/core/refusal";
import { refusalFor } from "../../core/answering";
import { hall } from "../../core/hall";
import { HOUR, LIMITS, throttle } from "../../core/limits";
import { giveWay } from "../../core/pace";
import { refusalIn, stop } from "../../core/refused";
import { makeChange } from "../../relay/relay";
import { progressTo, type Progress } from "../../relay/streams/progress";
import { checkRoomForCampaign } from "../../store/members";
import type { User } from "../../store/users";
import { eraseCampaign } from "../erase";
import { Arrival } from "./arrival";
import { damaged, type Piece } from "./format";
import { readExport } from "./read";
import { upToDatePieces } from "./upgrade";

export interface Upload {
  bytes: AsyncIterable<Uint8Array>;
  size: number;
}

/** One transaction takes pieces for about this long. */
const TRANSACTION_MS = 3;

function checkDisk(bytesToCome: number): void {
  const { bavail, bsize } = statfsSync(hall().dataDir);
  const room = Math.max(0, bavail * bsize - LIMITS.diskReserveBytes);
  if (bytesToCome >= room)
    stop(
      "invalid",
      `This export is too large for the server's disk, which has ${Math.floor(room / 2 ** 20)} MB to spare.`,
    );
}

/** An error that the file caused is its damage, and no fault of the server's. */
function blameTheFile(error: unknown): never {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const ourTrouble =
    cause instanceof Error && "code" in cause && /^SQLITE_(FULL|IOERR|BUSY)/.test(String(cause.code));
  if (refusalIn(error) || ourTrouble) throw error;
  return damaged("its parts don't fit together");
}

async function* counted({ bytes, size }: Upload, progress: Progress): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of bytes) {
    read += chunk.length;
    progress((0.95 * read) / size);
    yield chunk;
  }
}

async function store(arrival: Arrival, version: number, pieces: Piece[]): Promise<void> {
  checkDisk(0);
  const left = pieces.toReversed();
  while (left.length > 0) {
    makeChange(() => {
      const until = performance.now() + TRANSACTION_MS;
      for (let piece = left.pop(); piece; piece = performance.now() < until ? left.pop() : undefined)
        for (const each of upToDatePieces(version, piece)) arrival.take(each);
    });
    await giveWay();
  }
}

async function unload(arrival: Arrival, bytes: AsyncIterable<Uint8Array>): Promise<string> {
  let failure: unknown;
  // After a bad row the rest is still read: a wrong checksum at the end is the better explanation.
  for await (const { version, pieces } of readExport(bytes))
    failure ??= await store(arrival, version, pieces).catch((error: unknown) => error);
  if (failure) throw failure;
  return arrival.finish();
}

/** Makes a new campaign from an export, whole or not at all. The importer becomes its GM. */
export async function importCampaign(user: User, upload: Upload): Promise<{ campaignId: string } | Refusal> {
  const arrival = new Arrival(user);
  const progress = progressTo([user.id], "import");
  try {
    throttle(`import:${user.id}`, LIMITS.importsAnHour, HOUR, "That is a lot of imports.");
    checkRoomForCampaign(user);
    checkDisk(upload.size);
    return { campaignId: await unload(arrival, counted(upload, progress)).catch(blameTheFile) };
  } catch (error) {
    // What can't be erased now, on a failing disk, is erased at the next start.
    if (arrival.campaignId) await eraseCampaign(arrival.campaignId).catch(refusalFor);
    return refusalFor(error);
  } finally {
    progress(1);
  }
}

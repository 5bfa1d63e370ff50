import { createAvatar } from "@dicebear/core";
import * as lorelei from "@dicebear/lorelei";
import * as thumbs from "@dicebear/thumbs";
import { and, eq } from "drizzle-orm";
import sharp from "sharp";
import * as z from "zod";
import { portraits, sheets } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import type { Looks } from "@/lib/rules/core/sheet";
import { refusalFor } from "../../core/answering";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS, MINUTE, throttle } from "../../core/limits";
import { parse } from "../../core/parse";
import { found, stop } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { happen } from "../../engine/happenings";
import { makeChange } from "../../relay/relay";
import { asPerson, enter } from "../../store/scope";
import { dataOf, kindOf, openSheet, sheetRow, type SheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { DONE, query } from "../verb";

const SIDE = 384;
const MOST_PIXELS = 64_000_000;
const BACKGROUNDS = ["ffe3b3", "cdeccf", "cfe3ff", "f3d4f0", "ffd6cf", "d3f0ee"];

/** Told by the first bytes, so that no other decoder ever sees an upload. */
function isPicture(bytes: Buffer): boolean {
  const head = bytes.toString("latin1", 0, 12);
  return /^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP)/.test(head);
}

/** A square WebP with no metadata. */
async function resized(bytes: Buffer): Promise<Buffer> {
  if (bytes.length > LIMITS.portraitBytes)
    stop("invalid", `A picture can be at most ${LIMITS.portraitBytes / 2 ** 20} MB.`);
  if (!isPicture(bytes)) stop("invalid", "That file isn't a PNG, JPEG, GIF or WebP picture.");
  try {
    return await sharp(bytes, { limitInputPixels: MOST_PIXELS })
      .rotate()
      .resize(SIDE, SIDE)
      .webp()
      .toBuffer();
  } catch {
    return stop("invalid", "That picture is damaged, or has more than 64 million pixels.");
  }
}

const upload = z.object({ campaignId: id, sheetId: id, file: z.instanceof(Blob).nullable() });

/** The sheet that the user may give a picture, or undefined for one of the game's records. */
function checkMayPicture(user: User, { campaignId, sheetId }: z.output<typeof upload>): SheetRow | undefined {
  const scope = enter(user, campaignId, "player");
  if (sheetRow(sheetId)?.campaignId === campaignId) return openSheet(user, sheetId, "control").row;
  found(scope.game.mayPicture?.(sheetId, asPerson(scope.person), factsOf(scope)));
}

/** No file removes the uploaded picture. */
export async function setPortrait(user: User, raw: z.input<typeof upload>): Promise<typeof DONE | Refusal> {
  try {
    const input = parse(upload, raw);
    const { campaignId, sheetId, file } = input;
    checkMayPicture(user, input);
    throttle(`upload:${user.id}`, LIMITS.uploadsAMinute, MINUTE, "That is a lot of pictures at once.");
    const image = file && (await resized(Buffer.from(await file.arrayBuffer())));
    return makeChange(() => {
      const row = checkMayPicture(user, input);
      db()
        .delete(portraits)
        .where(and(eq(portraits.id, sheetId), eq(portraits.campaignId, campaignId)))
        .run();
      if (image) db().insert(portraits).values({ id: sheetId, campaignId, image, at: now() }).run();
      if (row)
        db()
          .update(sheets)
          .set({ portraitVersion: row.portraitVersion + 1 })
          .where(eq(sheets.id, sheetId))
          .run();
      happen({ type: "pictureChanged", scope: enter(user, campaignId), row });
      return DONE;
    });
  } catch (error) {
    return refusalFor(error);
  }
}

function generated(seed: string, looks: Looks): { type: string; bytes: Buffer } {
  const common = { seed, backgroundColor: BACKGROUNDS };
  const shapeColor = [
    "f0913f",
    "58b87f",
    "6b9cf0",
    "b983e0",
    "ec7a8f",
    "3fbcc1",
    "e3b52e",
    "9dc24a",
    "c29068",
    "98a3b8",
    "f07ad0",
  ];
  const avatar =
    looks === "person"
      ? createAvatar(lorelei, common)
      : createAvatar(thumbs, {
          ...common,
          shapeColor,
          scale: 80,
          eyesColor: ["1d1c22"],
          mouthColor: ["1d1c22"],
        });
  return { type: "image/svg+xml", bytes: Buffer.from(avatar.toString()) };
}

/** For the campaign's members. A hidden sheet's id reaches a player only once it stands on a board. */
export const readPortrait = query(z.object({ sheetId: id }), (user, { sheetId }) => {
  const uploaded = db().select().from(portraits).where(eq(portraits.id, sheetId)).get();
  if (uploaded) {
    enter(user, uploaded.campaignId);
    return { type: "image/webp", bytes: uploaded.image };
  }
  const row = sheetRow(sheetId);
  if (!row) return generated(sheetId, "monster");
  const scope = enter(user, row.campaignId);
  const kind = kindOf(scope, row.kind);
  const data = dataOf(kind, row);
  const source = kind.pictureFrom?.(data) ?? sheetId;
  const here = and(eq(portraits.id, source), eq(portraits.campaignId, row.campaignId));
  const borrowed = db().select().from(portraits).where(here).get();
  if (borrowed) return { type: "image/webp", bytes: borrowed.image };
  return generated(source, typeof kind.looks === "string" ? kind.looks : kind.looks.of(data));
});

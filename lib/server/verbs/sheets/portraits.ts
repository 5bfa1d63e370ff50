import { and, eq } from "drizzle-orm";
import sharp from "sharp";
import * as z from "zod";
import { portraits, sheets } from "@/db/schema";
import type { BattleState, BattleView } from "@/lib/rules/core/battle/types";
import type { Refusal } from "@/lib/rules/core/refusal";
import { maySee } from "@/lib/rules/core/sheet";
import { refusalFor } from "../../core/answering";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS, MINUTE, throttle } from "../../core/limits";
import { parse } from "../../core/parse";
import type { Picture } from "../../core/pictures/draw";
import { found, stop } from "../../core/refused";
import { campaignOfRecord, nobodysFace, recordFace, sheetFace } from "../../engine/faces";
import { factsOf } from "../../engine/facts";
import { happen } from "../../engine/happenings";
import { makeChange } from "../../relay/relay";
import { partIn } from "../../store/parts";
import { mayWatch, procedureRow, rulesOf, stateOf } from "../../store/procedures";
import { asPerson, enter, type MemberScope } from "../../store/scope";
import { openSheet, sheetRow, sheetRowEvenBinned, type SheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { DONE, query } from "../verb";

const SIDE = 384;
const MOST_PIXELS = 64_000_000;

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

/** Whether the sheet stands, or stood, on this battle's board as the member sees it. */
function isOnBoard(scope: MemberScope, procedureId: string, sheetId: string): boolean {
  const row = procedureRow(procedureId);
  if (row?.campaignId !== scope.campaign.id || row.kind !== scope.game.battle.id || !mayWatch(scope, row))
    return false;
  const state = stateOf(scope, row) as BattleState;
  const view = rulesOf(scope, row.kind).view(
    state,
    partIn(scope, row, state).viewer,
    factsOf(scope),
  ) as BattleView;
  return [...view.tokens, ...state.combatants.filter(({ gone }) => gone)].some(
    (each) => each.sheetId === sheetId,
  );
}

/**
 * For the campaign's members. A hidden sheet's id reaches a player when it speaks in a scene or stands on a board.
 * Only a board tells them what it is, so they are shown its species only if they name that `battle`.
 */
export const readPortrait = query(
  z.object({ sheetId: id, battle: id.optional() }),
  (user, { sheetId, battle }): Picture => {
    const row = sheetRowEvenBinned(sheetId);
    const campaignId = row?.campaignId ?? campaignOfRecord(sheetId);
    if (!campaignId) return nobodysFace(sheetId);
    const scope = enter(user, campaignId);
    if (!row) return recordFace(scope, sheetId);
    const met = maySee(scope.person, row) || (battle !== undefined && isOnBoard(scope, battle, sheetId));
    return sheetFace(scope, row, met);
  },
);

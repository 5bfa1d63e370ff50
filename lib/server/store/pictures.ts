import { and, count, eq, sql } from "drizzle-orm";
import { backdrops, portraits, sheets, speciesPictures } from "@/db/schema";
import { plainName } from "@/lib/rules/faces/plain";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import type { Picture } from "../core/pictures/draw";
import { stop } from "../core/refused";
import { EXPORTED } from "./tables";

const asPicture = (row: { image: Buffer } | undefined): Picture | undefined =>
  row && { type: "image/webp", bytes: row.image };

const ofId = (campaignId: string, id: string) =>
  and(eq(portraits.id, id), eq(portraits.campaignId, campaignId));
const ofSpecies = (campaignId: string, name: string) =>
  and(eq(speciesPictures.campaignId, campaignId), eq(speciesPictures.key, plainName(name)));
const ofField = (procedureId: string, field: string) =>
  and(eq(backdrops.procedureId, procedureId), eq(backdrops.field, field));

/** Of a sheet, or of one of the game's records. */
export function storedPortrait(campaignId: string, id: string): Picture | undefined {
  return asPicture(db().select().from(portraits).where(ofId(campaignId, id)).get());
}

export function storedSpeciesPicture(campaignId: string, name: string): Picture | undefined {
  return asPicture(db().select().from(speciesPictures).where(ofSpecies(campaignId, name)).get());
}

export function storedBackdrop(procedureId: string, field: string): Picture | undefined {
  return asPicture(db().select().from(backdrops).where(ofField(procedureId, field)).get());
}

function checkRoom(name: "speciesPictures" | "backdrops", campaignId: string, what: string): void {
  const { table, of } = EXPORTED[name];
  const held = db().select({ n: count() }).from(table).where(of(campaignId)).get()?.n ?? 0;
  if (held >= LIMITS[name])
    stop(
      "invalid",
      `A campaign holds at most ${LIMITS[name].toLocaleString("en")} ${what}. Remove one first.`,
    );
}

// In each of these, no image removes the one that is there.

export function putPortrait(campaignId: string, id: string, image: Buffer | null): void {
  db().delete(portraits).where(ofId(campaignId, id)).run();
  if (image) db().insert(portraits).values({ id, campaignId, image, at: now() }).run();
}

export function copyPortrait(campaignId: string, fromId: string, toId: string): void {
  const row = db().select().from(portraits).where(ofId(campaignId, fromId)).get();
  if (row) putPortrait(campaignId, toId, row.image);
}

export function putSpeciesPicture(campaignId: string, name: string, image: Buffer | null): void {
  db().delete(speciesPictures).where(ofSpecies(campaignId, name)).run();
  if (!image) return;
  checkRoom("speciesPictures", campaignId, "pictures of species");
  db()
    .insert(speciesPictures)
    .values({ campaignId, key: plainName(name), name, image, at: now() })
    .run();
}

export function putBackdrop(
  battle: { id: string; campaignId: string },
  field: string,
  image: Buffer | null,
): void {
  db().delete(backdrops).where(ofField(battle.id, field)).run();
  if (!image) return;
  checkRoom("backdrops", battle.campaignId, "backdrops");
  db().insert(backdrops).values({ procedureId: battle.id, field, image, at: now() }).run();
}

/** Gives a sheet's picture a new address, so that browsers fetch it again. */
export function renewPortrait(sheetId: string): void {
  db()
    .update(sheets)
    .set({ portraitVersion: sql`${sheets.portraitVersion} + 1` })
    .where(eq(sheets.id, sheetId))
    .run();
}

export interface BackdropEntry {
  /** "" for the whole board. */
  field: string;
  at: number;
}

export function backdropsOf(procedureId: string): BackdropEntry[] {
  const { field, at } = backdrops;
  return db().select({ field, at }).from(backdrops).where(eq(backdrops.procedureId, procedureId)).all();
}

export function picturedSpecies(campaignId: string): { key: string; name: string; at: number }[] {
  const { key, name, at } = speciesPictures;
  return db()
    .select({ key, name, at })
    .from(speciesPictures)
    .where(eq(speciesPictures.campaignId, campaignId))
    .orderBy(key)
    .all();
}

export function picturedIds(campaignId: string): Map<string, number> {
  const { id, at } = portraits;
  const rows = db().select({ id, at }).from(portraits).where(eq(portraits.campaignId, campaignId)).all();
  return new Map(rows.map((row) => [row.id, row.at]));
}

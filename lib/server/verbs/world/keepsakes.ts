import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { keepsakes } from "@/db/schema";
import { maySee } from "@/lib/rules/core/sheet";
import { db, now } from "../../core/hall";
import { id, line, newId } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { worldChanged } from "../../engine/pages";
import type { MemberScope } from "../../store/scope";
import { openSheet, type SheetRow } from "../../store/sheets";
import { DONE, verb } from "../verb";

export interface Keepsake {
  id: string;
  name: string;
  at: number;
}

export function keepsakesOf(sheetId: string): Keepsake[] {
  const { id: key, name, at } = keepsakes;
  return db()
    .select({ id: key, name, at })
    .from(keepsakes)
    .where(eq(keepsakes.sheetId, sheetId))
    .orderBy(sql`rowid`)
    .all();
}

export function addKeepsake(scope: MemberScope, sheet: SheetRow, name: string): string {
  if (keepsakesOf(sheet.id).length >= LIMITS.keepsakesEach)
    stop("invalid", `${sheet.name} has ${LIMITS.keepsakesEach} keepsakes, which is the most.`);
  const keepsakeId = newId();
  db().insert(keepsakes).values({ id: keepsakeId, sheetId: sheet.id, name, at: now() }).run();
  worldChanged(scope, (person) => maySee(person, sheet));
  return keepsakeId;
}

export const giveKeepsake = verb(
  z.object({ sheetId: id, name: line("A keepsake's name", 60) }),
  (user, { sheetId, name }) => {
    const { scope, row } = openSheet(user, sheetId, "gm");
    const text = `${row.name} earns a keepsake: ${name}.`;
    if (row.ownerId)
      happen({ type: "notified", scope, people: [row.ownerId], text, link: { sheet: sheetId } });
    return { keepsakeId: addKeepsake(scope, row, name) };
  },
);

export const removeKeepsake = verb(z.object({ keepsakeId: id }), (user, { keepsakeId }) => {
  const { sheetId } = found(db().select().from(keepsakes).where(eq(keepsakes.id, keepsakeId)).get());
  const { scope, row } = openSheet(user, sheetId, "gm");
  db().delete(keepsakes).where(eq(keepsakes.id, keepsakeId)).run();
  worldChanged(scope, (person) => maySee(person, row));
  return DONE;
});

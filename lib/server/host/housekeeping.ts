import { rmSync } from "node:fs";
import path from "node:path";
import { inArray, lt } from "drizzle-orm";
import {
  campaigns,
  deliveries,
  endedSignIns,
  notices,
  portraits,
  requests,
  resetLinks,
  scenes,
  sheets,
} from "@/db/schema";
import { backupFolder, listBackups, writeBackup } from "../core/backup-files";
import { db, hall, now } from "../core/hall";
import { DAY, forgetOldAttempts, HOUR, LIMITS } from "../core/limits";
import { log } from "../core/log";
import { putSetting, setting } from "../core/settings";
import { makeChange } from "../relay/relay";

const DAILY_BACKUPS = 14;

/** Once a day: a backup, and then the clearing out of what has run its time. */
export function keepHouse(): void {
  const { dataDir, attempts } = hall();
  forgetOldAttempts();
  if (now() - (setting("lastBackup") ?? 0) < DAY) return;
  // A backup that failed, for want of room perhaps, isn't tried again within the hour.
  if ((attempts.get("backup")?.[0] ?? 0) > now() - HOUR) return;
  attempts.set("backup", [now()]);
  log.info({ file: path.basename(writeBackup(db().$client, dataDir, "daily", now())) }, "Backed up");
  for (const name of listBackups(dataDir, "daily").slice(DAILY_BACKUPS)) {
    rmSync(path.join(/*turbopackIgnore: true*/ backupFolder(dataDir), name));
  }
  makeChange(() => {
    putSetting("lastBackup", now());
    clearOut();
  });
}

function clearOut(): void {
  const binned = now() - LIMITS.binDays * DAY;
  const oldSheets = db().select({ id: sheets.id }).from(sheets).where(lt(sheets.deletedAt, binned));
  db().delete(portraits).where(inArray(portraits.id, oldSheets)).run();
  for (const table of [sheets, scenes, campaigns])
    db().delete(table).where(lt(table.deletedAt, binned)).run();
  db().delete(notices).where(lt(notices.readAt, binned)).run();
  db()
    .delete(requests)
    .where(lt(requests.at, now() - 7 * DAY))
    .run();
  db()
    .delete(deliveries)
    .where(lt(deliveries.createdAt, now() - 3 * DAY))
    .run();
  for (const table of [resetLinks, endedSignIns]) db().delete(table).where(lt(table.expiresAt, now())).run();
}

import { rmSync } from "node:fs";
import path from "node:path";
import { eq } from "drizzle-orm";
import * as z from "zod";
import { users } from "@/db/schema";
import { backupFolder, listBackups, writeBackup } from "../core/backup-files";
import { watched } from "../core/failures";
import { db, hall, now } from "../core/hall";
import { log } from "../core/log";
import { found } from "../core/refused";
import { putSetting } from "../core/settings";
import { progressTo } from "../relay/streams/progress";
import { DONE, query } from "../verbs/verb";

const DAILY_BACKUPS = 14;

async function write(kind: "daily" | "manual"): Promise<void> {
  const { dataDir } = hall();
  const admins = db().select({ id: users.id }).from(users).where(eq(users.admin, true)).all();
  const progress = progressTo(
    admins.map(({ id }) => id),
    "backup",
  );
  try {
    const file = await writeBackup(db().$client, dataDir, kind, now(), progress);
    log.info({ file: path.basename(file) }, "Backed up");
    putSetting("lastBackup", now());
    for (const name of listBackups(dataDir, "daily").slice(DAILY_BACKUPS))
      rmSync(path.join(/*turbopackIgnore: true*/ backupFolder(dataDir), name));
  } finally {
    progress(1);
  }
}

/** Starts a backup, unless one is being written. A failure goes to the admin page. */
export function backUp(kind: "daily" | "manual"): Promise<void> {
  const site = hall();
  site.backingUp ??= watched("The backup", () => write(kind)).finally(() => (site.backingUp = undefined));
  return site.backingUp;
}

/** It changes nothing in the database, and answers at once. The admin's page hears how far it has come. */
export const backUpNow = query(z.object({}), (user) => {
  found(user.admin);
  void backUp("manual");
  return DONE;
});

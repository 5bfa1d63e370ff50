import { copyFileSync, existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { ageOf } from "@/db/migrate";
import { DATABASE_FILE } from "@/db/open";
import { backupPath } from "../core/backup-files";
import { lockDataFolder } from "../core/lock";

function faultIn(file: string): string | undefined {
  const client = new Database(file);
  try {
    if (client.pragma("integrity_check", { simple: true }) !== "ok") return "is damaged";
    const age = ageOf(client);
    if (age === "empty") return "isn't a Tamerhall backup";
    return age === "newer" ? "was written by a newer Tamerhall" : undefined;
  } catch {
    return "is damaged, or isn't a Tamerhall backup";
  } finally {
    client.close();
  }
}

/** Puts a backup in the database's place. Returns where the database that was there is now kept, if any. */
export function restoreBackup(dataDir: string, backup: string, at: number): string | null {
  if (!existsSync(backup)) throw new Error(`There is no file ${backup}.`);
  const lock = lockDataFolder(dataDir);
  const live = path.join(dataDir, DATABASE_FILE);
  const incoming = `${live}.restoring`;
  try {
    copyFileSync(backup, incoming);
    // A database set aside by an earlier restore may have its latest changes beside it.
    if (existsSync(`${backup}-wal`)) copyFileSync(`${backup}-wal`, `${incoming}-wal`);
    const fault = faultIn(incoming);
    if (fault) throw new Error(`${backup} ${fault}. Nothing was changed.`);
    // Moved as it is, not opened: it may be the damage that is being mended.
    const aside = existsSync(live) ? backupPath(dataDir, "before-restore", at) : null;
    for (const part of ["", "-wal"])
      if (aside && existsSync(live + part)) renameSync(live + part, aside + part);
    for (const part of ["-wal", "-shm"]) rmSync(live + part, { force: true });
    renameSync(incoming, live);
    return aside;
  } finally {
    for (const part of ["", "-wal", "-shm"]) rmSync(incoming + part, { force: true });
    lock.close();
  }
}

import { copyFileSync, createReadStream, createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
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

/** Backups are gzipped, but for those of 0.1.0 and those set aside before an upgrade or a restore. */
async function unpack(backup: string, target: string): Promise<void> {
  const [first] = await buffer(createReadStream(backup, { end: 0 }));
  if (first !== 0x1f) return copyFileSync(backup, target);
  try {
    await pipeline(createReadStream(backup), createGunzip(), createWriteStream(target, { flush: true }));
  } catch (error) {
    const inGzip = error instanceof Error && "code" in error && String(error.code).startsWith("Z_");
    throw inGzip
      ? new Error(`${backup} is damaged, or isn't a Tamerhall backup. Nothing was changed.`)
      : error;
  }
}

/** Puts a backup in the database's place. Returns where the database that was there is now kept, if any. */
export async function restoreBackup(dataDir: string, backup: string, at: number): Promise<string | null> {
  if (!existsSync(backup)) throw new Error(`There is no file ${backup}.`);
  const lock = lockDataFolder(dataDir);
  const live = path.join(dataDir, DATABASE_FILE);
  const incoming = `${live}.restoring`;
  try {
    await unpack(backup, incoming);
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

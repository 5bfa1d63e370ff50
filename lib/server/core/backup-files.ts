import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type Database from "better-sqlite3";

export type BackupKind = "daily" | "manual" | "before-upgrade" | "before-restore";

export function backupFolder(dataDir: string): string {
  return path.join(/*turbopackIgnore: true*/ dataDir, "backups");
}

export function backupPath(dataDir: string, kind: BackupKind, at: number): string {
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  const stamp = new Date(at).toISOString().replace(/[:.]/g, "-");
  return path.join(/*turbopackIgnore: true*/ backupFolder(dataDir), `${kind}-${stamp}.db`);
}

/** Written under another name first, so that a file that looks like a backup is always a whole one. */
export function writeBackup(
  client: Database.Database,
  dataDir: string,
  kind: BackupKind,
  at: number,
): string {
  const file = backupPath(dataDir, kind, at);
  const partial = `${file}.partial`;
  try {
    client.prepare("vacuum into ?").run(partial);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
  return file;
}

/** File names, newest first. */
export function listBackups(dataDir: string, kind: BackupKind): string[] {
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  return readdirSync(backupFolder(dataDir))
    .filter((name) => name.startsWith(`${kind}-`) && name.endsWith(".db"))
    .toSorted()
    .toReversed();
}

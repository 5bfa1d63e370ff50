import { once } from "node:events";
import { createReadStream, createWriteStream, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { Worker } from "node:worker_threads";
import { createGzip } from "node:zlib";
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

/** A backup is written under this name first, so that a file that looks like a backup is always a whole one. */
const partialName = (file: string): string => `${file}.${process.pid}.partial`;

/** Plain, so that the release that wrote the database can restore it. Nothing else runs yet, so it may block. */
export function backUpBeforeUpgrade(client: Database.Database, dataDir: string, at: number): void {
  clearPartialBackups(dataDir);
  const file = backupPath(dataDir, "before-upgrade", at);
  try {
    client.prepare("vacuum into ?").run(partialName(file));
    renameSync(partialName(file), file);
  } finally {
    rmSync(partialName(file), { force: true });
  }
}

/** SQLite's driver blocks the thread that calls it, so the copy is made in another. */
const COPY_IN_A_THREAD = `
  const { from, to } = require("node:worker_threads").workerData;
  const client = new (require("better-sqlite3"))(from, { readonly: true });
  try {
    client.prepare("vacuum into ?").run(to);
  } catch (error) {
    throw new Error(error.message);
  } finally {
    client.close();
  }
`;

/** A gzipped copy of the database as it stands at one moment, while the site goes on. Returns its path. */
export async function writeBackup(
  client: Database.Database,
  dataDir: string,
  kind: BackupKind,
  at: number,
  progress: (share: number) => void = () => {},
): Promise<string> {
  clearPartialBackups(dataDir);
  const plain = backupPath(dataDir, kind, at);
  const file = `${plain}.gz`;
  try {
    progress(0);
    const workerData = { from: client.name, to: partialName(plain) };
    await once(new Worker(COPY_IN_A_THREAD, { eval: true, workerData }), "exit");
    const { size } = await stat(partialName(plain));
    const copy = createReadStream(partialName(plain));
    const written = pipeline(copy, createGzip(), createWriteStream(partialName(file), { flush: true }));
    copy.on("data", () => progress(0.1 + (0.89 * copy.bytesRead) / size));
    await written;
    renameSync(partialName(file), file);
    return file;
  } finally {
    for (const each of [plain, file]) await rm(partialName(each), { force: true });
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function backupNames(dataDir: string): string[] {
  mkdirSync(backupFolder(dataDir), { recursive: true, mode: 0o700 });
  return readdirSync(backupFolder(dataDir));
}

/** Those that a killed backup left. One that another process is still writing stays. */
export function clearPartialBackups(dataDir: string): void {
  for (const name of backupNames(dataDir)) {
    const partial = /(?:\.(\d+))?\.partial(?:-journal)?$/.exec(name);
    if (partial && !(partial[1] && isAnotherProcess(Number(partial[1]))))
      rmSync(path.join(/*turbopackIgnore: true*/ backupFolder(dataDir), name), { force: true });
  }
}

/** File names, newest first. */
export function listBackups(dataDir: string, kind: BackupKind): string[] {
  return backupNames(dataDir)
    .filter((name) => name.startsWith(`${kind}-`) && /\.db(\.gz)?$/.test(name))
    .toSorted()
    .toReversed();
}

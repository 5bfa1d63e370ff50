import { mkdirSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";

/**
 * Keeps a second server, or a restore, out of a data folder that is in use. SQLite takes the system's own
 * file lock, which ends with the process however that ends.
 */
export function lockDataFolder(dataDir: string): { close(): void } {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = new Database(path.join(/*turbopackIgnore: true*/ dataDir, "lock"), { timeout: 0 });
  try {
    return lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    const busy = error instanceof Error && "code" in error && error.code === "SQLITE_BUSY";
    throw busy ? new Error(`A Tamerhall server is running on ${dataDir}. Stop it first.`) : error;
  }
}

import { sql } from "drizzle-orm";
import { giveSpaceBack } from "@/db/open";
import { clearPartialBackups } from "../core/backup-files";
import { closeHall, dataDirectory, db, hall } from "../core/hall";
import { lockDataFolder } from "../core/lock";
import { log } from "../core/log";
import { siteSecret } from "../core/secret";
import { pushKeys } from "../relay/outside/push-keys";
import { hangUp } from "../relay/streams/hub";
import { startScheduler } from "./scheduler";

let lock: { close(): void } | undefined;

function explain(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  if (/^(EACCES|EROFS|EPERM|ENOTDIR|EEXIST|SQLITE_CANTOPEN|SQLITE_READONLY)/.test(code)) {
    return `The data folder ${dataDirectory()} can't be written to. Mend its permissions, or set DATA_DIR to another.`;
  }
  return error instanceof Error ? error.message : String(error);
}

function shrinkDatabase(): void {
  try {
    giveSpaceBack(db());
  } catch (err) {
    log.warn({ err }, "The database's unused space couldn't be given back, and will be used again instead");
  }
}

/** Opens and migrates the database, and starts the timers. Next would go on serving errors, so a failure exits. */
export function boot(): void {
  try {
    lock = lockDataFolder(dataDirectory());
    hall();
    clearPartialBackups(dataDirectory());
    shrinkDatabase();
    siteSecret();
    pushKeys();
  } catch (error) {
    console.error(`Tamerhall can't start. ${explain(error)}`);
    process.exit(1);
  }
  const stopScheduler = startScheduler();
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.once(signal, () => {
      log.info({ signal }, "Stopping");
      stopScheduler();
      hall().bot?.stop();
      hangUp();
    });
  }
  process.once("exit", () => {
    closeHall();
    lock?.close();
  });
}

export function isHealthy(): boolean {
  try {
    db().get(sql`select count(*) from settings`);
    return true;
  } catch (err) {
    log.error({ err }, "The health check failed");
    return false;
  }
}

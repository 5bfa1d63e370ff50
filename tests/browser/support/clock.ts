import { renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";

/** The `siteEnv` that `skipAhead` needs. */
export const MOVABLE_CLOCK = { NODE_OPTIONS: `--import=${new URL("./shift-clock.js", import.meta.url)}` };

/** Sets the server's clock ahead of the real one. The heartbeat moves too, or the gap would count as downtime. */
export function skipAhead({ dataDir }, days) {
  const [ahead, file] = [days * 24 * 3600_000, path.join(dataDir, "ahead")];
  const database = new Database(path.join(dataDir, "tamerhall.db"));
  database
    .transaction(() => {
      database
        .prepare("update settings set value = ? where key = 'heartbeat'")
        .run(String(Date.now() + ahead));
      writeFileSync(`${file}.new`, String(ahead));
      renameSync(`${file}.new`, file);
    })
    .immediate();
  database.close();
}

import Database from "better-sqlite3";
import { drizzle, type BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { ageOf, migrate } from "./migrate";
import { teachSearch } from "./search-text";

export type Db = BetterSQLite3Database & { $client: Database.Database };

export const DATABASE_FILE = "tamerhall.db";

/** Opens the database and brings it up to date. One from a newer release is refused, untouched. */
export function openDatabase(file: string, beforeMigrating: (client: Database.Database) => void): Db {
  const client = teachSearch(new Database(file, { timeout: 1500 }));
  const age = ageOf(client);
  if (age === "newer") {
    client.close();
    throw new Error(
      `${file} was written by a newer Tamerhall. Upgrade this one, or restore an older backup.`,
    );
  }
  client.pragma("journal_mode = WAL");
  // An acknowledged command must outlive a power cut.
  client.pragma("synchronous = FULL");
  // On macOS an ordinary sync stops at the drive's cache. Elsewhere this changes nothing.
  client.pragma("fullfsync = ON");
  client.pragma("foreign_keys = ON");
  // The log grows while a backup or an export reads, and is cut back to this afterwards.
  client.pragma(`journal_size_limit = ${16 * 2 ** 20}`);
  const db = drizzle(client, { casing: "snake_case" });
  if (age === "older") beforeMigrating(client);
  if (age !== "current") migrate(client);
  reuseStatements(client);
  return db;
}

/** A second connection, which sees the database as it is now whatever is written meanwhile. */
export function openFrozenView({ $client }: Db): Database.Database {
  const client = new Database($client.name, { readonly: true });
  // A transaction takes its snapshot at its first reading.
  return client.exec("begin; select count(*) from settings");
}

/** Shrinks a file of which a quarter is unused, as after a migration. Nothing else can use it meanwhile. */
export function giveSpaceBack({ $client }: Db): void {
  const pages = (name: string): number => Number($client.pragma(name, { simple: true }));
  if (pages("freelist_count") < pages("page_count") / 4) return;
  $client.exec("vacuum");
  $client.pragma("wal_checkpoint(truncate)");
}

const MOST_STATEMENTS = 1000;

/** Drizzle prepares a statement for every query, which costs more than running most of ours. */
function reuseStatements(client: Database.Database): void {
  const prepare = client.prepare.bind(client);
  const kept = new Map<string, Database.Statement>();
  client.prepare = ((source: string): Database.Statement => {
    const statement = kept.get(source) ?? prepare(source);
    if (kept.size >= MOST_STATEMENTS) kept.clear();
    kept.set(source, statement);
    return statement.reader ? statement.raw(false).pluck(false) : statement;
  }) as typeof client.prepare;
}

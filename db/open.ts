import path from "node:path";
import Database from "better-sqlite3";
import { drizzle, type BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";

export type Db = BetterSQLite3Database & { $client: Database.Database };

export const DATABASE_FILE = "tamerhall.db";

const migrationsFolder = (): string => path.join(/*turbopackIgnore: true*/ process.cwd(), "db", "migrations");

/** How a database stands to this release's migrations. It is only read. */
export function ageOf(client: Database.Database): "empty" | "older" | "current" | "newer" {
  const known = Math.max(
    ...readMigrationFiles({ migrationsFolder: migrationsFolder() }).map((each) => each.folderMillis),
  );
  if (!client.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get())
    return "empty";
  const applied = client
    .prepare<[], number | null>("select max(created_at) from __drizzle_migrations")
    .pluck()
    .get();
  if (!applied) return "empty";
  return applied === known ? "current" : applied < known ? "older" : "newer";
}

/** Opens the database and brings it up to date. One from a newer release is refused, untouched. */
export function openDatabase(file: string, beforeMigrating: (client: Database.Database) => void): Db {
  const client = new Database(file, { timeout: 1500 });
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
  client.pragma("foreign_keys = ON");
  const db = drizzle(client, { casing: "snake_case" });
  if (age === "older") beforeMigrating(client);
  if (age !== "current") migrate(db, { migrationsFolder: migrationsFolder() });
  reuseStatements(client);
  return db;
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

import path from "node:path";
import type Database from "better-sqlite3";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import { packLines } from "./packs";
import { teachSearch } from "./search-text";

export type Migration = Pick<MigrationMeta, "sql" | "folderMillis" | "hash">;

export function knownMigrations(): Migration[] {
  const migrationsFolder = path.join(/*turbopackIgnore: true*/ process.cwd(), "db", "migrations");
  return readMigrationFiles({ migrationsFolder });
}

/** The stamp of the last migration that a database has had, or 0 for none. */
function lastApplied(client: Database.Database): number {
  if (!client.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get()) return 0;
  const last = client.prepare<[], number | null>("select max(created_at) from __drizzle_migrations");
  return last.pluck().get() ?? 0;
}

/** How a database stands to this release's migrations. It is only read. */
export function ageOf(client: Database.Database): "empty" | "older" | "current" | "newer" {
  const known = Math.max(...knownMigrations().map((each) => each.folderMillis));
  const applied = lastApplied(client);
  if (applied === 0) return "empty";
  return applied === known ? "current" : applied < known ? "older" : "newer";
}

const orphans = (client: Database.Database): number =>
  (client.pragma("foreign_key_check") as unknown[]).length;

/**
 * Applies the migrations that a database lacks, all of them or none.
 *
 * SQLite changes a column by rebuilding its table, and dropping the old table would cascade to every row below
 * it. Foreign keys can't be turned off inside a transaction, so that is done first, and they are checked by hand
 * before the commit. Drizzle's own runner does neither.
 */
export function migrate(client: Database.Database, migrations = knownMigrations()): void {
  client.function("pack_lines", (lines) => packLines(String(lines)));
  teachSearch(client);
  client.pragma("foreign_keys = OFF");
  try {
    client.transaction(() => {
      const [applied, orphansBefore] = [lastApplied(client), orphans(client)];
      client.exec(
        "create table if not exists __drizzle_migrations (id serial primary key, hash text not null, created_at numeric)",
      );
      for (const { sql, hash, folderMillis } of migrations.filter((each) => each.folderMillis > applied)) {
        for (const statement of sql) client.exec(statement);
        client
          .prepare("insert into __drizzle_migrations (hash, created_at) values (?, ?)")
          .run(hash, folderMillis);
      }
      if (orphans(client) > orphansBefore)
        throw new Error(
          "A migration would leave rows that refer to nothing, so the database was not changed.",
        );
    })();
  } finally {
    client.pragma("foreign_keys = ON");
  }
}

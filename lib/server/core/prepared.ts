import { eq, getTableColumns, getTableName, sql, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/open";
import { db } from "./hall";

export const { placeholder } = sql;

/** A query that is built once. Building one costs more than running it, which tells on those in every turn. */
export function prepared<Query>(build: (database: Db) => { prepare(): Query }): () => Query {
  const built = new WeakMap<Db, Query>();
  return () => {
    const query = built.get(db()) ?? build(db()).prepare();
    built.set(db(), query);
    return query;
  };
}

type Values = Record<string, unknown>;

interface Writer {
  run(values: Values): unknown;
}

const writers = new WeakMap<Db, Map<string, Writer>>();

/** Runs a write whose statement is built once for each table and set of columns. An undefined value is left out. */
function write(
  name: string,
  table: SQLiteTable,
  given: Values,
  build: (slots: Record<string, SQL>) => { prepare(): Writer },
  more: Values = {},
): void {
  const keys = Object.keys(given).filter((key) => given[key] !== undefined);
  const built = writers.get(db()) ?? new Map<string, Writer>();
  const shape = `${name} ${getTableName(table)} ${keys.join()}`;
  // Given a bare placeholder, drizzle would store a JSON column's null as the text "null".
  const statement =
    built.get(shape) ??
    build(Object.fromEntries(keys.map((key) => [key, sql`${placeholder(key)}`]))).prepare();
  writers.set(db(), built.set(shape, statement));
  const columns = getTableColumns(table);
  for (const key of keys) more[key] = given[key] === null ? null : columns[key]?.mapToDriverValue(given[key]);
  statement.run(more);
}

export function insertRow<Table extends SQLiteTable>(table: Table, row: Table["$inferInsert"]): void {
  write("insert", table, row, (slots) =>
    db()
      .insert(table as SQLiteTable)
      .values(slots),
  );
}

export function updateRow<Table extends SQLiteTable & { id: SQLiteColumn }>(
  table: Table,
  id: string,
  change: Partial<Table["$inferInsert"]>,
): void {
  const byId = eq(table.id, placeholder("whereId"));
  write(
    "update",
    table,
    change,
    (slots) =>
      db()
        .update(table as SQLiteTable)
        .set(slots)
        .where(byId),
    { whereId: id },
  );
}

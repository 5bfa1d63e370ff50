import { getTableColumns, sql, type Placeholder, type Table } from "drizzle-orm";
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

/** A whole row, for a prepared insert. Not for a JSON column that may be null: it would store the text "null". */
export function placeholdersFor<T extends Table>(table: T): Record<keyof T["$inferSelect"], Placeholder> {
  const columns = Object.keys(getTableColumns(table)).map((name) => [name, placeholder(name)]);
  return Object.fromEntries(columns) as Record<keyof T["$inferSelect"], Placeholder>;
}

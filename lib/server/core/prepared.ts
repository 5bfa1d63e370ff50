import { sql } from "drizzle-orm";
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

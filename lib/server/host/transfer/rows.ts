import { getTableColumns } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { newId, newToken } from "../../core/ids";
import { TABLES, type CampaignTable, type TableName } from "../../store/tables";
import { damaged, type Contents, type Row } from "./file";

const ID = /^[0-9a-z]{16}$/;
const IDS = /(?<![0-9a-z])[0-9a-z]{16}(?![0-9a-z])/g;

/** Columns that may name something since deleted for good. Any other id must be in the file. */
const MAY_DANGLE = ["posts.sheetId", "rolls.postId", "procedures.sceneId"];

/**
 * New ids for everything in the file, wherever they stand in its JSON, so that it can't collide with or
 * reach into what this site holds. The importer takes the exporter's place.
 */
export function renumbered(contents: Contents, importerId: string): { contents: Contents; ids: Set<string> } {
  const { portraits = [], ...rest } = contents.tables;
  const owned = [
    contents.people,
    ...TABLES.filter(([name]) => name !== "records").map(([name]) => contents.tables[name] ?? []),
  ];
  const old = owned.flat().flatMap((row) => (row.id === undefined ? [] : String(row.id)));
  const recordIds = (rest.records ?? []).map((row) => String(row.id)).filter((id) => ID.test(id));
  if (!old.every((id) => ID.test(id))) damaged("an id in it is malformed");
  const fresh = new Map(
    [...old, ...recordIds].map((id) => [id, id === contents.exportedBy ? importerId : newId()]),
  );
  const swapped = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value).replace(IDS, (id) => fresh.get(id) ?? id)) as T;
  const result = swapped({ ...contents, tables: rest });
  result.tables.portraits = portraits.map(({ image, ...row }) => ({ ...swapped(row), image }));
  return { contents: result, ids: new Set(fresh.values()) };
}

function fits(column: SQLiteColumn, value: unknown): boolean {
  if (value === null || value === undefined) return !column.notNull;
  if (column.enumValues?.length) return column.enumValues.includes(String(value));
  if (column.dataType === "number") return Number.isSafeInteger(value);
  return (
    column.dataType === "json" || typeof value === (column.dataType === "buffer" ? "string" : column.dataType)
  );
}

/** A row of the file as it goes into the database, once each of its values has been checked. */
export function checkedRow(
  name: TableName,
  { table, omit = [] }: CampaignTable,
  row: Row,
  ids: Set<string>,
): Row {
  const checked: Row = name === "members" ? { feedToken: newToken() } : {};
  for (const [key, column] of Object.entries(getTableColumns(table))) {
    if (omit.includes(key)) continue;
    // A column that came after the file was written has a default.
    const value = (key in row ? row[key] : column.default) ?? null;
    if (!fits(column, value)) damaged(`one of its ${name} has a wrong “${key}”`);
    const foreign = (key.endsWith("Id") || key === "reverses") && value !== null && !ids.has(String(value));
    if (foreign && !MAY_DANGLE.includes(`${name}.${key}`))
      damaged(`one of its ${name} refers to something that isn't in it`);
    checked[key] = foreign
      ? newId()
      : column.dataType === "buffer"
        ? Buffer.from(String(value), "base64")
        : value;
  }
  return checked;
}

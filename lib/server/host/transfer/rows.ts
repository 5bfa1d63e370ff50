import { getTableColumns } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { CampaignTable, Row, TableName } from "../../store/tables";
import { damaged } from "./format";

function fits(column: SQLiteColumn, value: unknown): boolean {
  if (value === null || value === undefined) return !column.notNull;
  if (column.enumValues?.length) return column.enumValues.includes(String(value));
  if (column.dataType === "number") return Number.isSafeInteger(value);
  return (
    column.dataType === "json" || typeof value === (column.dataType === "buffer" ? "string" : column.dataType)
  );
}

/** A row of the file with the types of its table, once each of its values has been checked. */
export function checkedRow(name: TableName, { table, omit = [] }: CampaignTable, row: Row): Row {
  const checked: Row = {};
  for (const [key, column] of Object.entries(getTableColumns(table))) {
    if (omit.includes(key)) continue;
    // A column that came after the file was written has a default.
    const value = (key in row ? row[key] : column.default) ?? null;
    if (!fits(column, value)) damaged(`one of its ${name} has a wrong “${key}”`);
    checked[key] = column.dataType === "buffer" ? Buffer.from(String(value), "base64") : value;
  }
  return checked;
}

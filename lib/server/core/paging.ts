import * as z from "zod";

export const PAGE_SIZE = 30;

/** From an address: anything that isn't a page number is the first page. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).catch(1).default(1);

export interface Page<T> {
  items: T[];
  page: number;
  more: boolean;
}

/** Asks for one row too many, to learn whether there is another page without counting. */
export function paged<Row, T>(
  page: number,
  rows: { limit(count: number): { offset(count: number): { all(): Row[] } } },
  present: (row: Row) => T,
): Page<T> {
  const read = rows
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .all();
  return { items: read.slice(0, PAGE_SIZE).map(present), page, more: read.length > PAGE_SIZE };
}

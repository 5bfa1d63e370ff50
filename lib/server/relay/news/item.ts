import type { Link } from "@/lib/rules/core/effect";
import type { Scope } from "../../store/scope";
import type { SheetRow } from "../../store/sheets";
/** A happening in words. */
export interface News {
  scope: Scope;
  /** The campaign's activity, for everyone or for the GMs, or else a notice for each of these members. */
  to: "table" | "gms" | string[];
  text: string;
  /** Under the campaign's address. */
  path: string | null;
}

/** `evenToDoer` is for what its own doer wouldn't notice. */
export type NewsItem = [to: News["to"], text: string, path?: string | null, evenToDoer?: boolean];

export const tableOrGms = (gmOnly: boolean | undefined): News["to"] => (gmOnly ? "gms" : "table");

export const ownerOf = (row: SheetRow): string[] => (row.ownerId ? [row.ownerId] : []);

export function pathOfLink(link: Link | undefined): string | null {
  if (!link) return null;
  if ("sheet" in link) return `sheets/${link.sheet}`;
  return "procedure" in link ? `p/${link.procedure}` : `g/${link.page}`;
}

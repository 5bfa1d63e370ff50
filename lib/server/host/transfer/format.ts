import * as z from "zod";
import { stop } from "../../core/refused";
import type { Row } from "../../store/tables";

// An export is one JSON document, gzipped:
//   { format, version, campaign: { exportedBy, people, tables: { <name>: [row, …] } }, sha256 }
// It may be larger than memory, so it is written and read as a run of pieces.

export const FORMAT = "tamerhall-campaign";
/** Raise it when a table changes, and bring older files up to date in `upgrade.ts`. */
export const VERSION = 4;

export const headSchema = z.object({
  exportedBy: z.string(),
  people: z.array(z.object({ id: z.string(), name: z.string().min(1).max(40) })),
});
export type Head = z.infer<typeof headSchema>;

export type Piece =
  ({ type: "head" } & Head) | { type: "row"; table: string; row: Row } | { type: "tableEnd"; table: string };

/** Spells out the pieces of `campaign`, in order. The checksum is of this text, followed by `CAMPAIGN_END`. */
export function speller(): (piece: Piece) => string {
  let current: string | undefined;
  return (piece) => {
    if (piece.type === "head")
      return `{"exportedBy":${JSON.stringify(piece.exportedBy)},"people":${JSON.stringify(piece.people)},"tables":{`;
    const first = piece.table !== current;
    const opening = first ? `${current === undefined ? "" : ","}${JSON.stringify(piece.table)}:[` : "";
    current = piece.table;
    return piece.type === "tableEnd" ? `${opening}]` : (opening || ",") + JSON.stringify(piece.row);
  };
}

export const CAMPAIGN_END = "}}";

export function damaged(how: string): never {
  return stop("invalid", `This export is damaged, so nothing was imported: ${how}.`);
}

export function fromNewerRelease(): never {
  return stop("invalid", "This export comes from a newer Tamerhall. Upgrade this site, then import it.");
}

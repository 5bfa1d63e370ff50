import type { Game } from "@/lib/rules/core/game";
import { newId } from "../../core/ids";
import { swapRowIds } from "../../store/row-ids";
import type { Row, TableName } from "../../store/tables";
import { damaged } from "./format";

const ID = /^[0-9a-z]{16}$/;

/** Columns that may name something since deleted for good. Any other id must be in the file. */
const MAY_DANGLE = [
  "posts.sheetId",
  "rolls.postId",
  "procedures.sceneId",
  "sheets.parentId",
  "sceneReads.postId",
];

function changeTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => changeTexts(item, change));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, changeTexts(inner, change)]));
}

/**
 * Gives new ids to everything in a file, so that it can't collide with or reach into what this site holds.
 * The importer takes the exporter's place.
 */
export class Renumbering {
  private readonly fresh = new Map<string, string>();
  private readonly defined = new Set<string>();
  /** Each id that a row refers to, and the first table that does. */
  private readonly wanted = new Map<string, TableName>();
  private readonly procedureKinds = new Map<string, string>();
  private readonly addresses: RegExp;

  constructor(
    private readonly game: Game,
    campaignId: string,
    exporterId: string,
    importerId: string,
  ) {
    this.fresh.set(exporterId, importerId);
    this.define(campaignId);
    this.addresses = new RegExp(`/c/${campaignId}[\\w/?=&#-]*`, "g");
  }

  /** What isn't shaped like an id is a name, such as that of the Pool's account, and stays. */
  private readonly swap = (id: string): string => {
    if (!ID.test(id)) return id;
    const known = this.fresh.get(id) ?? newId();
    this.fresh.set(id, known);
    return known;
  };

  private readonly swapInAddress = (address: string): string => address.replace(/[0-9a-z]+/g, this.swap);

  /** The new id of something that the file holds. */
  define(id: string): string {
    if (!ID.test(id)) damaged("an id in it is malformed");
    this.defined.add(id);
    return this.swap(id);
  }

  row(name: TableName, row: Row): Row {
    if (name === "records") this.defined.add(String(row.id));
    else if (row.id !== undefined) this.define(String(row.id));
    if (name === "procedures") this.procedureKinds.set(String(row.id), String(row.kind));
    for (const [key, value] of Object.entries(row)) {
      const refers = (key.endsWith("Id") || key === "reverses") && value !== null;
      if (refers && !MAY_DANGLE.includes(`${name}.${key}`)) this.wanted.set(String(value), name);
    }
    const kindOfProcedure = (id: string): string | undefined => this.procedureKinds.get(id);
    const swapped = swapRowIds(name, row, { game: this.game, swap: this.swap, kindOfProcedure });
    if (name === "activity" && typeof row.path === "string") swapped.path = this.swapInAddress(row.path);
    // A link that a member wrote to one of the campaign's own pages goes on leading there.
    const linked = !("image" in row) && name !== "history" && JSON.stringify(swapped).includes("/c/");
    return linked
      ? (changeTexts(swapped, (text) => text.replace(this.addresses, this.swapInAddress)) as Row)
      : swapped;
  }

  /** Once every row has been seen. */
  checkReferences(): void {
    for (const [id, name] of this.wanted)
      if (!this.defined.has(id)) damaged(`one of its ${name} refers to something that isn't in it`);
  }
}

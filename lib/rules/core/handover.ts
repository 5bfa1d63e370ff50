import * as z from "zod";
import { defineRecord } from "./record";

/**
 * When a GM's sheet passed to a player, kept under the sheet's id. Its earlier revisions stay the GM's.
 * A game that hands sheets over lists this among its records.
 */
export const handoverRecord = defineRecord({
  kind: "handover",
  version: 1,
  key: "id",
  schema: z.number(),
  ids: [],
});

import * as z from "zod";
import { defineRecord } from "../../core/record";

/** When a Pokémon was caught. Only 0.1.0 wrote these, and its exports hold them. */
export const handoverRecord = defineRecord({
  kind: "handover",
  version: 1,
  key: "id",
  schema: z.number(),
  ids: [],
});

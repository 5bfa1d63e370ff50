import * as z from "zod";
import { MAX_ARENAS, MAX_FIELDS } from "./layout";

// Apart from the layout's rules, so that the board loads without zod.
const name = z.string().trim().max(40);

export const layoutSchema = z.object({
  fields: z.array(z.object({ name, arenas: z.array(name).max(MAX_ARENAS) })).max(MAX_FIELDS),
  /** Ways between Fields that the GM has closed: see `wayId`. */
  closed: z.array(z.string().max(5)).max(MAX_FIELDS * MAX_FIELDS),
});
export type Layout = z.infer<typeof layoutSchema>;

export const placementSchema = z.object({ arena: z.string().max(10) });
export type Placement = z.infer<typeof placementSchema>;

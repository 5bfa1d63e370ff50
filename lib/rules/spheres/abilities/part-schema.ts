import * as z from "zod";
import { ATTRIBUTES } from "../vocabulary";
import { CHANGES, TARGETS, TIMES } from "./parts";

// Apart from the parts' rules, which a battle's page runs without a schema library.

export const partSchema = z.object({
  when: z.enum(TIMES),
  whom: z.enum(TARGETS),
  change: z.enum(CHANGES),
  /** For each level. */
  amount: z.int().default(0),
  /** What is raised or lowered. The user picks a `chosen` one with the action. */
  attribute: z.enum([...ATTRIBUTES, "chosen"]).default("attack"),
  /** How long it stays raised or lowered. 0 is the rest of the battle. */
  rounds: z.int().default(0),
});

export type Part = z.infer<typeof partSchema>;

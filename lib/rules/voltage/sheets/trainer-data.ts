import * as z from "zod";

export const STARTING_RANKS = 4;
export const STARTING_VOLTAGE = 5;
export const MAX_TRAITS = 3;
export const MAX_BELONGINGS = 60;
export const MAX_RANK = 99;

const name = z.string().max(60);
const rank = z.int().min(0).max(MAX_RANK);

export const trainerSchema = z.object({
  name,
  goal: z.string().max(500),
  belief: z.string().max(500),
  fear: z.string().max(500),
  /** The first is the Major Trait. */
  traits: z
    .array(z.object({ name, rank, damage: rank, actions: z.array(z.string().max(100)).max(6) }))
    .max(6),
  qualities: z.array(z.object({ name, disabled: z.boolean() })).max(MAX_BELONGINGS),
  items: z.array(z.object({ name, destroyed: z.boolean() })).max(MAX_BELONGINGS),
  notes: z.string().max(5000),
});
export type Trainer = z.infer<typeof trainerSchema>;
export type Trait = Trainer["traits"][number];

export const TRAINER = { id: "trainer", schema: trainerSchema } as const;

/** voltage.wager-bonus: damage lowers a Trait's rank. */
export function rankNow(trait: Trait): number {
  return Math.max(0, trait.rank - trait.damage);
}

export function actionsDue(traitIndex: number): number {
  return traitIndex === 0 ? 3 : 1;
}

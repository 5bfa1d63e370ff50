import * as z from "zod";

export const MOST_STEPS = 50;

export const stepSchema = z.object({
  text: z
    .string()
    .trim()
    .min(1, "A step can't be empty.")
    .max(300, "A step can have at most 300 characters."),
  done: z.boolean().default(false),
  /** Known to the GMs alone. */
  hidden: z.boolean().default(false),
});
export type QuestStep = z.infer<typeof stepSchema>;

export const stepsSchema = z.array(stepSchema).max(MOST_STEPS, `A quest has at most ${MOST_STEPS} steps.`);

/** What each who is rewarded gets. */
export const rewardSchema = z.object({
  currency: z.string().max(100).nullable().default(null),
  amount: z.int().min(0, "A reward can't be below 0.").max(1_000_000).default(0),
  keepsake: z.string().trim().max(60, "A keepsake's name can have at most 60 characters.").default(""),
});
export type Reward = z.infer<typeof rewardSchema>;

export const questSchema = z.object({
  steps: stepsSchema,
  reward: rewardSchema,
  /** When it was completed, and its reward paid. */
  completedAt: z.int().nullable(),
});
export type Quest = z.infer<typeof questSchema>;

export const NEW_QUEST: Quest = {
  steps: [],
  reward: { currency: null, amount: 0, keepsake: "" },
  completedAt: null,
};

import * as z from "zod";
import { MOST_NOTES } from "../core/notes";
import { itemSchema, moveSchema, passiveSchema, type Move } from "./parts";
import { MAX_STAT } from "./stats";
import { readTechniques } from "./technique-text";

export const MAX_ITEMS = 60;
export const MAX_MODES = 40;
export const MAX_PASSIVES = 12;
const MAX_BONUS = 999_999;

const stat = z.number().int().min(0).max(MAX_STAT);
const name = z.string().max(60);

export const characterSchema = z.object({
  name,
  info: z.string().max(5000),
  background: z.string().max(10000),
  stats: z.object({ health: stat, speed: stat, stamina: stat }),
  /** As the player typed them. */
  techniques: z.string().max(8000),
  /** The GM's, matched to the typed Modes by name. */
  translations: z.array(z.object({ technique: name, mode: name, move: moveSchema })).max(MAX_MODES),
  inventory: z.array(itemSchema).max(MAX_ITEMS),
  passives: z.array(passiveSchema).max(MAX_PASSIVES),
  /** How far its health is below its Health stat. */
  hurt: stat,
  /** While `hurt` is 0: how much it has lost of the health that its passives add. Left out for none. */
  bonusLost: z.number().int().min(1).max(MAX_BONUS).optional(),
  /** portal.recovery: it or an ally caused the Near Death that it is in. */
  friendlyFire: z.boolean(),
  notes: z.string().max(MOST_NOTES).optional(),
});

export type Character = z.infer<typeof characterSchema>;

export interface Mode {
  technique: string;
  mode: string;
  description: string;
  /** Null until the GM has translated it. */
  move: Move | null;
}

export function blankCharacter(): Character {
  return {
    name: "",
    info: "",
    background: "",
    stats: { health: 1, speed: 1, stamina: 1 },
    techniques: "",
    translations: [],
    inventory: [],
    passives: [],
    hurt: 0,
    friendlyFire: false,
  };
}

export function modesOf({ techniques, translations }: Character): Mode[] {
  return readTechniques(techniques).techniques.flatMap(({ name: technique, modes }) =>
    modes.map(({ name: mode, description }) => ({
      technique,
      mode,
      description,
      move: translations.find((each) => each.technique === technique && each.mode === mode)?.move ?? null,
    })),
  );
}

export function modeName({ technique, mode }: Pick<Mode, "technique" | "mode">): string {
  return `${technique} > ${mode}`;
}

export function translationsOf(modes: Mode[]): Character["translations"] {
  return modes.flatMap(({ technique, mode, move }) => (move ? [{ technique, mode, move }] : []));
}

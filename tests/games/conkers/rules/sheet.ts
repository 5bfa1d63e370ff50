import * as z from "zod";
import { pickOne } from "@/lib/rules/core/dice";
import { error, type SheetKind } from "@/lib/rules/core/sheet";

const STARTING_TOUGHNESS = 4;
export const MOST_TOUGHNESS = 9;

const schema = z.object({
  name: z.string().max(60),
  toughness: z.int().min(1).max(MOST_TOUGHNESS),
  notes: z.string().max(2000),
});
export type Conker = z.infer<typeof schema>;

export const conkerKind: SheetKind<Conker> & { id: "conker" } = {
  id: "conker",
  label: "Conker",
  looks: "monster",
  fights: true,
  schema,
  version: 1,
  blank: () => ({ name: "", toughness: STARTING_TOUGHNESS, notes: "" }),
  random: (dice) => ({
    name: pickOne(dice, ["Knobble", "Old Brown", "Gloss"]),
    toughness: STARTING_TOUGHNESS,
    notes: "",
  }),
  check: ({ name, toughness }, { starting }) => [
    ...(name.trim() ? [] : [error("conkers.conker", "name", "Name your conker.")]),
    ...(starting && toughness > STARTING_TOUGHNESS
      ? [error("conkers.conker", "toughness", `A new conker's toughness is ${STARTING_TOUGHNESS} at most.`)]
      : []),
  ],
  withProse: (current, { notes }) => ({ ...current, notes }),
  summary: ({ toughness }) => ({ line: `Toughness ${toughness}` }),
};

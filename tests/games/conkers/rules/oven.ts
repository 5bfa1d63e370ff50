import * as z from "zod";
import { defineDeed } from "@/lib/rules/core/deed";
import { changeData } from "@/lib/rules/core/effect";
import { defineQuery } from "@/lib/rules/core/query";
import { defineRecord } from "@/lib/rules/core/record";
import { refuse } from "@/lib/rules/core/refusal";
import { asKind, controls, sheetsOf } from "@/lib/rules/core/sheet";
import { nameOf } from "@/lib/rules/core/world";
import { conkerKind, MOST_TOUGHNESS } from "./sheet";

/** Kept under the conker's id. */
export const bakingRecord = defineRecord({
  kind: "baking",
  key: "id",
  version: 1,
  schema: z.object({ bakerId: z.string() }),
  ids: ["bakerId"],
});

export const bake = defineDeed({
  id: "bake",
  by: "player",
  input: z.object({ sheetId: z.string() }),
  run({ sheetId }, person, world) {
    const sheet = asKind(conkerKind, world.sheet(sheetId));
    if (sheet?.status !== "approved" || !controls(person, sheet))
      return refuse("conkers.bake", "You can bake only an approved conker of your own.");
    const { name, toughness } = sheet.data;
    if (bakingRecord.get(world, sheetId)) return refuse("conkers.bake", `${name} has been baked already.`);
    return {
      effects: [
        changeData(sheet, { ...sheet.data, toughness: Math.min(MOST_TOUGHNESS, toughness + 1) }, "Baked"),
        bakingRecord.put(sheetId, { bakerId: person.id }),
      ],
      message: `${name} is baked.`,
    };
  },
});

export type Oven = { id: string; name: string; baker: string | null }[];

export const oven = defineQuery({
  id: "oven",
  title: "Oven",
  load: (person, facts): Oven =>
    sheetsOf(conkerKind, facts)
      .filter((sheet) => sheet.status === "approved" && controls(person, sheet))
      .map(({ id, data }) => {
        const baking = bakingRecord.get(facts, id);
        return { id, name: data.name, baker: baking ? nameOf(facts, baking.bakerId) : null };
      }),
});

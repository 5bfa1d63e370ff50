import * as z from "zod";
import { defineDeed } from "../../core/deed";
import { defineRecord } from "../../core/record";
import { refuse } from "../../core/refusal";
import type { Facts } from "../../core/world";
import { checkLayout } from "../battle/layout";
import { layoutSchema } from "../battle/layout-schema";
import type { NamedLayout } from "../battle/presets";

const MAX_LAYOUTS = 100;

export const layoutRecord = defineRecord<NamedLayout>({
  kind: "layout",
  version: 1,
  key: "id",
  schema: z.object({ name: z.string(), layout: layoutSchema }),
  ids: [],
});

export interface SavedLayout extends NamedLayout {
  id: string;
}

export function savedLayouts(facts: Facts): SavedLayout[] {
  return layoutRecord.all(facts).map(({ id, data }) => ({ id, ...data }));
}

export const saveLayoutDeed = defineDeed({
  id: "saveLayout",
  by: "gm",
  input: z.object({ name: z.string().trim().max(60), layout: layoutSchema }),
  run(data, _person, world) {
    const saved = savedLayouts(world);
    const twin = saved.find(({ name }) => name === data.name);
    if (!data.name) return refuse("voltage.board", "Name the board to save it.");
    if (!twin && saved.length >= MAX_LAYOUTS) {
      return refuse("voltage.board", `A campaign keeps at most ${MAX_LAYOUTS} boards. Delete one first.`);
    }
    return (
      checkLayout(data.layout) ?? {
        effects: [layoutRecord.put(twin?.id ?? world.newId(), data)],
        message: `“${data.name}” is ${twin ? "updated" : "saved"}.`,
      }
    );
  },
});

export const deleteLayoutDeed = defineDeed({
  id: "deleteLayout",
  by: "gm",
  input: z.object({ id: z.string().max(100) }),
  run({ id }, _person, world) {
    const saved = savedLayouts(world).find((each) => each.id === id);
    if (!saved) return refuse("voltage.board", "That board has been deleted already.");
    return {
      effects: [layoutRecord.remove(id)],
      message: `“${saved.name}” is deleted.`,
    };
  },
});

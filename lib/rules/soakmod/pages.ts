import { defineQuery } from "../core/query";
import { isGm } from "../core/people";
import { maySee, sheetsOf } from "../core/sheet";
import { woundBoxes } from "./form";
import { currentForm, digimonKind } from "./sheets";

export interface Infirmary {
  gm: boolean;
  wounded: { id: string; name: string; wounds: number; boxes: number; inBattle: boolean }[];
}

export const infirmary = defineQuery({
  id: "wounds",
  title: "Wounds",
  load: (person, facts): Infirmary => ({
    gm: isGm(person),
    wounded: sheetsOf(digimonKind, facts)
      .filter((sheet) => sheet.status === "approved" && sheet.data.wounds > 0 && maySee(person, sheet))
      .map(({ id, data }) => ({
        id,
        name: data.name,
        wounds: data.wounds,
        boxes: woundBoxes(currentForm(data), facts.options),
        inBattle: facts.engagedIn(id) !== undefined,
      })),
  }),
});

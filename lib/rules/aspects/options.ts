import type { Options, OptionSpec } from "../core/options";
import { isGm, type Person } from "../core/people";
import { refuse, type Refusal } from "../core/refusal";

export const OPTIONS: OptionSpec[] = [
  {
    id: "worldBuilding",
    rule: "aspects.authorship",
    label: "Who writes the bestiary",
    kind: "pick",
    values: [
      { value: "table", label: "The table: anyone proposes species, aspects and traits" },
      { value: "gm", label: "The GM alone" },
    ],
  },
];

export const GM_WRITES: Refusal = refuse(
  "aspects.authorship",
  "In this campaign the GM alone writes species, aspects and traits.",
);

export function mayWrite(person: Person, options: Options): boolean {
  return isGm(person) || (person.role === "player" && options.worldBuilding === "table");
}

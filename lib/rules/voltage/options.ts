import type { OptionSpec } from "../core/options";

export const OPTIONS: OptionSpec[] = [
  {
    id: "stab",
    rule: "voltage.stab",
    label: "Same Type Attack Bonus",
    kind: "pick",
    values: [
      { value: "bonus", label: "Bonus: adds 1 HP damage" },
      { value: "minimum", label: "Minimum: deals at least 1 HP damage" },
    ],
  },
  {
    id: "bonusDamage",
    rule: "voltage.powerful",
    label: "Bonus damage of Powerful and Offensive",
    kind: "pick",
    values: [
      { value: "extra", label: "Extra: 1 more point, to the chosen stat" },
      { value: "redirect", label: "Redirect: the defense damage goes to the chosen stat" },
    ],
  },
  {
    id: "dex",
    rule: "voltage.dex",
    label: "Species",
    kind: "pick",
    values: [
      { value: "author", label: "The author's 649, with 17 types" },
      { value: "all", label: "All generations, with Fairy and regional forms" },
    ],
  },
  {
    id: "levelPoints",
    rule: "voltage.opponents",
    label: "Stat points that an opponent gains in ten Levels",
    kind: "number",
    initial: 10,
    min: 0,
    max: 40,
  },
];

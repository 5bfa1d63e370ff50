import type { OptionSpec } from "../core/options";

function number(
  id: string,
  rule: string,
  group: string,
  label: string,
  range: [number, number, number],
): OptionSpec {
  const [min, initial, max] = range;
  return { id, rule, group, label, kind: "number", min, initial, max };
}

export const OPTIONS: OptionSpec[] = [
  number("points", "portal.stats", "New characters", "Stat points", [3, 30, 300]),
  number("techniques", "portal.character", "New characters", "Techniques", [1, 3, 10]),
  number("startEnergy", "portal.energy", "Energy", "Energy at the start of a battle", [0, 3, 50]),
  number("turnEnergy", "portal.energy", "Energy", "Energy for ending a turn", [0, 3, 50]),
  number("restEnergy", "portal.rest", "Energy", "Energy from Rest", [0, 1, 50]),
  number("secondActionCost", "portal.second-action", "Energy", "Extra cost of a second action", [0, 1, 50]),
  number(
    "nearDeathEnergy",
    "portal.near-death-energy",
    "Energy",
    "Energy each turn while Near Death",
    [0, 1, 50],
  ),
  {
    id: "npcsNearDeath",
    rule: "portal.near-death",
    group: "Near Death",
    label: "NPCs at 0 health",
    kind: "pick",
    values: [
      { value: "on", label: "Are Near Death, and fight on" },
      { value: "off", label: "Drop out of the fight" },
    ],
  },
];

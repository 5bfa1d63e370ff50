import type { Layout } from "./layout";

export interface NamedLayout {
  name: string;
  layout: Layout;
}

function preset(name: string, fields: Record<string, string[]>, closed: string[] = []): NamedLayout {
  return {
    name,
    layout: { fields: Object.entries(fields).map(([name, arenas]) => ({ name, arenas })), closed },
  };
}

export const GYM = preset("Gym floor", { Gym: ["Challenger's end", "Center ring", "Leader's end"] });

/** Where wild Pokémon are met. It has the gym's shape. */
export const WILDS = preset("Wilds", { Wilds: ["Footpath", "Tall grass", "Thicket"] });

export const RIVERSIDE = preset("Riverside", {
  Meadow: ["Tall grass", "Old oak", "Footpath"],
  River: ["Shallows", "Stepping stones"],
});

export const PRESETS: NamedLayout[] = [
  GYM,
  RIVERSIDE,
  preset("Back alley", { Alley: ["Dead end"] }),
  preset(
    "Lighthouse",
    { Shore: ["Jetty", "Rock pools"], Stairs: ["Landing"], Lantern: ["Lamp room", "Balcony"] },
    ["f1-f3"],
  ),
];

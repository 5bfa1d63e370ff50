import {
  Building2,
  Cloud,
  Flame,
  Footprints,
  Gem,
  Mountain,
  Snowflake,
  Sprout,
  Sun,
  TreePine,
  Trophy,
  Waves,
  type LucideIcon,
} from "lucide-react";

export interface Terrain {
  Icon: LucideIcon;
  /** A CSS background, for both themes. */
  ground: string;
}

const dots = "radial-gradient(#fff5 1px, transparent 1.5px) 0 0 / 13px 11px";
const ripples =
  "radial-gradient(circle at 50% 0, transparent 7px, #fff4 8px, transparent 9px) 0 0 / 18px 16px";
const blades = "repeating-linear-gradient(100deg, transparent 0 9px, #fff2 9px 11px)";
const slabs = "repeating-conic-gradient(#fff2 0 25%, transparent 0 50%) 0 0 / 28px 28px";

function terrain(Icon: LucideIcon, pattern: string, hue: number, chroma: number): Terrain {
  const shade = (light: number, dark: number): string =>
    `light-dark(oklch(${light} ${chroma} ${hue}), oklch(${dark} ${chroma * 0.7} ${hue}))`;
  return { Icon, ground: `${pattern}, linear-gradient(${shade(0.8, 0.46)}, ${shade(0.68, 0.36)})` };
}

const GRASS = terrain(Sprout, blades, 135, 0.15);

/** Tried in order, so that "rock pools" are water. */
const BY_WORD: [RegExp, Terrain][] = [
  [/\b(ice|icy|snow|frost|frozen|glacier)/, terrain(Snowflake, dots, 215, 0.05)],
  [/\b(lava|volcan|fire|magma|crater|forge)/, terrain(Flame, dots, 35, 0.16)],
  [
    /\b(river|water|lake|sea\b|ocean|pond|pool|shallow|ford|stream|marsh|swamp|jetty|reef)/,
    terrain(Waves, ripples, 235, 0.12),
  ],
  [/\b(forest|wood|oak|tree|grove|jungle|thicket|pine)/, terrain(TreePine, dots, 158, 0.12)],
  [/\b(cave|cavern|tunnel|mine|crypt|grotto)/, terrain(Gem, dots, 300, 0.06)],
  [/\b(rock|stone|cliff|mountain|peak|ridge|hill|boulder|ledge)/, terrain(Mountain, dots, 60, 0.03)],
  [/\b(sand|beach|shore|desert|dune)/, terrain(Sun, dots, 92, 0.11)],
  [/(path|road|trail|track|bridge|\bbank|\bmud)/, terrain(Footprints, dots, 72, 0.09)],
  [/\b(gym|ring|arena|stadium|court|dojo)/, terrain(Trophy, slabs, 62, 0.11)],
  [
    /\b(street|alley|city|town|room|hall|stair|roof|tower|lab\b|lantern|house|deck)/,
    terrain(Building2, slabs, 265, 0.04),
  ],
  [/\b(sky|cloud|air\b)/, terrain(Cloud, dots, 245, 0.07)],
  [/\b(grass|meadow|field|garden|lawn)/, GRASS],
];

/** Guessed from the first of these names that says anything. It is only a look: no rule reads it. */
export function terrainOf(...names: string[]): Terrain {
  for (const name of names) {
    const found = BY_WORD.find(([words]) => words.test(name.toLowerCase()));
    if (found) return found[1];
  }
  return GRASS;
}

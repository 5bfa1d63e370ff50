const LIGHT = "#fffaf0";
const DARK = "#1d1830";

/** An emblem's ground, from its top to its bottom, and the ink that reads on it. */
export const COLOURS = {
  red: { top: "#ef4b3f", bottom: "#ad1727", ink: LIGHT },
  orange: { top: "#ffb347", bottom: "#f7791e", ink: DARK },
  gold: { top: "#ffe566", bottom: "#f5b81c", ink: DARK },
  lime: { top: "#cdf264", bottom: "#86cc2b", ink: DARK },
  green: { top: "#27a550", bottom: "#0f6636", ink: LIGHT },
  mint: { top: "#8ff5d0", bottom: "#2fcfa2", ink: DARK },
  teal: { top: "#119fab", bottom: "#0a5f75", ink: LIGHT },
  sky: { top: "#9be3ff", bottom: "#43b4f5", ink: DARK },
  blue: { top: "#3d86f5", bottom: "#1a45b8", ink: LIGHT },
  violet: { top: "#9563f2", bottom: "#5526b5", ink: LIGHT },
  lilac: { top: "#ddc6ff", bottom: "#ae8af7", ink: DARK },
  magenta: { top: "#e042b4", bottom: "#96167c", ink: LIGHT },
  pink: { top: "#ffbbd0", bottom: "#fb7da6", ink: DARK },
  brown: { top: "#b5733c", bottom: "#70391a", ink: LIGHT },
} as const;

export type Colour = keyof typeof COLOURS;
export const COLOUR_NAMES = Object.keys(COLOURS) as [Colour, ...Colour[]];

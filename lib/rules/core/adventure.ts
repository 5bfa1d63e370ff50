import type { BattleSetup } from "./battle/types";

/** A point of a sketch, which is 1,000 wide and 750 high. */
export type Point = [x: number, y: number];

/** A map as data. Paths are SVG's, and icons are named as emblems are. */
export interface Sketch {
  ground: string;
  ink: string;
  water: string;
  /** Closed paths, with their colours. */
  lands: [path: string, colour: string][];
  lakes: string[];
  rivers: string[];
  roads: string[];
  /** So many of one icon, strewn over an ellipse. */
  thickets: { icon: string; at: Point; reach: Point; count: number; colour: string }[];
}

export interface Landmark {
  title: string;
  text: string;
  at: Point;
}

interface Endings {
  won: string;
  lost: string;
}

/** A first evening, played with the sheets of the game's sample. Its texts are Markdown. */
export interface Adventure {
  title: string;
  blurb: string;
  /** `wild` stocks its encounter table, as a GM would type it. */
  place: { title: string; text: string; secret: string; sketch: Sketch; wild: string };
  /** The party starts at the first. */
  landmarks: (Landmark & { icon: string })[];
  /** Pinned, and hidden until it is found. */
  lair: Landmark;
  quest: { title: string; text: string; steps: string[]; keepsake: string };
  /** What the GM says, and then what the player does. The computer has whichever part the newcomer hasn't. */
  narrator: Endings & { opening: string; discovery: string; question: string; attack: string };
  hero: Endings & { opening: string; search: string; surprise: string };
  /** In place of the sample's own battle. The party is the first side. */
  fight?(sheetCalled: (name: string) => string): BattleSetup;
}

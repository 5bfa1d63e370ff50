/** A big moment, which fills the table's screens. Everyone may read it. */
export interface Spotlight {
  /** A `sighting` goes to the table view alone. The others also come up on every open page of the campaign. */
  mood: "sighting" | "meeting" | "bond" | "growth";
  title: string;
  text: string;
  /** The sheets to picture, the main one first. With none, it is something unknown. */
  sheetIds: string[];
}

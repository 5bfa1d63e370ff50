/** The style of a generated portrait. "either" is a person, unless it is an NPC whose name says otherwise. */
export type Looks = "person" | "monster" | "either";

/** What a creature is, as its picture may show it. It holds only what anyone who meets it would know. */
export interface Likeness {
  /** The name of its species or form. The GM's picture for that name serves it. */
  species?: string;
  /** The name of an icon of game-icons.net. Without one, it is guessed. */
  emblem?: string;
  /** More to guess from, besides its species and its name. */
  words?: string[];
}

/** A species that the GM can give a picture before any sheet is of it. */
export interface KnownSpecies extends Likeness {
  species: string;
  number?: number;
  /** The record that it is, if the table wrote it. Its picture is then kept under this id. */
  recordId?: string;
}

import type { input } from "zod";
import type { NamedField } from "@/lib/rules/core/choice";
import type { Game } from "@/lib/rules/core/game";

// What a screen reads off `typeof <game>`. The game is imported as a type, so none of it reaches the browser.

/** A game, or a part that is lent to several. */
export type Offering = Pick<Game, "deeds" | "queries">;

export type DeedId<G extends Offering> = G["deeds"][number]["id"];
export type QueryId<G extends Offering> = G["queries"][number]["id"];

export type InputOf<G extends Offering, Id extends DeedId<G>> = input<
  Extract<G["deeds"][number], { id: Id }>["input"]
>;

export type DataOf<G extends Offering, Id extends QueryId<G>> = ReturnType<
  Extract<G["queries"][number], { id: Id }>["load"]
>;

/** A form's field for one part of a deed's input. */
export type FieldOf<G extends Offering, Id extends DeedId<G>> = NamedField<keyof InputOf<G, Id> & string>;

/**
 * `Given`, with nothing that `Wanted` lacks. The compiler alone lets a variable or a spread carry more, and so
 * would miss the renaming of an optional field.
 */
export type Exactly<Given, Wanted> = Given & NoInfer<Record<Exclude<keyof Given, keyof Wanted>, never>>;

import { isGm, type Person } from "./people";
import type { Facts } from "./world";

/** Something of the game's own that a member can read. Every query can be fetched by its id. */
export interface Query<Id extends string = string, Data = unknown> {
  id: Id;
  title: string;
  gmOnly?: boolean;
  /**
   * Only what this person may know, or null to leave a panel out. `parameters` come from the address, or are
   * the `sceneId` or `procedureId` of where it is shown.
   */
  load(person: Person, facts: Facts, parameters: Record<string, string>): Data;
}

/** Screens ask with this: a query may then give the latest part of a list that grows for years. */
export const BRIEF = { brief: "yes" };

export function isBrief(parameters: Record<string, string>): boolean {
  return parameters.brief === BRIEF.brief;
}

export function defineQuery<Id extends string, Data>(query: Query<Id, Data>): Query<Id, Data> {
  return query;
}

/** Where queries are shown, by their ids and in this order. One that stands nowhere is for a screen to fetch. */
export interface Placements<Shown extends string = string, Setup extends string = string> {
  /** Pages of the game's own place in the campaign, which is named after the first. */
  tab?: Shown[];
  /** Pages of the campaign's World, beside its notes and NPCs. */
  world?: Shown[];
  /** On the Party's page, in place of the tiles of the sheets that its data lists under `covers`. */
  party?: Shown[];
  /** Pages that have an address, and that only links lead to. */
  unlisted?: Shown[];
  /** Panels at the top of its front page, under only what waits for the viewer. */
  lead?: Shown[];
  /** Panels of its front page. */
  overview?: Shown[];
  /** Tools under each scene. */
  scene?: Shown[];
  /** Tools beside each battle. */
  battle?: Shown[];
  /** Tools beside a battle that is closed. */
  afterBattle?: Shown[];
  /** It has no screen of its own: its data goes to the layout editor of the battle set-up. */
  setup?: Setup;
}

export type Place = keyof Placements;

export function mayRead(person: Person, query: Query): boolean {
  return !query.gmOnly || isGm(person);
}

/** Those that this person is shown there. */
export function queriesAt(
  game: { queries: Query[]; placements: Placements },
  place: Place,
  person: Person,
): Query[] {
  const ids = [game.placements[place] ?? []].flat();
  return ids.flatMap((id) => game.queries.filter((query) => query.id === id && mayRead(person, query)));
}

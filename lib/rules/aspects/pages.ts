import { defineQuery, isBrief } from "../core/query";
import { isGm, type Person } from "../core/people";
import { asKind, controls, maySee, sheetsOf, type Sheet } from "../core/sheet";
import { nameOf, type Facts } from "../core/world";
import type { Sighting } from "../encounters/area";
import { AREAS_QUERY, atlasOf, trailsOf, type Atlas, type Trail } from "../encounters/areas";
import { VOTES } from "./bonds";
import { shownRoll, type ShownRoll } from "./checks";
import { mayWrite } from "./options";
import { keeperKind, keeperOf, monKind, publicMon, type Mon } from "./sheets";
import { allSpecies, breedsOf, findSpecies, type Species } from "./species";
import type { VoteState } from "./vote";
import { encountersOf, isSecret, wildlife } from "./wild";

export interface Named {
  id: string;
  name: string;
}

export type SpeciesPage = Species & { picture: number };

/** A mon as one person knows it, and what they may do about it. */
export interface KnownMon {
  id: string;
  data: Mon;
  /** Its own, or else that of its species. */
  picture: { sheetId: string; version: number };
  wild: boolean;
  keeper: Named | null;
  mine: boolean;
}

/** Whom a mon can go with, and what it can turn into. */
export interface Prospects {
  keepers: (Named & { mine: boolean })[];
  breeds: Named[];
}

const inPlay = (person: Person) => (sheet: Sheet) => sheet.status === "approved" && maySee(person, sheet);
const paged = (species: Species, facts: Facts): SpeciesPage => ({
  ...species,
  picture: facts.picturedAt(species.id),
});

function know(sheet: Sheet<Mon>, person: Person, facts: Facts): KnownMon {
  const mine = controls(person, sheet);
  const pictured = facts.picturedAt(sheet.id) ? sheet.id : (sheet.data.species?.id ?? sheet.id);
  return {
    id: sheet.id,
    data: mine ? sheet.data : publicMon(sheet.data),
    picture: { sheetId: sheet.id, version: facts.picturedAt(pictured) },
    wild: sheet.ownerId === null,
    keeper: keeperOf(sheet, facts),
    mine,
  };
}

function prospects(person: Person, facts: Facts): Prospects {
  return {
    keepers: facts
      .sheets(keeperKind.id)
      .filter(({ status, ownerId, hidden }) => status === "approved" && ownerId !== null && !hidden)
      .map(({ id, data, ownerId }) => ({ id, name: data.name, mine: ownerId === person.id })),
    breeds: breedsOf(facts).map(({ id, name }) => ({ id, name })),
  };
}

function openVotes(facts: Facts, sheetId?: string): string[] {
  return VOTES.flatMap(({ id }) => facts.openProcedures(id))
    .filter(({ state }) => !sheetId || (state as VoteState).setup.sheetId === sheetId)
    .map(({ id }) => id);
}

export type Meeting = Sighting & {
  id: string;
  species: SpeciesPage | null;
  met: boolean;
  mon: KnownMon | null;
};

export interface Exploring extends Prospects {
  writes: boolean;
  /** Empty for all but the GMs. */
  trails: Trail[];
  /** For the GMs, on the page of its own. */
  atlas: Atlas | null;
  meetings: Meeting[];
  votes: string[];
  mons: KnownMon[];
  /** There may be older ones than `mons`. */
  partial: boolean;
  roll: ShownRoll | null;
}

/** A brief page lists the newest mons alone. */
const RECENT_MONS = 40;

function exploring(person: Person, facts: Facts, brief: boolean, sceneId?: string): Exploring {
  const known = (sheet: Sheet | undefined): KnownMon | null => {
    const mon = asKind(monKind, sheet);
    return mon && inPlay(person)(mon) && !mon.hidden ? know(mon, person, facts) : null;
  };
  const sheets = brief ? facts.latestSheets(monKind.id, RECENT_MONS) : facts.sheets(monKind.id);
  const mons = sheets.flatMap((sheet) => known(sheet) ?? []);
  const meetings = encountersOf(facts)
    .filter((encounter) => !sceneId || encounter.sceneId === sceneId)
    .filter((encounter) => isGm(person) || !isSecret(encounter, facts))
    .flatMap(({ id, area, faces, rarity, signs, dwellerId, sheetId }) => {
      const species = findSpecies(facts, dwellerId);
      const mon = sheetId ? known(facts.sheet(sheetId)) : null;
      if (sheetId && !mon && !isGm(person)) return [];
      return {
        id,
        area,
        faces,
        rarity,
        signs,
        dwellerId,
        met: sheetId !== null,
        mon,
        species: species ? paged(species, facts) : null,
      };
    });
  return {
    ...prospects(person, facts),
    writes: mayWrite(person, facts.options),
    trails: isGm(person) ? trailsOf(wildlife, facts) : [],
    atlas: isGm(person) && !sceneId ? atlasOf(wildlife, facts) : null,
    meetings: meetings.toReversed(),
    // A scene shows its own votes among its posts.
    votes: sceneId ? [] : openVotes(facts),
    mons: mons.map((mon) => ({ ...mon, data: { ...mon.data, history: [], notes: "" } })),
    partial: brief && sheets.length === RECENT_MONS,
    roll: sceneId && facts.scene(sceneId)?.gmOnly && !isGm(person) ? null : shownRoll(facts, sceneId),
  };
}

export interface Bestiary {
  writes: boolean;
  species: SpeciesPage[];
}

export interface Collections extends Prospects {
  shelves: (Named & { player: string; picture: number; mons: KnownMon[] })[];
  /** The sheets that are on the shelves. */
  covers: string[];
  votes: string[];
}

function collections(person: Person, facts: Facts): Collections {
  const mons = sheetsOf(monKind, facts).filter(inPlay(person));
  const shelves = facts
    .sheets(keeperKind.id)
    .filter((keeper) => keeper.ownerId !== null && inPlay(person)(keeper))
    .toSorted((a, b) => Number(b.ownerId === person.id) - Number(a.ownerId === person.id))
    .map(({ id, data, ownerId }) => ({
      id,
      name: data.name,
      player: nameOf(facts, ownerId),
      picture: facts.picturedAt(id) || facts.picturedAt(ownerId ?? ""),
      mons: mons.filter(({ parentId }) => parentId === id).map((sheet) => know(sheet, person, facts)),
    }));
  const covers = shelves.flatMap(({ id, mons }) => [id, ...mons.map((mon) => mon.id)]);
  return { ...prospects(person, facts), shelves, covers, votes: openVotes(facts) };
}

export interface MonPanel extends Prospects {
  mon: KnownMon;
  writes: boolean;
  votes: string[];
}

export function monPanel(sheet: Sheet, person: Person, facts: Facts): MonPanel | null {
  const mon = asKind(monKind, sheet);
  if (!mon || mon.hidden || person.role === "spectator") return null;
  const writes = controls(person, mon) && mayWrite(person, facts.options);
  return {
    ...prospects(person, facts),
    mon: know(mon, person, facts),
    writes,
    votes: openVotes(facts, mon.id),
  };
}

/** The way in to exploring, from the front page. */
export interface Trailhead {
  trails: Trail[];
  /** The mon that is about, if everyone may know of it. */
  about: Pick<KnownMon, "data" | "picture"> | null;
}

function trailhead(person: Person, facts: Facts): Trailhead | null {
  const latest = encountersOf(facts).findLast((encounter) => !isSecret(encounter, facts));
  const sheet = asKind(monKind, facts.sheet(latest?.sheetId ?? ""));
  const about =
    sheet?.status === "approved" && !sheet.hidden && sheet.ownerId === null
      ? know(sheet, person, facts)
      : null;
  if (!isGm(person)) return about && { trails: [], about };
  return { trails: trailsOf(wildlife, facts), about };
}

export const QUERIES = [
  defineQuery({
    id: "explore",
    title: "Explore",
    load: (person, facts, parameters) => exploring(person, facts, isBrief(parameters)),
  }),
  defineQuery({
    id: "sceneTools",
    title: "Explore",
    load: (person, facts, parameters) => exploring(person, facts, isBrief(parameters), parameters.sceneId),
  }),
  defineQuery({
    id: "bestiary",
    title: "Bestiary",
    load: (person, facts): Bestiary => ({
      writes: mayWrite(person, facts.options),
      species: allSpecies(facts)
        .map((species) => paged(species, facts))
        .toReversed(),
    }),
  }),
  defineQuery({ id: "collections", title: "Collections", load: collections }),
  defineQuery({
    id: "cards",
    title: "Cards to cut out",
    load: (person, facts, { keeper }) => ({
      mons: collections(person, facts).shelves.flatMap(({ id, mons }) =>
        !keeper || id === keeper ? mons : [],
      ),
    }),
  }),
  defineQuery({ id: "trailhead", title: "Explore", load: trailhead }),
  defineQuery({ ...AREAS_QUERY, load: (_person, facts) => atlasOf(wildlife, facts) }),
];

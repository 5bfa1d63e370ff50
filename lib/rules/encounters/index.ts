import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import type { Game, GameTypes } from "../core/game";
import { defineQuery } from "../core/query";
import { defineSingleRecord } from "../core/record";
import { isRefusal } from "../core/refusal";
import type { Chapter } from "../core/rulebook";
import type { Facts } from "../core/world";
import { RARITIES, RARITY_FACES, RARITY_NAMES, meetingText, sightingText, type Sighting } from "./area";
import {
  areaDeeds,
  areaRecord,
  AREAS_QUERY,
  atlasOf,
  explore,
  sightingSchema,
  trailsOf,
  type Trail,
  type Wildlife,
} from "./areas";
import { creaturesMet, meet, metRecord, MOST_ABOUT } from "./meet";

const latestSighting = defineSingleRecord({
  kind: "sighting",
  name: "latest",
  version: 1,
  schema: sightingSchema,
  ids: ["dwellerId"],
});

const CHAPTER: Chapter = {
  title: "Areas and encounters",
  note: "An optional tool, borrowed from Mon aspects. It is no part of this game's own rules.",
  rules: [
    {
      id: "table.encounters",
      title: "Encounter rolls",
      text: "",
      rulings: [
        "The GM may stock an area with NPCs, or with kinds of opponent, each with a range of strength. It can be rolled on once it has a common one, an uncommon one and a rare one.",
        "One d6 picks the rarity, and each NPC of that rarity is as likely as the next. Another d6 gives the signs: traces only on 1 or 2, close by on 3 or 4, in plain sight on 5 or 6.",
        `Each meeting is with a fresh, unhurt creature, unless the NPC has a team or is in one. Of those that stay hidden and uncaught, all but the last ${MOST_ABOUT} are retired.`,
        "Everyone learns the area, the rarity and the signs. Only the GMs learn the name of a hidden NPC.",
      ],
      table: {
        head: ["d6", "Rarity"],
        rows: RARITIES.map((each) => [RARITY_FACES[each], RARITY_NAMES[each]]),
      },
    },
  ],
};

const npcs: Wildlife = {
  rule: "table.encounters",
  advice: "Stock a place with kinds of opponent, or with the names of your NPCs.",
  lastMet(area, facts) {
    const sighting = latestSighting.get(facts);
    const sheet = sighting?.area === area ? facts.sheet(sighting.dwellerId) : undefined;
    return sighting && sheet && { text: sightingText(sighting, sheet.data.name), link: { sheet: sheet.id } };
  },
  dwellers(facts) {
    const met = creaturesMet(facts);
    return facts
      .sheets()
      .filter(({ id, ownerId, status }) => ownerId === null && status === "approved" && !met.includes(id))
      .map(({ id, data, hidden }) => ({
        id,
        name: data.name,
        picture: 0,
        ...(hidden && { note: "hidden" }),
      }));
  },
};

const rollEncounter = (wildlife: Wildlife) =>
  defineDeed({
    id: "rollEncounter",
    by: "gm",
    input: z.object({ areaId: z.string(), sceneId: z.string().optional() }),
    run({ areaId, sceneId }, _person, world) {
      const explored = explore(wildlife, areaId, world);
      if (isRefusal(explored)) return explored;
      const met = meet(explored, wildlife.opponents, world);
      const { id, hidden, data } = met.sheet;
      const sighting = { ...explored.sighting, dwellerId: id };
      const text = sightingText(sighting, data.name);
      const effects: Effect[] = [
        ...met.effects,
        latestSighting.put(sighting),
        { type: "announce", text, sceneId: null, gmOnly: hidden, link: { sheet: id } },
      ];
      if (hidden)
        effects.push({ type: "announce", text: sightingText(sighting, "something"), sceneId: null });
      const told = meetingText(sighting, hidden ? "something" : data.name);
      if (sceneId) effects.push({ type: "encounter", sceneId, text: told, note: text, foes: [id] });
      const seen = hidden
        ? { title: "Something is near", sheetIds: [] }
        : { title: data.name, sheetIds: [id] };
      effects.push({ type: "spotlight", spotlight: { mood: "sighting", text: told, ...seen } });
      return { effects, message: "" };
    },
  });

export interface Scouting {
  trails: Trail[];
  latest: (Sighting & { name: string; hidden: boolean }) | null;
}

function scouting(facts: Facts): Scouting {
  const sighting = latestSighting.get(facts);
  const sheet = sighting && facts.sheet(sighting.dwellerId);
  return {
    trails: trailsOf(npcs, facts),
    latest: sighting && sheet ? { ...sighting, name: sheet.data.name, hidden: sheet.hidden } : null,
  };
}

const deedsFor = (wildlife: Wildlife) => [...areaDeeds(wildlife), rollEncounter(wildlife)];

const QUERIES = [
  // For the API. On the site, each place's page has its own table.
  defineQuery({
    ...AREAS_QUERY,
    load: (_person, facts) => ({ atlas: atlasOf(npcs, facts), scouting: scouting(facts) }),
  }),
  defineQuery({
    id: "scouting",
    title: "Encounters",
    gmOnly: true,
    load(_person, facts) {
      const data = scouting(facts);
      return data.trails.length > 0 ? data : null;
    },
  }),
];

/** What `withEncounters` adds, for its screens to take their types from. */
export interface Encounters {
  deeds: ReturnType<typeof deedsFor>;
  queries: typeof QUERIES;
}

type WithEncounters<T extends GameTypes> = Omit<T, "deed" | "query" | "shown"> & {
  deed: T["deed"] | Encounters["deeds"][number];
  query: T["query"] | Encounters["queries"][number];
  shown: T["shown"] | "scouting";
};

/** table.encounters: lends a game areas and encounter rolls, drawing on the GM's NPC sheets. */
export function withEncounters<T extends GameTypes>(game: Game<T>): Game<WithEncounters<T>> {
  const { scene = [] } = game.placements;
  const wildlife = { ...npcs, opponents: game.opponents };
  return {
    ...game,
    wildlife,
    chapters: [...game.chapters, CHAPTER],
    deeds: [...game.deeds, ...deedsFor(wildlife)],
    records: [...game.records, areaRecord, latestSighting, metRecord],
    queries: [...game.queries, ...QUERIES],
    placements: { ...game.placements, scene: [...scene, "scouting"] },
  };
}

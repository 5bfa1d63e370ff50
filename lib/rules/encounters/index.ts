import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import type { Game, GameTypes } from "../core/game";
import { defineQuery } from "../core/query";
import { must } from "../core/json";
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
        "The GM may stock an area with NPCs. It can be rolled on once it has a common one, an uncommon one and a rare one.",
        "One d6 picks the rarity, and each NPC of that rarity is as likely as the next. Another d6 gives the signs: traces only on 1 or 2, close by on 3 or 4, in plain sight on 5 or 6.",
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
  advice: "Areas are stocked with your approved NPCs. Make more under Sheets.",
  dwellers: (facts) =>
    facts
      .sheets()
      .filter((sheet) => sheet.ownerId === null && sheet.status === "approved")
      .map(({ id, data, hidden }) => ({
        id,
        name: data.name,
        picture: 0,
        ...(hidden && { note: "hidden" }),
      })),
};

const rollEncounter = defineDeed({
  id: "rollEncounter",
  by: "gm",
  input: z.object({ areaId: z.string(), sceneId: z.string().optional() }),
  run({ areaId, sceneId }, _person, world) {
    const sighting = explore(npcs, areaId, world);
    if (isRefusal(sighting)) return sighting;
    const { id, hidden, data } = must(world.sheet(sighting.dwellerId));
    const text = sightingText(sighting, data.name);
    const effects: Effect[] = [
      latestSighting.put(sighting),
      { type: "announce", text, sceneId: null, gmOnly: hidden, link: { sheet: id } },
    ];
    if (hidden) effects.push({ type: "announce", text: sightingText(sighting, "something"), sceneId: null });
    if (sceneId) {
      const told = meetingText(sighting, hidden ? "something" : data.name);
      effects.push({ type: "encounter", sceneId, text: told, note: text, foes: [id] });
    }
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

const DEEDS = [...areaDeeds(npcs), rollEncounter];

const QUERIES = [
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
  deeds: typeof DEEDS;
  queries: typeof QUERIES;
}

type WithEncounters<T extends GameTypes> = Omit<T, "deed" | "query" | "shown"> & {
  deed: T["deed"] | Encounters["deeds"][number];
  query: T["query"] | Encounters["queries"][number];
  shown: T["shown"] | Encounters["queries"][number]["id"];
};

/** table.encounters: lends a game areas and encounter rolls, drawing on the GM's NPC sheets. */
export function withEncounters<T extends GameTypes>(game: Game<T>): Game<WithEncounters<T>> {
  const { world = [], scene = [] } = game.placements;
  return {
    ...game,
    chapters: [...game.chapters, CHAPTER],
    deeds: [...game.deeds, ...DEEDS],
    records: [...game.records, areaRecord, latestSighting],
    queries: [...game.queries, ...QUERIES],
    placements: { ...game.placements, world: [...world, "areas"], scene: [...scene, "scouting"] },
  };
}

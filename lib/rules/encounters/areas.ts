import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import { defineRecord } from "../core/record";
import { decline, refuse, type Refusal } from "../core/refusal";
import type { Facts, World } from "../core/world";
import { areaLack, RARITIES, rollSighting, SIGNS, type Area, type Dweller, type Sighting } from "./area";

const MOST_OF_A_RARITY = 50;

const dwellerIds = z.array(z.string());

export const areaRecord = defineRecord<Area>({
  kind: "area",
  version: 1,
  key: "id",
  schema: z.object({ name: z.string(), common: dwellerIds, uncommon: dwellerIds, rare: dwellerIds }),
  ids: RARITIES,
});

export const sightingSchema = z.object({
  area: z.string(),
  faces: z.tuple([z.number(), z.number()]),
  rarity: z.enum(RARITIES),
  signs: z.enum(SIGNS),
  dwellerId: z.string(),
}) satisfies z.ZodType<Sighting>;

/** What one game's areas are stocked from. */
export interface Wildlife {
  /** The rule that says what an area must list. */
  rule: string;
  dwellers(facts: Facts): Dweller[];
  /** Tells a GM how to get more of them. */
  advice: string;
}

export type KnownArea = Area & { id: string };

export interface Atlas {
  areas: KnownArea[];
  dwellers: Dweller[];
  advice: string;
  rule: string;
}

/** A dweller that has since been deleted or retired drops out of every list. */
function areasOf(wildlife: Wildlife, facts: Facts): KnownArea[] {
  const records = areaRecord.all(facts);
  if (records.length === 0) return [];
  const living = new Set(wildlife.dwellers(facts).map(({ id }) => id));
  const alive = (ids: string[]): string[] => ids.filter((id) => living.has(id));
  return records.map(({ id, data }) => {
    const { name, common, uncommon, rare } = data;
    return { id, name, common: alive(common), uncommon: alive(uncommon), rare: alive(rare) };
  });
}

export function areaEffect({ id, ...area }: KnownArea): Effect {
  return areaRecord.put(id, area);
}

const GONE = decline("stale", "That area has been deleted.");

export function explore(wildlife: Wildlife, areaId: string, world: World): Sighting | Refusal {
  const area = areasOf(wildlife, world).find(({ id }) => id === areaId);
  if (!area) return GONE;
  const lack = areaLack(area);
  return lack ? refuse(wildlife.rule, lack) : rollSighting(area, world.dice);
}

/** Each changes one thing, so that two GMs can work on an area at once. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- screens need the inferred inputs
export function areaDeeds(wildlife: Wildlife) {
  const find = (areaId: string, facts: Facts): KnownArea | undefined =>
    areasOf(wildlife, facts).find(({ id }) => id === areaId);
  const nameArea = defineDeed({
    id: "nameArea",
    by: "gm",
    input: z.object({ areaId: z.string().optional(), name: z.string().trim().max(60) }),
    run({ areaId, name }, _person, world) {
      if (!name) return refuse(wildlife.rule, "Give the area a name.");
      const area = areaId ? find(areaId, world) : { id: world.newId(), common: [], uncommon: [], rare: [] };
      return area ? { effects: [areaEffect({ ...area, name })], message: "" } : GONE;
    },
  });
  const stockArea = defineDeed({
    id: "stockArea",
    by: "gm",
    input: z.object({
      areaId: z.string(),
      rarity: z.enum(RARITIES),
      dwellerId: z.string(),
      lives: z.boolean(),
    }),
    run({ areaId, rarity, dwellerId, lives }, _person, world) {
      const area = find(areaId, world);
      if (!area) return GONE;
      if (lives && !wildlife.dwellers(world).some(({ id }) => id === dwellerId))
        return refuse(wildlife.rule, `That one can't live here. ${wildlife.advice}`);
      const listed = [...area[rarity].filter((id) => id !== dwellerId), ...(lives ? [dwellerId] : [])];
      if (listed.length > MOST_OF_A_RARITY)
        return refuse(wildlife.rule, `An area lists at most ${MOST_OF_A_RARITY} of each rarity.`);
      return { effects: [areaEffect({ ...area, [rarity]: listed })], message: "" };
    },
  });
  const deleteArea = defineDeed({
    id: "deleteArea",
    by: "gm",
    input: z.object({ areaId: z.string() }),
    run({ areaId }, _person, world) {
      const area = find(areaId, world);
      if (!area) return GONE;
      return {
        effects: [areaRecord.remove(areaId)],
        message: `${area.name} is deleted.`,
      };
    },
  });
  return [nameArea, stockArea, deleteArea];
}

export function atlasOf(wildlife: Wildlife, facts: Facts): Atlas {
  const { advice, rule } = wildlife;
  return { areas: areasOf(wildlife, facts), dwellers: wildlife.dwellers(facts), advice, rule };
}

export const AREAS_QUERY = { id: "areas", title: "Areas", gmOnly: true } as const;

/** An area as a button to roll on. */
export interface Trail {
  id: string;
  name: string;
  draft: boolean;
}

export function trailsOf(wildlife: Wildlife, facts: Facts): Trail[] {
  return areasOf(wildlife, facts).map((area) => ({
    id: area.id,
    name: area.name,
    draft: areaLack(area) !== null,
  }));
}

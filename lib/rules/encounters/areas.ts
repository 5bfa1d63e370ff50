import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import type { Build } from "../core/opponents";
import { defineRecord } from "../core/record";
import { decline, isRefusal, refuse, type Refusal } from "../core/refusal";
import type { Wildlife } from "../core/wildlife";
import type { Facts, World } from "../core/world";
import { makeOpponent } from "../play/opponents";
import { areaLack, RARITIES, rollSighting, SIGNS, type Area, type Dweller, type Sighting } from "./area";

export type { Wildlife };

export const MOST_OF_A_RARITY = 50;

const dwellerIds = z.array(z.string());

const wildling = z.object({ id: z.string(), kind: z.string(), least: z.int(), most: z.int() });

export const areaSchema = z.object({
  name: z.string(),
  common: dwellerIds,
  uncommon: dwellerIds,
  rare: dwellerIds,
  wild: z.array(wildling).optional(),
});

export const areaRecord = defineRecord<Area>({
  kind: "area",
  version: 1,
  key: "id",
  schema: areaSchema,
  ids: [...RARITIES, "wild.id"],
});

export const sightingSchema = z.object({
  area: z.string(),
  faces: z.tuple([z.number(), z.number()]),
  rarity: z.enum(RARITIES),
  signs: z.enum(SIGNS),
  dwellerId: z.string(),
}) satisfies z.ZodType<Sighting>;

export type KnownArea = Area & { id: string };

export interface Atlas {
  areas: KnownArea[];
  dwellers: Dweller[];
  advice: string;
  rule: string;
}

/** An area goes by the name of its page. A dweller that has since been deleted or retired drops out of every list. */
export function areasOf(wildlife: Wildlife, facts: Facts): KnownArea[] {
  const records = areaRecord.all(facts);
  if (records.length === 0) return [];
  const living = new Set(wildlife.dwellers(facts).map(({ id }) => id));
  return records.flatMap(({ id, data }) => {
    const { common, uncommon, rare, wild } = data;
    const { title: name = data.name, binned = false } = facts.page(id) ?? {};
    const alive = (ids: string[]): string[] =>
      ids.filter((each) => living.has(each) || wild?.some((entry) => entry.id === each));
    const lists = { common: alive(common), uncommon: alive(uncommon), rare: alive(rare) };
    return binned ? [] : { id, name, ...lists, ...(wild && { wild }) };
  });
}

export function areaEffect({ id, wild = [], ...area }: KnownArea): Effect {
  const listed = wild.filter((entry) => RARITIES.some((rarity) => area[rarity].includes(entry.id)));
  return areaRecord.put(id, listed.length > 0 ? { ...area, wild: listed } : area);
}

const GONE = decline("stale", "That area has been deleted.");

/** `made` is the creature, if what was sighted is listed by its kind. */
export function explore(
  wildlife: Wildlife,
  areaId: string,
  world: World,
): { sighting: Sighting; made?: Build } | Refusal {
  const area = areasOf(wildlife, world).find(({ id }) => id === areaId);
  if (!area) return GONE;
  const lack = areaLack(area);
  if (lack) return refuse(wildlife.rule, lack);
  const sighting = rollSighting(area, world.dice);
  const entry = area.wild?.find(({ id }) => id === sighting.dwellerId);
  if (!entry || !wildlife.opponents) return { sighting };
  const made = makeOpponent(wildlife.opponents, { ...entry, wild: true }, world, world.dice);
  return isRefusal(made) ? made : { sighting, made };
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
      if (lives && ![...wildlife.dwellers(world), ...(area.wild ?? [])].some(({ id }) => id === dwellerId))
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

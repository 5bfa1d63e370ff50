import * as z from "zod";
import type { Effect } from "../core/effect";
import { defineDeed } from "../core/deed";
import { defineRecord } from "../core/record";
import { isRefusal, refuse } from "../core/refusal";
import { asKind } from "../core/sheet";
import type { Spotlight } from "../core/spotlight";
import type { Facts, World } from "../core/world";
import { meetingText, sightingText } from "../encounters/area";
import { areaDeeds, explore, sightingSchema, type Wildlife } from "../encounters/areas";
import { newSpecies, speciesNameInput } from "./bestiary";
import { opponents } from "./opponents";
import { blankMon, monKind, remembering, speciesFrom, type Mon } from "./sheets";
import { allSpecies, breedOf, findSpecies, rollTrait, speciesEffect, type Breed } from "./species";

/** Stands in an area's list for a species that the table makes up when it is met. */
export const SOMETHING_NEW = "new";

export const wildlife: Wildlife = {
  rule: "aspects.area",
  opponents,
  advice:
    "Areas are stocked from the bestiary. “Something new” is a species that you make up when it is met.",
  lastMet(area, facts) {
    const met = encountersOf(facts).findLast((encounter) => encounter.area === area);
    const name = met && findSpecies(facts, met.dwellerId)?.written.name;
    return met && { text: sightingText(met, name ?? "something new"), link: { page: "explore" } };
  },
  dwellers: (facts) => [
    { id: SOMETHING_NEW, name: "Something new", picture: 0 },
    ...allSpecies(facts).map(({ id, written, agreed }) => ({
      id,
      name: (agreed ?? written).name,
      picture: facts.picturedAt(id),
      ...(agreed ? {} : { note: "draft" }),
    })),
  ],
};

const encounterSchema = sightingSchema.extend({
  sceneId: z.string().nullable(),
  hideTrait: z.boolean(),
  /** The wild mon, once it has a species and a trait. */
  sheetId: z.string().nullable(),
});
export type Encounter = z.infer<typeof encounterSchema> & { id: string };

export const encounterRecord = defineRecord({
  kind: "encounter",
  version: 1,
  key: "id",
  schema: encounterSchema,
  ids: ["dwellerId", "sceneId", "sheetId"],
});

export function encountersOf(facts: Facts): Encounter[] {
  return encounterRecord.all(facts).map(({ id, data }) => ({ ...data, id }));
}

function keep({ id, ...data }: Encounter): Effect {
  return encounterRecord.put(id, data);
}

/** Rolled in a scene that only the GMs can see. */
export function isSecret({ sceneId }: Encounter, facts: Facts): boolean {
  return sceneId !== null && facts.scene(sceneId)?.gmOnly === true;
}

function spotlit(encounter: Encounter, facts: Facts, moment: Omit<Spotlight, "mood">): Effect[] {
  return isSecret(encounter, facts) ? [] : [{ type: "spotlight", spotlight: { mood: "meeting", ...moment } }];
}

/** aspects.personality: the mon rolls its first trait, and becomes a wild sheet that can fight or be caught. */
function meet(
  encounter: Encounter,
  breed: Breed,
  world: World,
  sceneId?: string,
  opening = "",
  made?: Mon,
): Effect[] {
  const { area, hideTrait } = encounter;
  const trait = rollTrait(breed, world.dice, { secret: hideTrait });
  const fresh = {
    ...blankMon(),
    name: breed.name,
    species: speciesFrom(breed),
    traits: [trait],
    traitHidden: hideTrait,
    ...(made && { endurance: made.endurance }),
  };
  const data = remembering(fresh, world.now, `Met in ${area}.`);
  const id = world.newId();
  const text = hideTrait
    ? `What is this ${breed.name} like? That is for you to find out.`
    : `This ${breed.name} is ${trait}.`;
  return [
    {
      type: "addSheet",
      sheet: {
        id,
        kind: monKind.id,
        ownerId: null,
        parentId: null,
        status: "approved",
        hidden: isSecret(encounter, world),
        veteran: false,
        data,
      },
      note: `Met in ${area}`,
    },
    keep({ ...encounter, sheetId: id }),
    { type: "announce", text, sceneId: null, link: { sheet: id } },
    ...spotlit(encounter, world, { title: `A wild ${breed.name}!`, text, sheetIds: [id] }),
    ...(sceneId ? [{ type: "encounter" as const, sceneId, text: opening + text, note: "", foes: [id] }] : []),
  ];
}

/** aspects.encounter */
const rollEncounter = defineDeed({
  id: "rollEncounter",
  by: "gm",
  input: z.object({
    areaId: z.string(),
    hideTrait: z.boolean().default(false),
    sceneId: z.string().optional(),
  }),
  run({ areaId, hideTrait, sceneId }, _person, world) {
    const explored = explore(wildlife, areaId, world);
    if (isRefusal(explored)) return explored;
    const made = explored.made?.data as Mon | undefined;
    const sighting = { ...explored.sighting, dwellerId: made?.species?.id ?? explored.sighting.dwellerId };
    const encounter = { ...sighting, id: world.newId(), sceneId: sceneId ?? null, hideTrait, sheetId: null };
    const species = findSpecies(world, sighting.dwellerId);
    const breed = breedOf(species);
    const name = (species?.agreed ?? species?.written)?.name ?? "something new";
    const [text, told] = [sightingText(sighting, name), meetingText(sighting, name)];
    const effects: Effect[] = [{ type: "announce", text, sceneId: null, link: { page: "explore" } }];
    if (!isRefusal(breed))
      return {
        effects: [...effects, ...meet(encounter, breed, world, sceneId, `${told} `, made)],
        message: "",
      };
    if (sceneId) effects.push({ type: "encounter", sceneId, text: told, note: "", foes: [] });
    const stranger = spotlit(encounter, world, { title: "Something new!", text: told, sheetIds: [] });
    return { effects: [...effects, keep(encounter), ...stranger], message: "" };
  },
});

const OVER = refuse("aspects.encounter", "That encounter is over.");
const find = (facts: Facts, encounterId: string): Encounter | undefined =>
  encountersOf(facts).find(({ id }) => id === encounterId);

const discoverSpecies = defineDeed({
  id: "discoverSpecies",
  by: "player",
  input: z.object({ encounterId: z.string(), name: speciesNameInput }),
  run({ encounterId, name }, person, world) {
    const encounter = find(world, encounterId);
    if (!encounter) return OVER;
    const named = findSpecies(world, encounter.dwellerId);
    if (named) return refuse("aspects.aspects", `Someone has just named it ${named.written.name}.`);
    const species = newSpecies(name, person, world);
    if (isRefusal(species)) return species;
    return { effects: [speciesEffect(species), keep({ ...encounter, dwellerId: species.id })], message: "" };
  },
});

const rollFirstTrait = defineDeed({
  id: "rollFirstTrait",
  by: "gm",
  input: z.object({ encounterId: z.string(), sceneId: z.string().optional() }),
  run({ encounterId, sceneId }, _person, world) {
    const encounter = find(world, encounterId);
    if (!encounter) return OVER;
    if (encounter.sheetId) return refuse("aspects.personality", "This mon has rolled its trait already.");
    const breed = breedOf(findSpecies(world, encounter.dwellerId));
    return isRefusal(breed) ? breed : { effects: meet(encounter, breed, world, sceneId), message: "" };
  },
});

const endEncounter = defineDeed({
  id: "endEncounter",
  by: "gm",
  input: z.object({ encounterId: z.string() }),
  run({ encounterId }, _person, world) {
    const encounter = find(world, encounterId);
    if (!encounter) return OVER;
    const effects: Effect[] = [encounterRecord.remove(encounterId)];
    const sheet = asKind(monKind, world.sheet(encounter.sheetId ?? ""));
    if (sheet?.ownerId === null && sheet.status === "approved") {
      if (world.engagedIn(sheet.id))
        return refuse("table.sides", `${sheet.data.name} is in a contest. Finish that first.`);
      effects.push({
        type: "changeSheet",
        id: sheet.id,
        change: { status: "retired" },
        note: "Went its own way",
      });
    }
    return { effects, message: "" };
  },
});

export const WILD_DEEDS = [
  ...areaDeeds(wildlife),
  rollEncounter,
  discoverSpecies,
  rollFirstTrait,
  endEncounter,
];

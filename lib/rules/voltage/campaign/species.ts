import * as z from "zod";
import type { Cargo } from "../../core/cargo";
import { defineDeed } from "../../core/deed";
import { mergeEdit } from "../../core/edit";
import { changeData, type Effect } from "../../core/effect";
import { defineQuery } from "../../core/query";
import { decline, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { asKind, errorsIn, sheetsOf } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { areaRecord } from "../../encounters/areas";
import { plainName } from "../../faces/plain";
import type { Dex } from "../pokedex";
import { FULL_DEX } from "../pokedex/all";
import { dexOf, ownSpecies, ownSpeciesRecord, ownSpeciesSchema } from "../pokedex/campaign";
import type { OwnSpecies } from "../pokedex/dex";
import { checkPokemon } from "../sheets/check-pokemon";
import { blankPokemon, POKEMON } from "../sheets/pokemon-data";
import { statsFrom } from "../vocabulary";

const RULE = "voltage.dex";
const MOST_SPECIES = 500;
const GONE = decline("stale", "That species has been deleted.");
const TOO_MANY = refuse(RULE, `A campaign has at most ${MOST_SPECIES} species of its own.`);
const speciesName = z.string().trim().max(40, "A species' name can have at most 40 characters.");
const unknown = (name: string): Refusal => refuse(RULE, `There is no species called “${name}”.`);

/** Its types and Moves must be ones that a sheet may have. */
function flawIn({ name, types, moves }: OwnSpecies, dex: Dex): Refusal | undefined {
  const problems = errorsIn(checkPokemon({ ...blankPokemon(), types, moves }, false, dex));
  const flaw = problems.find(({ rule }) => rule === RULE || rule === "voltage.moves");
  if (new Set(types).size < types.length) return refuse(RULE, `${name}: pick two different types.`);
  return flaw && refuse(flaw.rule, `${name}: ${flaw.message}`);
}

function flawInName(name: string, dex: Dex): Refusal | undefined {
  if (!plainName(name)) return refuse(RULE, "Give the species a name, with a letter or a digit in it.");
  return dex.find(name) && refuse(RULE, `There is a species called ${name} already.`);
}

const addSpecies = defineDeed({
  id: "addSpecies",
  by: "gm",
  input: z.object({ name: speciesName, from: speciesName.default("") }),
  run({ name, from }, _person, world) {
    const dex = dexOf(world);
    const flaw = flawInName(name, dex);
    if (flaw) return flaw;
    if ((ownSpecies(world)?.length ?? 0) >= MOST_SPECIES) return TOO_MANY;
    const model = dex.find(from);
    if (from && !model) return unknown(from);
    const species: OwnSpecies = {
      number: 0,
      name,
      types: model?.types ?? ["Normal"],
      tier: model?.tier ?? "other",
      evolvesFrom: "",
      evolutions: [],
      moves: model?.moves ?? [],
      leaning: model?.leaning ?? FULL_DEX.find(from)?.leaning ?? statsFrom(() => 6),
    };
    return { effects: [ownSpeciesRecord.put(plainName(name), species)], message: `${name} is added.` };
  },
});

const editable = ownSpeciesSchema.omit({ number: true, name: true });

const saveSpecies = defineDeed({
  id: "saveSpecies",
  by: "gm",
  input: editable.extend({ name: speciesName, seen: editable.optional() }),
  run({ name, seen, ...edited }, _person, world) {
    const stored = ownSpeciesRecord.get(world, plainName(name));
    if (!stored) return GONE;
    const merged = mergeEdit(seen, edited, stored);
    if (isRefusal(merged)) return merged;
    const dex = dexOf(world);
    const stray = [merged.evolvesFrom, ...merged.evolutions].find((each) => each.trim() && !dex.find(each));
    if (stray) return unknown(stray);
    const species = {
      ...stored,
      ...merged,
      evolvesFrom: dex.find(merged.evolvesFrom)?.name ?? "",
      evolutions: merged.evolutions.flatMap((each) => dex.find(each)?.name ?? []),
    };
    const effects = [ownSpeciesRecord.put(plainName(name), species)];
    return flawIn(species, dex) ?? { effects, message: `${stored.name} is saved.` };
  },
});

/** Whatever holds the old name takes the new one: sheets, other species' evolutions and encounter tables. */
function following(from: string, to: string, facts: Facts): Effect[] {
  const isOld = (name: string): boolean => plainName(name) === plainName(from);
  const renamed = (name: string): string => (isOld(name) ? to : name);
  const sheets = sheetsOf(POKEMON, facts)
    .filter(({ data }) => isOld(data.species))
    .map((sheet) => {
      const data = { ...sheet.data, name: renamed(sheet.data.name), species: to };
      return changeData(sheet, data, `${from} is now called ${to}`);
    });
  const kin = (ownSpecies(facts) ?? [])
    .filter(({ name, evolvesFrom, evolutions }) => [name, evolvesFrom, ...evolutions].some(isOld))
    .map((each) =>
      ownSpeciesRecord.put(plainName(renamed(each.name)), {
        ...each,
        name: renamed(each.name),
        evolvesFrom: renamed(each.evolvesFrom),
        evolutions: each.evolutions.map(renamed),
      }),
    );
  const tables = areaRecord
    .all(facts)
    .filter(({ data }) => data.wild?.some(({ kind }) => isOld(kind)))
    .map(({ id, data }) =>
      areaRecord.put(id, {
        ...data,
        wild: data.wild?.map((each) => ({ ...each, kind: renamed(each.kind) })),
      }),
    );
  return [...kin, ...sheets, ...tables];
}

const renameSpecies = defineDeed({
  id: "renameSpecies",
  by: "gm",
  input: z.object({ name: speciesName, to: speciesName }),
  run({ name, to }, _person, world) {
    const key = plainName(name);
    const stored = ownSpeciesRecord.get(world, key);
    if (!stored) return GONE;
    const flaw = plainName(to) === key ? undefined : flawInName(to, dexOf(world));
    if (flaw) return flaw;
    const effects = [ownSpeciesRecord.remove(key), ...following(stored.name, to, world)];
    return { effects, message: `${stored.name} is now called ${to}.` };
  },
});

const deleteSpecies = defineDeed({
  id: "deleteSpecies",
  by: "gm",
  input: z.object({ name: speciesName }),
  run({ name }, _person, world) {
    const key = plainName(name);
    if (!ownSpeciesRecord.get(world, key)) return GONE;
    const living = sheetsOf(POKEMON, world).find(
      ({ status, data }) => status === "approved" && plainName(data.species) === key,
    );
    if (living) return refuse(RULE, `${living.data.name} is one. Retire it or change its species first.`);
    return { effects: [ownSpeciesRecord.remove(key)], message: `${name} is deleted.` };
  },
});

export const SPECIES_DEEDS = [addSpecies, saveSpecies, renameSpecies, deleteSpecies];

export const speciesQuery = defineQuery({
  id: "species",
  title: "Species",
  gmOnly: true,
  load: (_person, facts) => ({ own: ownSpecies(facts) ?? [] }),
});

export const speciesCargo: Cargo<OwnSpecies> = {
  label: "Species",
  schema: ownSpeciesSchema,
  list: (facts) => ownSpeciesRecord.all(facts).map(({ id, data }) => ({ id, name: data.name, data })),
  neededBy: (sheet, { id }) => plainName(asKind(POKEMON, sheet)?.data.species ?? "") === id,
  unpack(items, world) {
    const dex = dexOf(world);
    const all = items.map(({ data }) => data);
    const fresh = all.filter(({ name }) => !dex.find(name));
    if ((ownSpecies(world)?.length ?? 0) + fresh.length > MOST_SPECIES) return TOO_MANY;
    return (
      fresh.map((each) => flawIn(each, dex)).find(Boolean) ?? {
        effects: fresh.map((each) => ownSpeciesRecord.put(plainName(each.name), each)),
        kept: all.filter((each) => !fresh.includes(each)).map(({ name }) => name),
      }
    );
  },
};

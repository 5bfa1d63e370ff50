import * as z from "zod";
import { changeData, type Effect } from "../core/effect";
import { defineDeed, type DeedResult } from "../core/deed";
import { sameJson } from "../core/json";
import { isGm, type Person } from "../core/people";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { sheetsOf, type Sheet } from "../core/sheet";
import type { Facts, World } from "../core/world";
import { entryLack, agreementOf } from "./agreement";
import { GM_WRITES, mayWrite } from "./options";
import { monKind, speciesFrom, type Mon } from "./sheets";
import {
  allSpecies,
  breedOf,
  findSpecies,
  NO_SUCH_SPECIES,
  speciesEffect,
  speciesRecord,
  type Breed,
  type Entry,
  type Species,
} from "./species";
import { hasWord, MOST_ASPECTS, sameWord, TRAITS_OF_A_SPECIES, WORD_LENGTH } from "./vocabulary";

const speciesId = z.string();
export const speciesNameInput = z.string().trim().max(60);
export const wordChange = { word: z.string().trim().max(WORD_LENGTH), has: z.boolean() };

/** Brings one mon into line with its species. */
export function followBreed(sheet: Sheet<Mon>, breed: Breed): Effect[] {
  const species = speciesFrom(breed);
  if (
    sheet.status !== "approved" ||
    sheet.data.species?.id !== breed.id ||
    sameJson(species, sheet.data.species)
  )
    return [];
  return [changeData(sheet, { ...sheet.data, species }, `The table changed ${breed.name}`)];
}

function adopt(species: Species, facts: Facts): Effect[] {
  const { id, written, agreed } = species;
  const text = agreed
    ? `The bestiary's page on ${written.name} has changed.`
    : `${written.name} joins the bestiary.`;
  return [
    speciesEffect({ ...species, agreed: written, ayes: [] }),
    ...sheetsOf(monKind, facts).flatMap((sheet) => followBreed(sheet, { ...written, id })),
    { type: "announce", text, link: { page: "bestiary" } },
  ];
}

function rewrite(species: Species, written: Entry, facts: Facts): DeedResult {
  const next = { ...species, written, ayes: [], edition: species.edition + 1 };
  // aspects.authorship: a GM who writes alone has nobody to agree with.
  const settled = facts.options.worldBuilding === "gm" && agreementOf(next) === "proposed";
  return { effects: settled ? adopt(next, facts) : [speciesEffect(next)], message: "" };
}

function vetName(name: string, facts: Facts, except?: string): Refusal | undefined {
  if (!name) return refuse("aspects.aspects", "Give the species a name.");
  const taken = allSpecies(facts).some(({ id, written }) => id !== except && sameWord(written.name, name));
  return taken ? refuse("aspects.aspects", `The bestiary already has ${name}.`) : undefined;
}

export function newSpecies(name: string, person: Person, world: World): Species | Refusal {
  if (!mayWrite(person, world.options)) return GM_WRITES;
  const written = { name, aspects: [], traits: [] };
  return vetName(name, world) ?? { id: world.newId(), written, agreed: null, ayes: [], edition: 0 };
}

function toWriteOn(id: string, person: Person, facts: Facts): Species | Refusal {
  return mayWrite(person, facts.options) ? (findSpecies(facts, id) ?? NO_SUCH_SPECIES) : GM_WRITES;
}

export function changeWords(
  words: string[],
  list: "aspects" | "traits",
  { word, has }: { word: string; has: boolean },
): string[] | Refusal {
  const [rule, most] =
    list === "traits" ? ["aspects.personality", TRAITS_OF_A_SPECIES] : ["aspects.aspects", MOST_ASPECTS];
  if (!has) return words.filter((each) => !sameWord(each, word));
  if (!word) return refuse(rule, "Write a word first.");
  if (hasWord(words, word)) return refuse(rule, `“${word}” is already there.`);
  if (words.length >= most) return refuse(rule, `There are already ${most} ${list}. Take one away first.`);
  return [...words, word];
}

const proposeSpecies = defineDeed({
  id: "proposeSpecies",
  by: "player",
  input: z.object({ name: speciesNameInput }),
  run({ name }, person, world) {
    const species = newSpecies(name, person, world);
    return isRefusal(species) ? species : { effects: [speciesEffect(species)], message: "" };
  },
});

const renameSpecies = defineDeed({
  id: "renameSpecies",
  by: "player",
  input: z.object({ speciesId, name: speciesNameInput }),
  run({ speciesId, name }, person, world) {
    const species = toWriteOn(speciesId, person, world);
    if (isRefusal(species)) return species;
    return vetName(name, world, speciesId) ?? rewrite(species, { ...species.written, name }, world);
  },
});

/** One word at a time, so that everyone can write on a species at once and nothing is overwritten. */
const writeSpecies = defineDeed({
  id: "writeSpecies",
  by: "player",
  input: z.object({ speciesId, list: z.enum(["aspects", "traits"]), ...wordChange }),
  run({ speciesId, list, ...change }, person, world) {
    const species = toWriteOn(speciesId, person, world);
    if (isRefusal(species)) return species;
    const words = changeWords(species.written[list], list, change);
    return isRefusal(words) ? words : rewrite(species, { ...species.written, [list]: words }, world);
  },
});

const agreeSpecies = defineDeed({
  id: "agreeSpecies",
  by: "player",
  input: z.object({ speciesId, edition: z.int() }),
  run({ speciesId, edition }, person, world) {
    const species = toWriteOn(speciesId, person, world);
    if (isRefusal(species)) return species;
    const { name } = species.written;
    const lack = entryLack(species.written);
    if (lack) return refuse("aspects.personality", lack);
    if (edition !== species.edition)
      return refuse("aspects.aspects", `${name} has just changed. Read it again first.`);
    if (agreementOf(species) === "agreed") return { effects: [], message: `${name} is already agreed.` };
    const players = world.people().filter(({ role }) => role === "player");
    const ayes = players.map(({ id }) => id).filter((id) => id === person.id || species.ayes.includes(id));
    return isGm(person) || ayes.length * 2 > players.length
      ? { effects: adopt(species, world), message: `${name} is agreed.` }
      : { effects: [speciesEffect({ ...species, ayes })], message: "" };
  },
});

const revertSpecies = defineDeed({
  id: "revertSpecies",
  by: "gm",
  input: z.object({ speciesId }),
  run({ speciesId }, _person, world) {
    const species = findSpecies(world, speciesId);
    if (!species?.agreed) return breedOf(species) as Refusal;
    return rewrite(species, species.agreed, world);
  },
});

const deleteSpecies = defineDeed({
  id: "deleteSpecies",
  by: "gm",
  input: z.object({ speciesId }),
  run({ speciesId: id }, _person, world) {
    const name = findSpecies(world, id)?.written.name;
    if (!name) return NO_SUCH_SPECIES;
    const living = sheetsOf(monKind, world).find(
      ({ status, data }) => status === "approved" && data.species?.id === id,
    );
    if (living)
      return refuse("aspects.aspects", `${name} stays in the bestiary while ${living.data.name} is in play.`);
    return { effects: [speciesRecord.remove(id)], message: `${name} is deleted.` };
  },
});

export const BESTIARY_DEEDS = [
  proposeSpecies,
  renameSpecies,
  writeSpecies,
  agreeSpecies,
  revertSpecies,
  deleteSpecies,
];

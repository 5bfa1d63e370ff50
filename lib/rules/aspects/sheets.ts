import * as z from "zod";
import { aspectsOf } from "./aspects-of";
import { pickOne, shuffled, type Dice } from "../core/dice";
import { idsIn } from "../core/ids";
import {
  asKind,
  error,
  hint,
  type Problem,
  type Sheet,
  type SheetContext,
  type SheetKind,
} from "../core/sheet";
import type { Facts } from "../core/world";
import { GM_WRITES } from "./options";
import { breedsOf, type Breed } from "./species";
import {
  hasWord,
  MOST_ASPECTS,
  SUGGESTED_ASPECTS,
  SUGGESTED_TRAITS,
  USUAL_ENDURANCE,
  WORD_LENGTH,
} from "./vocabulary";

const name = z.string().max(60);
const notes = z.string().max(5000);
const words = (most: number) => z.array(z.string().trim().min(1).max(WORD_LENGTH)).max(most);
const MOST_HISTORY = 200;

const keeper = z.object({ name, notes });
export type Keeper = z.infer<typeof keeper>;

const mon = z.object({
  name,
  /** As the table last agreed it. Null for a one-off that isn't in the bestiary. */
  species: z.object({ id: z.string().max(40), name, aspects: words(MOST_ASPECTS) }).nullable(),
  /** What it has evolved into within its species. */
  form: name,
  /** Its own, beyond those of its species. */
  aspects: words(MOST_ASPECTS),
  traits: words(2),
  traitHidden: z.boolean(),
  endurance: z.int().min(2).max(5),
  history: z.array(z.object({ at: z.int().min(0).max(8e15), text: z.string().max(800) })).max(MOST_HISTORY),
  notes,
});
export type Mon = z.infer<typeof mon>;

export function speciesName({ species, form }: Mon): string {
  return `${species?.name ?? "One of a kind"}${form ? `, ${form} form` : ""}`;
}

export function speciesFrom({ id, name, aspects }: Breed): Mon["species"] {
  return { id, name, aspects };
}

export function blankMon(): Mon {
  const lists = { aspects: [], traits: [], history: [] };
  return {
    name: "",
    species: null,
    form: "",
    traitHidden: false,
    endurance: USUAL_ENDURANCE,
    notes: "",
    ...lists,
  };
}

/** A very long history loses its middle, never how it began. */
export function remembering(data: Mon, at: number, text: string): Mon {
  const history = [...data.history, { at, text }];
  return {
    ...data,
    history: history.length > MOST_HISTORY ? history.toSpliced(MOST_HISTORY / 2, 1) : history,
  };
}

/** aspects.personality: the mon as anyone but the GM knows it. */
export function publicMon(data: Mon): Mon {
  const { name, species, form, aspects, traits, traitHidden, endurance, history } = data;
  const known = traitHidden ? traits.slice(1) : traits;
  return { name, species, form, aspects, traits: known, traitHidden, endurance, history, notes: "" };
}

const NICKNAMES = [
  "Pip",
  "Bramble",
  "Mochi",
  "Sprocket",
  "Puddle",
  "Nettle",
  "Biscuit",
  "Echo",
  "Tuft",
  "Fig",
];

export function randomMon(dice: Dice, breeds: Breed[], wild = false): Mon {
  const breed = breeds.length > 0 ? pickOne(dice, breeds) : null;
  return {
    ...blankMon(),
    name: pickOne(dice, NICKNAMES),
    species: breed && speciesFrom(breed),
    aspects: breed ? [] : shuffled(dice, SUGGESTED_ASPECTS).slice(0, 3),
    traits: shuffled(dice, breed?.traits ?? SUGGESTED_TRAITS).slice(0, wild ? 1 : 2),
  };
}

function checkMon(data: Mon, { extra, npc, starting, options }: SheetContext<Breed[]>): Problem[] {
  const problems: Problem[] = [];
  const breed = extra.find(({ id }) => id === data.species?.id);
  const [first, ...rest] = data.traits;
  const fault = (rule: string, field: string, message: string): number =>
    problems.push(error(rule, field, message));
  if (!data.name.trim()) fault("aspects.aspects", "name", "Give this mon a name.");
  if (data.species && !breed) fault("aspects.aspects", "species", "Pick a species from the bestiary.");
  if (aspectsOf(data).length === 0)
    fault("aspects.aspects", "aspects", "Pick a species, or give it an aspect.");
  if (npc && !first) fault("aspects.personality", "traits", "A wild mon has one trait.");
  if (!npc && (!first || rest.length === 0 || hasWord(rest, first)))
    fault("aspects.personality", "traits", "A mon with a keeper has two different traits.");
  if (starting && breed && data.traits.some((trait) => !hasWord(breed.traits, trait)))
    fault("aspects.personality", "traits", `Pick from the six traits of ${breed.name}.`);
  if (starting && options.worldBuilding === "gm" && (!data.species || data.aspects.length > 0))
    fault("aspects.authorship", "aspects", `${GM_WRITES.refused} Pick a species, and add no aspects.`);
  if (starting && data.endurance > USUAL_ENDURANCE)
    fault("aspects.endurance", "endurance", `A first mon takes at most ${USUAL_ENDURANCE} hits.`);
  if (npc && !data.species)
    problems.push(
      hint("aspects.catch", "species", "With no species to roll a second trait on, it can't be caught."),
    );
  return problems;
}

export const keeperKind: SheetKind<Keeper> & { id: "keeper" } = {
  id: "keeper",
  label: "Keeper",
  looks: "person",
  onlyAName: true,
  fights: false,
  schema: keeper,
  version: 1,
  blank: () => ({ name: "", notes: "" }),
  random: (dice) => ({ name: pickOne(dice, ["Juno", "Tavi", "Wren", "Oskar", "Imani", "Bo"]), notes: "" }),
  check: (data) => (data.name.trim() ? [] : [error("aspects.catch", "name", "Give your keeper a name.")]),
  withProse: (current, { notes }) => ({ ...current, notes }),
  summary: () => ({ line: "Makes friends with mons" }),
};

/** A player's keeper whom everyone may see, if the mon has one. */
export function keeperOf(sheet: Sheet, facts: Facts): { id: string; name: string } | null {
  const keeper = asKind(keeperKind, facts.sheet(sheet.parentId ?? ""));
  const shown = keeper?.status === "approved" && !keeper.hidden && keeper.ownerId !== null;
  return shown ? { id: keeper.id, name: keeper.data.name } : null;
}

export const monKind: SheetKind<Mon, Breed[]> & { id: "mon" } = {
  id: "mon",
  ids: idsIn<Mon>("species.id"),
  label: "Mon",
  looks: "monster",
  likeness: (data) => ({ species: data.species?.name, words: aspectsOf(data) }),
  pictureFrom: (data) => data.species?.id,
  fights: true,
  parentKinds: [keeperKind.id],
  giftable: true,
  schema: mon,
  version: 1,
  extra: breedsOf,
  blank: blankMon,
  random: (dice, { extra, npc }) => randomMon(dice, extra, npc),
  check: checkMon,
  withProse: (current, { name, notes }) => ({ ...current, name, notes }),
  publicData: publicMon,
  summary: (data) => ({ line: [speciesName(data), ...aspectsOf(data)].join(" · ") }),
};

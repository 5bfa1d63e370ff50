import * as z from "zod";
import type { Cargo, Unpacked } from "../core/cargo";
import { pickOne } from "../core/dice";
import { must } from "../core/json";
import { within, type Opponents } from "../core/opponents";
import { refuse } from "../core/refusal";
import { asKind } from "../core/sheet";
import { entryLack } from "./agreement";
import { blankMon, monKind, speciesFrom, type Mon } from "./sheets";
import { allSpecies, breedsOf, speciesEffect, type Entry } from "./species";
import {
  ENDURANCES,
  MOST_ASPECTS,
  sameWord,
  TRAITS_OF_A_SPECIES,
  USUAL_ENDURANCE,
  WORD_LENGTH,
} from "./vocabulary";

const [LEAST, MOST] = [ENDURANCES[0].hits, ENDURANCES[3].hits];
const NAMES = ENDURANCES.map(({ label }) => label);

export const opponents: Opponents = {
  rule: "aspects.endurance",
  kindLabel: "Species",
  kinds: (facts) => breedsOf(facts).map(({ name }) => name),
  advice: "A species can be met once the table has agreed on it in the bestiary.",
  strengths: () => ({ label: "Might", least: LEAST, most: MOST, usual: USUAL_ENDURANCE, names: NAMES }),
  make({ kind, strength }, facts, dice) {
    const breed = must(breedsOf(facts).find(({ name }) => name === kind));
    const traits = [pickOne(dice, breed.traits)];
    const data: Mon = {
      ...blankMon(),
      name: breed.name,
      species: speciesFrom(breed),
      traits,
      endurance: strength,
    };
    return { kind: monKind.id, data };
  },
  scaled(sheet, factor) {
    const { data } = must(asKind(monKind, sheet));
    return { ...data, endurance: within(data.endurance * factor, LEAST, MOST) };
  },
  strengthOf: ({ data }) => must(NAMES[(data as Mon).endurance - LEAST]),
  another: () => undefined,
};

const words = (most: number) => z.array(z.string().trim().min(1).max(WORD_LENGTH)).max(most);

export const speciesCargo: Cargo<Entry> = {
  label: "Species",
  schema: z.object({
    name: z.string().trim().min(1).max(60),
    aspects: words(MOST_ASPECTS),
    traits: words(TRAITS_OF_A_SPECIES),
  }),
  list: (facts) => breedsOf(facts).map(({ id, ...data }) => ({ id, name: data.name, data })),
  neededBy: (sheet, { id }) => asKind(monKind, sheet)?.data.species?.id === id,
  unpack(items, world) {
    const known = allSpecies(world);
    const ids: Record<string, string> = {};
    const unpacked: Unpacked = { effects: [], ids, kept: [] };
    for (const { id, data } of items) {
      const lack = entryLack(data);
      if (lack) return refuse("aspects.personality", lack);
      const same = known.find(({ written }) => sameWord(written.name, data.name));
      const species = same ?? { id: world.newId(), written: data, agreed: data, ayes: [], edition: 0 };
      ids[id] = species.id;
      if (same) unpacked.kept.push(data.name);
      else {
        known.push(species);
        unpacked.effects.push(speciesEffect(species));
      }
    }
    return unpacked;
  },
};

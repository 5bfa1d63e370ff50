import { must } from "../../core/json";
import { plainName } from "../../faces/plain";
import { ALL_TYPES, STATS, statsFrom, type Move, type Stats, type Type } from "../vocabulary";

export interface Species {
  /** 0 for one of the GM's own. */
  number: number;
  name: string;
  types: Type[];
  /** A "starter" is the first of three stages. */
  tier: "starter" | "legendary" | "other";
  evolutions: string[];
  /** What it learns first, each with the nearest Voltage style. */
  moves: Move[];
  /** voltage.opponents: how its points are shared out. The author's list leaves this to the larger one. */
  leaning?: Stats;
}

export interface OwnSpecies extends Species {
  evolvesFrom: string;
  leaning: Stats;
}

/** The species of one campaign. */
export interface Dex {
  species: Species[];
  types: readonly Type[];
  /** Capitals, accents and punctuation don't matter. */
  find(name: string): Species | undefined;
  /** By name, number or type. Names that start with the text come first; no text lists the usual starters. */
  search(text: string): Species[];
  /** The video games' multiplier for an attack against these types. */
  effectiveness(attack: Type, types: Type[]): number;
}

/** What bin/extract-pokedex.ts writes. Evolutions count from 1, as the numbers do where there are no forms. */
interface Extract {
  chart: number[][];
  moves: [Move["name"], Move["category"], Move["type"], Move["style"], Move["stat"]][];
  species: [string, Type[], Species["tier"], number[], number[], number?, number[]?][];
}

const REGIONS = { Alola: "Alolan", Galar: "Galarian", Hisui: "Hisuian", Paldea: "Paldean" };

/** "Vulpix-Alola" is also "Alolan Vulpix" and "Vulpix (Alolan)". */
function spellingsOf(name: string): string[] {
  const forms = Object.entries(REGIONS).flatMap(([region, adjective]) => {
    const [base, rest] = name.split(`-${region}`);
    return rest === undefined ? [] : [`${adjective} ${base}${rest}`, `${base} ${adjective}${rest}`];
  });
  return [name, ...forms].map(plainName);
}

function dexOfList(species: Species[], rest: Pick<Dex, "types" | "effectiveness">): Dex {
  const byName = new Map(
    species.flatMap((each) => spellingsOf(each.name).map((key) => [key, each] as const)),
  );
  return {
    species,
    types: rest.types,
    effectiveness: rest.effectiveness,
    find: (name) => byName.get(plainName(name)),
    search(text) {
      const wanted = plainName(text);
      if (!text.trim()) return species.filter(({ tier }) => tier === "starter");
      if (!wanted) return [];
      const starts = new Set<Species>();
      const others: Species[] = [];
      for (const [name, each] of byName) {
        if (name.startsWith(wanted) || (each.number > 0 && each.number === Number(wanted))) starts.add(each);
        else if (name.includes(wanted) || each.types.some((type) => type.toLowerCase() === wanted))
          others.push(each);
      }
      return [...new Set([...starts, ...others])];
    },
  };
}

export function readExtract(extract: unknown): Dex {
  const data = extract as Extract;
  const moves = data.moves.map(([name, category, type, style, stat]): Move => ({
    name,
    category,
    type,
    style,
    stat,
  }));
  const species = data.species.map(
    ([name, types, tier, evolutions, known, number, leaning], index): Species => ({
      number: number ?? index + 1,
      name,
      types,
      tier,
      evolutions: evolutions.map((place) => must(data.species[place - 1])[0]),
      moves: known.map((move) => must(moves[move])),
      ...(leaning && { leaning: statsFrom((stat) => must(leaning[STATS.indexOf(stat)])) }),
    }),
  );
  // A species of the GM's may still be Fairy after the house rule has gone.
  const against = (attack: Type, type: Type): number =>
    data.chart[ALL_TYPES.indexOf(attack)]?.[ALL_TYPES.indexOf(type)] ?? 1;
  return dexOfList(species, {
    types: ALL_TYPES.slice(0, data.chart.length),
    effectiveness: (attack, types) => types.reduce((product, type) => product * against(attack, type), 1),
  });
}

/** voltage.dex: with the GM's own species, each of which stands in for an official one of its name. */
export function withOwn(dex: Dex, own: OwnSpecies[] | null | undefined): Dex {
  if (!own?.length) return dex;
  const replaced = new Set(own.map(({ name }) => dex.find(name)));
  const all = [...own, ...dex.species.filter((each) => !replaced.has(each))].map((each) => {
    const later = own.filter(({ evolvesFrom }) => evolvesFrom === each.name).map(({ name }) => name);
    return later.length > 0 ? { ...each, evolutions: [...new Set([...each.evolutions, ...later])] } : each;
  });
  return dexOfList(all, dex);
}

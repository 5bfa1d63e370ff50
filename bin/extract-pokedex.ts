// Rewrites Voltage's two lists of species, and of Moves, from @pkmn/data: npx tsx bin/extract-pokedex.ts
import { writeFileSync } from "node:fs";
import { Generations, type Generation, type Move, type Specie } from "@pkmn/data";
import { Dex } from "@pkmn/dex";
import { ALL_TYPES, TYPES, type Stat, type Style, type Type } from "@/lib/rules/voltage/vocabulary";

const MOVES_PER_SPECIES = 10;

const STAT_OF: Record<string, Stat> = {
  atk: "attack",
  def: "defense",
  spe: "speed",
  spa: "spAttack",
  spd: "spDefense",
};

const BY_NAME: [Style, RegExp][] = [
  ["Locking", /^(disable|encore|torment|imprison|spite)$/],
  ["Covering", /^(taunt|followme|ragepowder|swagger|wideguard|quickguard)$/],
  ["Testing", /^(foresight|odorsleuth|mindreader|lockon|miracleeye|hiddenpower|feint)$/],
  ["Trapping", /^(meanlook|block|spiderweb)$/],
  ["Refresh", /^(refresh|aromatherapy|healbell|aquaring|ingrain)$/],
  ["Recovering", /^(rest|synthesis|moonlight|morningsun|wish)$/],
  ["Mobile", /^(teleport|dig|dive|fly|bounce|aerialace|acrobatics|flamecharge|rapidspin)$/],
];

/** The style nearest to what the move does in the video games. Undefined for a Status move with none. */
function styleOf(move: Move): [Style | null, Stat | null] | undefined {
  const named = BY_NAME.find(([, pattern]) => pattern.test(move.id));
  if (named) return [named[0], null];
  if (move.forceSwitch) return ["Powerful", null];
  if (move.selfSwitch) return ["Mobile", null];
  if (move.category === "Status") {
    const [boosted, stages = 0] = Object.entries(move.boosts ?? {}).find(([stat]) => STAT_OF[stat]) ?? [];
    const stat = STAT_OF[boosted ?? ""];
    if (stat) return [stages > 0 ? "Boosting" : "Harassing", stat];
    if (move.heal) return ["Recovering", null];
    if (move.status === "par" || move.status === "slp") return ["Trapping", null];
    return move.volatileStatus === "confusion" ? ["Locking", null] : undefined;
  }
  if (move.priority > 0) return ["Priority", null];
  if (move.volatileStatus === "partiallytrapped") return ["Trapping", null];
  if (move.recoil) return ["Offensive", null];
  if (move.basePower >= 100) return ["Finisher", null];
  if (!move.flags.contact) return ["Ranged", null];
  if (move.secondary?.volatileStatus === "flinch") return ["Locking", null];
  return [move.basePower >= 70 ? "Powerful" : null, null];
}

interface List {
  generation: Generation;
  types: readonly Type[];
  species: Specie[];
  /** Adds each species' number, and how its base stats lean. */
  detailed: boolean;
}

/** The Moves that it learns by Level in the latest generation that it is in, up to this one. */
async function learnedBy(
  species: Specie,
  { generation, types }: List,
): Promise<{ move: Move; row: (string | null)[] }[]> {
  const { learnset = {} } = (await generation.learnsets.get(species.name)) ?? {};
  const byLevel = Object.values(learnset).flatMap((codes) => codes.filter((code) => code[1] === "L"));
  const latest = Math.max(...byLevel.map((code) => Number(code[0])).filter((each) => each <= generation.num));
  const learned = Object.entries(learnset).flatMap(([id, codes]) => {
    const levels = codes.filter((code) => code.startsWith(`${latest}L`)).map((code) => Number(code.slice(2)));
    const move = generation.moves.get(id);
    const style = move && styleOf(move);
    const known = move && style && levels.length > 0 && types.some((type) => type === move.type);
    return known
      ? [{ move, row: [move.name, move.category, move.type, ...style], level: Math.min(...levels) }]
      : [];
  });
  return learned.sort((a, b) => a.level - b.level).slice(0, MOVES_PER_SPECIES);
}

function write(path: string, data: unknown): void {
  writeFileSync(new URL(`../lib/rules/voltage/${path}`, import.meta.url), `${JSON.stringify(data)}\n`);
}

async function writeList(list: List, speciesFile: string, movesFile: string): Promise<void> {
  const { generation, types } = list;
  const all = list.species.toSorted((a, b) => a.num - b.num);
  const evolutionsOf = (species: Specie): Specie[] =>
    (species.evos ?? []).flatMap((name) => all.find((each) => each.name === name) ?? []);
  const tierOf = (species: Specie): string => {
    const tags = [...species.tags, ...Dex.species.get(species.baseSpecies).tags];
    if (tags.some((tag) => /Legendary|Mythical/.test(tag))) return "legendary";
    const firstOfThree =
      !species.prevo && evolutionsOf(species).some((next) => evolutionsOf(next).length > 0);
    return firstOfThree ? "starter" : "other";
  };
  const moves: (string | null)[][] = [];
  const species = [];
  for (const each of all) {
    const known = (await learnedBy(each, list)).map(({ move, row }) => {
      const index = moves.findIndex(([name]) => name === move.name);
      return index >= 0 ? index : moves.push(row) - 1;
    });
    const { hp, atk, def, spe, spa, spd } = each.baseStats;
    const leaning = [hp, atk, def, spe, spa, spd].map((base) => Math.ceil(base / 10));
    const evolutions = evolutionsOf(each).map((next) => all.indexOf(next) + 1);
    species.push([
      each.name,
      each.types,
      tierOf(each),
      evolutions,
      known,
      ...(list.detailed ? [each.num, leaning] : []),
    ]);
  }
  const chart = types.map((attack) =>
    types.map((defense) => generation.types.totalEffectiveness(attack, [defense])),
  );
  write(speciesFile, { chart, moves, species });
  // A Showdown paste can name any Move. These stay out of the Pokédex, which the builder sends to browsers.
  const every = [...generation.moves]
    .filter((move) => !move.realMove && !move.isZ && !move.isMax && types.some((type) => type === move.type))
    .map((move) => [move.name, move.category, move.type, ...(styleOf(move) ?? [null, null])]);
  write(movesFile, every);
  console.log(`${speciesFile}: ${species.length} species and ${moves.length} Moves.`);
}

const fifth = new Generations(Dex).get(5);
const authors = [...fifth.species].filter(({ num, forme }) => num >= 1 && num <= 649 && !forme);
if (authors.length !== 649) throw new Error(`Expected 649 species, and found ${authors.length}.`);
await writeList(
  { generation: fifth, types: TYPES, species: authors, detailed: false },
  "pokedex/pokedex.json",
  "paste/moves.json",
);

// The ninth generation marks what its own games leave out as "Past".
const ninth = new Generations(
  Dex,
  (data) =>
    Boolean(data.exists) &&
    (!("isNonstandard" in data) || !data.isNonstandard || data.isNonstandard === "Past"),
).get(9);
const isRegional = ({ forme, baseSpecies }: Specie): boolean =>
  /^(Alola|Galar|Hisui|Paldea(-\w+)?)$/.test(forme) && baseSpecies !== "Pikachu";
const everyone = [...ninth.species].filter((each) => each.num >= 1 && (!each.forme || isRegional(each)));
await writeList(
  { generation: ninth, types: ALL_TYPES, species: everyone, detailed: true },
  "pokedex/all.json",
  "paste/all-moves.json",
);

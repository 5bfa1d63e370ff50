// Rewrites Voltage's Pokédex from the generation 5 data of @pkmn/data: npx tsx bin/extract-pokedex.ts
import { writeFileSync } from "node:fs";
import { Generations, type Move, type Specie } from "@pkmn/data";
import { Dex } from "@pkmn/dex";
import { TYPES, type Stat, type Style } from "@/lib/rules/voltage/vocabulary";

const MOVES_PER_SPECIES = 10;
const generation = new Generations(Dex).get(5);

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

const moves: (string | null)[][] = [];

async function movesOf(species: Specie): Promise<number[]> {
  const { learnset = {} } = (await generation.learnsets.get(species.name)) ?? {};
  const learned = Object.entries(learnset).flatMap(([id, codes]) => {
    const levels = codes.filter((code) => code.startsWith("5L")).map((code) => Number(code.slice(2)));
    const move = generation.moves.get(id);
    const style = move && styleOf(move);
    const known = move && style && levels.length > 0 && TYPES.some((type) => type === move.type);
    return known ? [{ move, style, level: Math.min(...levels) }] : [];
  });
  learned.sort((a, b) => a.level - b.level);
  return learned.slice(0, MOVES_PER_SPECIES).map(({ move, style }) => {
    const index = moves.findIndex(([name]) => name === move.name);
    return index >= 0 ? index : moves.push([move.name, move.category, move.type, ...style]) - 1;
  });
}

const evolutionsOf = (species: Specie): Specie[] =>
  (species.evos ?? []).flatMap((name) => generation.species.get(name) ?? []);

function agreementOf(species: Specie): string {
  if (species.tags.some((tag) => /Legendary|Mythical/.test(tag))) return "legendary";
  const firstOfThree = !species.prevo && evolutionsOf(species).some((next) => evolutionsOf(next).length > 0);
  return firstOfThree ? "starter" : "other";
}

const all = [...generation.species].filter(({ num, forme }) => num >= 1 && num <= 649 && !forme);
const species = [];
for (const each of all.sort((a, b) => a.num - b.num)) {
  const evolutions = evolutionsOf(each).map((next) => next.num);
  species.push([each.name, each.types, agreementOf(each), evolutions, await movesOf(each)]);
}
if (species.length !== 649) throw new Error(`Expected 649 species, and found ${species.length}.`);

const chart = TYPES.map((attack) =>
  TYPES.map((defense) => generation.types.totalEffectiveness(attack, [defense])),
);
const file = new URL("../lib/rules/voltage/pokedex/pokedex.json", import.meta.url);
writeFileSync(file, `${JSON.stringify({ chart, moves, species })}\n`);
console.log(`Wrote ${species.length} species and ${moves.length} Moves.`);

// A Showdown paste can name any Move. These stay out of the Pokédex, which the builder sends to browsers.
const every = [...generation.moves]
  .filter((move) => !move.realMove && TYPES.some((type) => type === move.type))
  .map((move) => [move.name, move.category, move.type, ...(styleOf(move) ?? [null, null])]);
writeFileSync(
  new URL("../lib/rules/voltage/paste/moves.json", import.meta.url),
  `${JSON.stringify(every)}\n`,
);

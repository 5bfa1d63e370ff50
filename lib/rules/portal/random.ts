import { pickOne, shuffled, type Dice } from "../core/dice";
import type { Options } from "../core/options";
import { blankCharacter, type Character } from "./character";
import { plainItem, type Move } from "./parts";
import { extraModes, STATS } from "./stats";
import { MOVES, PASSIVES } from "./templates";

interface Idea {
  name: string;
  modes: [name: string, description: string, move: Move][];
}

const WEAPONS: Idea[] = [
  {
    name: "Garden shears",
    modes: [
      ["Snip", "The blades close on whatever sticks out.", MOVES["Severing strike"]],
      ["Poke", "Both points, straight ahead.", MOVES["Piercing strike"]],
    ],
  },
  {
    name: "Frying pan",
    modes: [
      ["Swing", "Cast iron, with both hands.", MOVES.Strike],
      ["Rap", "A quick knock on the knuckles.", MOVES["Quick hit"]],
    ],
  },
];

const KNACKS: Idea[] = [
  {
    name: "Bad chemistry",
    modes: [
      ["Splash", "It keeps on stinging.", MOVES.Poison],
      ["Bang", "Two jars that should never meet.", MOVES.Blast],
    ],
  },
  {
    name: "First aid",
    modes: [
      ["Stitch", "Needle, thread and an apology.", MOVES.Mend],
      ["Pep talk", "Everyone stands a little taller.", MOVES.Rally],
    ],
  },
  {
    name: "Pocket sand",
    modes: [
      ["Fling", "Right in the eyes.", MOVES.Weaken],
      ["Sock", "The same sand, in a sock.", MOVES["Quick hit"]],
    ],
  },
];

/** A legal starting character. A `translated` one is ready to fight, as the GM's NPCs are. */
export function randomCharacter(dice: Dice, options: Options, translated: boolean): Character {
  const data = blankCharacter();
  for (let spent = STATS.length; spent < Number(options.points); spent++)
    data.stats[pickOne(dice, STATS)] += 1;
  const ideas = [pickOne(dice, WEAPONS), ...shuffled(dice, KNACKS)].slice(0, Number(options.techniques));
  const lines = ideas.flatMap(({ name, modes }, index) =>
    modes.slice(0, index < extraModes(data.stats) ? 2 : 1).map(([mode, description, move], place) => {
      if (translated) data.translations.push({ technique: name, mode, move });
      return `${place === 0 ? `${name} >` : "•"} ${mode}: ${description}`;
    }),
  );
  const tea = plainItem("Flask of tea", "Still warm.");
  if (translated)
    tea.use = { move: { cost: 0, target: "self", parts: [{ kind: "heal", dice: "1d4" }] }, usedUp: true };
  return {
    ...data,
    name: pickOne(dice, ["Marit", "Osei", "Pilar", "Quill", "Ravi", "Sunniva", "Tomas", "Yara"]),
    background: pickOne(dice, [
      "A night baker who opened the wrong oven door.",
      "A tram driver whose last stop wasn't on the map.",
      "A surveyor who measured one room too many.",
    ]),
    techniques: lines.join("\n"),
    inventory: [tea, plainItem(pickOne(dice, ["Umbrella", "Ball of twine", "Bicycle lamp"]))],
    passives: translated && dice.below(2) === 0 ? [pickOne(dice, Object.values(PASSIVES))] : [],
  };
}

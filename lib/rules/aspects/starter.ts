import * as z from "zod";
import { defineDeed } from "../core/deed";
import type { Effect } from "../core/effect";
import { areaEffect, areasOf } from "../encounters/areas";
import { allSpecies, speciesEffect } from "./species";
import { sameWord } from "./vocabulary";
import { wildlife } from "./wild";

type Starter = [name: string, aspects: string, traits: string];

/** aspects.area: of our own making. Each name calls up its own emblem. An area has two common, an uncommon and a rare. */
const HOMES: Record<string, [Starter, Starter, Starter, Starter]> = {
  "Buttercup Meadow": [
    ["Dandelamb", "Air Hair Cute", "Cuddly Playful Stubborn Greedy Helpful Dramatic"],
    ["Thimblebee", "Tiny Air Food", "Bossy Helpful Restless Fussy Generous Boastful"],
    ["Sockfox", "Clever Tail Leap", "Thieving Nosy Playful Daring Jealous Generous"],
    ["Pillowphant", "Heavy Mount Whimsy", "Cuddly Protective Stubborn Greedy Dramatic Helpful"],
  ],
  "Pebble Shore": [
    ["Burblefrog", "Water Leap Sound", "Chatty Boastful Playful Competitive Greedy Helpful"],
    ["Buttoncrab", "Pinch Shell Shovel", "Thieving Fussy Protective Stubborn Daring Generous"],
    ["Teacupturtle", "Shell Water Food", "Generous Fussy Chatty Stubborn Cuddly Bossy"],
    ["Moonwhale", "Water Light Mount", "Protective Dramatic Nosy Playful Jealous Generous"],
  ],
  "Lantern Woods": [
    ["Crumbmouse", "Tiny Food Clever", "Greedy Nosy Daring Generous Restless Cuddly"],
    ["Gigglebat", "Sound Air Dance", "Playful Chatty Dramatic Thieving Restless Helpful"],
    ["Riddleowl", "Clever Air Fog", "Boastful Nosy Bossy Helpful Competitive Protective"],
    ["Toastdrake", "Fire Claw Food", "Daring Greedy Protective Boastful Jealous Cuddly"],
  ],
};

/** It adds only what is missing by name, so nothing that the table has written is changed. */
export const addStarterSet = defineDeed({
  id: "addStarterSet",
  by: "gm",
  input: z.object({}),
  run(_input, _person, world) {
    const [species, areas] = [allSpecies(world), areasOf(wildlife, world)];
    const effects: Effect[] = [];
    const idOf = ([name, aspects, traits]: Starter): string => {
      const known = species.find(({ written }) => sameWord(written.name, name));
      if (known) return known.id;
      const entry = { name, aspects: aspects.split(" "), traits: traits.split(" ") };
      const id = world.newId();
      effects.push(speciesEffect({ id, written: entry, agreed: entry, ayes: [], edition: 0 }));
      return id;
    };
    for (const [name, [first, second, third, fourth]] of Object.entries(HOMES)) {
      const lists = { common: [idOf(first), idOf(second)], uncommon: [idOf(third)], rare: [idOf(fourth)] };
      if (!areas.some((area) => sameWord(area.name, name)))
        effects.push(areaEffect({ id: world.newId(), name, ...lists }));
    }
    return { effects, message: effects.length > 0 ? "" : "You have all of the starter set already." };
  },
});

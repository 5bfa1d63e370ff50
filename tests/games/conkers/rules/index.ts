import { defineGame } from "@/lib/rules/core/game";
import { battle } from "./battle";
import { bake, bakingRecord, oven } from "./oven";
import { conkerKind } from "./sheet";

export const conkers = defineGame({
  id: "conkers",
  name: "Conkers",
  blurb: "Swing a nut on a string at someone else's, until one of them breaks.",
  chapters: [
    {
      title: "Conkers",
      rules: [
        {
          id: "conkers.conker",
          title: "A conker",
          text: "It has a name, and starts with a toughness of 4 at most.",
        },
        {
          id: "conkers.swing",
          title: "Swinging",
          text: "In each round, each conker swings at a foe. On 4 or more on a d6 the foe loses 1 toughness for this battle, and at 0 it is out.",
        },
        {
          id: "conkers.bake",
          title: "Baking",
          text: "A conker may be baked once, for 1 more toughness, up to 9.",
        },
      ],
    },
  ],
  sheetKinds: [conkerKind],
  battle,
  deeds: [bake],
  records: [bakingRecord],
  queries: [oven],
  placements: { tab: ["oven"] },
});

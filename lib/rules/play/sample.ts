import { BATTLE } from "../core/battle/define";
import type { Effect } from "../core/effect";
import type { Game } from "../core/game";
import type { Person } from "../core/people";
import type { World } from "../core/world";
import { randomLineUp } from "./line-up";

/** The game's own sample, or else a battle between a random team of the GM's and one of NPCs. */
export function sampleOf(game: Game, gm: Person, world: World): Effect[] {
  if (game.sample) return game.sample(gm, world);
  const { setup, sheets } = randomLineUp(game, world.dice, {
    options: world.options,
    newId: () => world.newId(),
    ownerOf: (side) => (side === 0 ? gm.id : null),
  });
  return [
    ...sheets.map((sheet): Effect => ({ type: "addSheet", sheet, note: "Sample" })),
    {
      type: "start",
      id: world.newId(),
      kind: BATTLE,
      setup: { ...setup, title: "A first battle", practice: false },
    },
  ];
}

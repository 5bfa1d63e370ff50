import { aspects } from "./aspects";
import type { Game } from "./core/game";
import { withEncounters } from "./encounters";
import { portal } from "./portal";
import { soakmod } from "./soakmod";
import { spheres } from "./spheres";
import { voltage } from "./voltage";

/** Mon aspects has encounters of its own, and lends them to the rest. */
export const GAMES: Game[] = [...[voltage, spheres, soakmod, portal].map(withEncounters), aspects];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

import { aspects } from "./aspects";
import type { Game } from "./core/game";
import { portal } from "./portal";
import { soakmod } from "./soakmod";
import { spheres } from "./spheres";
import { voltage } from "./voltage";

export const GAMES: Game[] = [voltage, spheres, soakmod, portal, aspects].flatMap((game) => game ?? []);

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

import { aspects } from "./aspects";
import { aspectsText } from "./aspects/paste";
import type { Game } from "./core/game";
import { must } from "./core/json";
import { withEncounters } from "./encounters";
import { portal } from "./portal";
import { portalText } from "./portal/paste";
import { soakmod } from "./soakmod";
import { soakmodText } from "./soakmod/paste";
import { spheres } from "./spheres";
import { spheresText } from "./spheres/paste";
import type { GameText } from "./text/format";
import { voltage } from "./voltage";
import { voltageText } from "./voltage/paste";

/** A game's text is kept apart from its rules, so that a browser can load the rules alone. */
interface Entry {
  game: Game;
  text: GameText;
}

const OFFERED = [
  { game: withEncounters(voltage), text: voltageText },
  { game: withEncounters(spheres), text: spheresText },
  { game: withEncounters(soakmod), text: soakmodText },
  { game: withEncounters(portal), text: portalText },
  // Mon aspects has encounters of its own.
  { game: aspects, text: aspectsText },
];

export type OfferedGame = (typeof OFFERED)[number]["game"];

/** The games that users are offered. */
export const GAMES: Game[] = OFFERED.map(({ game }) => game);

const entries = new Map<string, Entry>(OFFERED.map((entry) => [entry.game.id, entry]));

/** Lets this process run a game without offering it, as the tests do with theirs. */
export function addUnlistedGame(entry: Entry): void {
  entries.set(entry.game.id, entry);
}

export function findGame(id: string): Game | undefined {
  return entries.get(id)?.game;
}

export function gameText(gameId: string): GameText {
  return must(entries.get(gameId), `The game “${gameId}”`).text;
}

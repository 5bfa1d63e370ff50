import { addUnlistedGame, GAMES } from "@/lib/rules/registry";

const rules = import.meta.glob("../games/*/rules/index.ts", { eager: true });
const texts = import.meta.glob("../games/*/rules/paste.ts", { eager: true });

/** Each folder of tests/games holds a game that only the tests can play. */
export const TEST_GAMES = Object.entries(rules).map(([path, exported]) => {
  const id = path.split("/")[2];
  const entry = { game: exported[id], text: texts[path.replace("index", "paste")][`${id}Text`] };
  addUnlistedGame(entry);
  return entry.game;
});

/** What the shared suites run on. */
export const EVERY_GAME = [...GAMES, ...TEST_GAMES];

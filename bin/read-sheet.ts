import { readFileSync } from "node:fs";
import { seededDice } from "@/lib/rules/core/dice";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame, GAMES, gameText } from "@/lib/rules/registry";
import { decodeText } from "@/lib/rules/text/decode";
import { readPaste } from "@/lib/rules/text/read";

const USAGE = `Usage: npm run -s read-sheet -- <${GAMES.map(({ id }) => id).join("|")}> FILE
  Prints the sheets in FILE, and their problems as starting characters, as JSON. "-" reads standard input.`;

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readFile(file: string): string {
  try {
    return decodeText(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    return fail(`${file} can't be read: ${error instanceof Error ? error.message : error}`);
  }
}

const [name, file, ...extra] = process.argv.slice(2);
if (!name || !file || extra.length > 0) fail("Name a game and one file.");
const game = findGame(name.toLowerCase()) ?? fail(`There is no game called “${name}”.`);
const facts = bareWorld(seededDice(1), defaultOptions(game));
const reading = readPaste(readFile(file), game, gameText(game.id), {
  facts,
  ownerId: "player",
  veteran: false,
});
const sheets = reading.sheets.map(({ sheet: { kind, data }, unread }) => ({ kind, data, unread }));
const problems = reading.problems.map(({ severity, rule, line, message }) => ({
  severity,
  rule,
  line,
  message,
}));
console.log(JSON.stringify({ sheets, problems }, null, 2));
process.exitCode = problems.some(({ severity }) => severity === "error") ? 1 : 0;

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { seededDice } from "@/lib/rules/core/dice";
import type { Game } from "@/lib/rules/core/game";
import { checkOption, type Options } from "@/lib/rules/core/options";
import { TABLE_OPTIONS } from "@/lib/rules/core/rulebook";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { findGame, GAMES, gameText } from "@/lib/rules/registry";
import { decodeText } from "@/lib/rules/text/decode";
import { readPaste } from "@/lib/rules/text/read";

const USAGE = `Usage: npm run -s read-sheet -- <${GAMES.map(({ id }) => id).join("|")}> FILE [--option NAME=VALUE]…
  Prints the sheets in FILE, and their problems as starting characters, as JSON. "-" reads standard input.
  Each --option sets a house rule, as in --option dex=all.`;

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

function readArguments(): { positionals: string[]; values: { option?: string[] } } {
  try {
    return parseArgs({ allowPositionals: true, options: { option: { type: "string", multiple: true } } });
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

function houseRules(game: Game, given: string[]): Options {
  const specs = [...game.options, ...TABLE_OPTIONS];
  const chosen = given.map((pair) => {
    const [, id, text = ""] = /^([^=]+)=([^]*)$/.exec(pair) ?? fail(`Write “${pair}” as NAME=VALUE.`);
    const spec =
      specs.find((each) => each.id === id) ??
      fail(`${game.name} has no house rule “${id}”. It has ${specs.map((each) => each.id).join(", ")}.`);
    const value = spec.kind === "number" && text.trim() ? Number(text) : text;
    const problem = checkOption(spec, value);
    const values =
      spec.kind === "pick" ? ` They are ${spec.values.map((each) => each.value).join(", ")}.` : "";
    return problem ? fail(`--option ${pair}: ${problem.refused}${values}`) : [spec.id, value];
  });
  return Object.fromEntries(chosen);
}

const { positionals, values } = readArguments();
const [name, file, ...extra] = positionals;
if (!name || !file || extra.length > 0) fail("Name a game and one file.");
const game = findGame(name.toLowerCase()) ?? fail(`There is no game called “${name}”.`);
const facts = bareWorld(seededDice(1), defaultOptions(game, houseRules(game, values.option ?? [])));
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

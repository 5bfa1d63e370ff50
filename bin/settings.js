// Like prepare.js, it runs before anything is installed.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import util from "node:util";
import { fail } from "./prepare.js";

const SETTINGS = ["DATA_DIR", "PORT", "HOST", "PUBLIC_URL", "DISCORD_URL", "LOG_LEVEL"];
const BY_FLAG = new Map(SETTINGS.map((name) => [name.toLowerCase().replace("_", "-"), name]));

/** @param {string} file */
function readEnvFile(file) {
  if (!existsSync(file)) return {};
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) fail(`${file} is saved as UTF-16. Save it as UTF-8.`);
  return util.parseEnv(text.replace(/\r\n?/g, "\n"));
}

/**
 * Puts the settings into the environment. A flag comes before the environment, and that before a `.env` file in the
 * folder that the command is run in.
 * @param {string[]} args
 * @returns {string[]} the arguments that aren't settings
 */
export function takeSettings(args) {
  for (const [name, value] of Object.entries(readEnvFile(path.resolve(".env"))))
    if (SETTINGS.includes(name)) process.env[name] ??= value;
  const options = Object.fromEntries(
    [...BY_FLAG.keys()].map((flag) => [flag, { type: /** @type {const} */ ("string") }]),
  );
  const taken = new Set();
  for (const token of util.parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    const name = token.kind === "option" && BY_FLAG.get(token.name);
    if (!name) continue;
    if (!token.value || token.value.startsWith("--")) fail(`${token.rawName} needs a value.`);
    process.env[name] = token.value;
    taken.add(token.index).add(token.inlineValue ? token.index : token.index + 1);
  }
  return args.filter((_, index) => !taken.has(index));
}

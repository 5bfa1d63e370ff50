#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { fail, ROOT } from "./prepare.js";
import { serve, settleDataDir } from "./serve.js";
import { takeSettings } from "./settings.js";

const HELP = `Usage: tamerhall <command>

  start                 Run the server.
  backup                Write a backup into the data folder, and print its path. The server may be running.
  restore FILE          Put a backup in the database's place. The server must be stopped.
  reset-password NAME   Print a link at which that account can set a new password.
  --help, --version

Settings, as flags, from the environment, or from a file .env in this folder:
  --data-dir     DATA_DIR      The database, the secret and the backups. Default: ./data
  --port         PORT          Default: 3000
  --host         HOST          0.0.0.0 lets other machines in. Default: 127.0.0.1
  --public-url   PUBLIC_URL    The site's address, for links that leave it
  --discord-url  DISCORD_URL   A stand-in for Discord, or off
  --log-level    LOG_LEVEL     debug, info, warn, error or silent. Default: info`;

/** How many arguments each command takes. */
const COMMANDS = new Map(Object.entries({ start: 0, backup: 0, restore: 1, "reset-password": 1 }));
const ADMIN = path.join(ROOT, ".next/admin.mjs");

/**
 * @param {string} command
 * @param {string} argument
 */
async function administer(command, argument) {
  const file = path.resolve(argument);
  settleDataDir();
  process.chdir(ROOT);
  /** @type {typeof import("./admin")} */
  const admin = await import(pathToFileURL(ADMIN).href);
  if (command === "backup") return admin.backup();
  return command === "restore" ? admin.restore(file) : admin.resetPassword(argument);
}

const args = takeSettings(process.argv.slice(2));
const [command = "", ...rest] = args;
if (args.includes("--help") || args.includes("-h")) {
  console.log(HELP);
} else if (command === "--version") {
  console.log(JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8")).version);
} else if (COMMANDS.get(command) !== rest.length) {
  const problem = COMMANDS.has(command)
    ? `Wrong number of arguments for ${command}.`
    : command
      ? `There is no command “${command}”.`
      : "Name a command.";
  console.error(`${problem}\n\n${HELP}`);
  process.exitCode = 2;
} else if (!existsSync(ADMIN)) {
  fail("this copy hasn't been built. Run `npm start` in it once.");
} else if (command === "start") {
  await serve();
} else {
  console.log(await administer(command, rest[0] ?? "").catch((error) => fail(error.message)));
}

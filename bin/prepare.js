// What `npm start` and `npm test` do first. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

// First of all: an older Node lacks what the next line needs.
const [MAJOR = 0, MINOR = 0] = process.versions.node.split(".").map(Number);
if (MAJOR < 20 || (MAJOR === 20 && MINOR < 19))
  fail(`Node 20.19 or later is needed, and this is ${process.version}. Node 22 is recommended.`);

export const ROOT = path.join(import.meta.dirname, "..");

const SOURCES = [
  "app",
  "bin/admin.ts",
  "components",
  "db",
  "lib",
  "instrumentation.ts",
  "instrumentation-client.ts",
  "proxy.ts",
  "next.config.js",
  "postcss.config.js",
  "package-lock.json",
];

/** @param {string} message */
export function say(message) {
  console.log(`Tamerhall: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`Tamerhall: ${message}`);
  process.exit(1);
}

/**
 * Runs npm in the project, and stops here if it fails.
 * @param {string[]} args
 * @param {string} what
 */
export function npm(args, what) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync("npm", args, {
    cwd: ROOT,
    env,
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) fail(`${what} failed. The lines above say why.`);
}

/** @param {string[]} names */
function fingerprint(names) {
  const hash = createHash("sha256").update(process.versions.modules);
  /** @param {string} name */
  const add = (name) => {
    const file = path.join(ROOT, name);
    if (!statSync(file).isDirectory()) hash.update(name).update(readFileSync(file));
    else for (const inner of readdirSync(file).sort()) add(path.join(name, inner));
  };
  names.forEach(add);
  return hash.digest("hex");
}

/**
 * Does the work unless the stamp says that it was done for these very files.
 * @param {string} stampName
 * @param {string[]} names
 * @param {() => void} work
 */
function whenStale(stampName, names, work) {
  const stamp = path.join(ROOT, stampName);
  const wanted = fingerprint(names);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  work();
  writeFileSync(stamp, wanted);
}

export function install() {
  whenStale("node_modules/.tamerhall-installed", ["package-lock.json"], () => {
    say("installing packages.");
    if (MAJOR === 20)
      say(
        "on Node 20 SQLite is compiled, which takes a few minutes and needs Python and a C++ compiler. Node 22 needs neither.",
      );
    npm(["ci", "--include=dev"], "Installing");
  });
}

export function build() {
  whenStale(".next/tamerhall-built", SOURCES, () => {
    say("building the site. This takes about a minute, and happens again only when the code changes.");
    npm(["run", "build"], "Building");
  });
}

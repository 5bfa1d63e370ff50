import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";
import { fail, say } from "./prepare.js";
import { printTimes, stage, together } from "./stages.js";

const APT_PACKAGES = ["chromium", "chromium-headless-shell", "fonts-dejavu-core"];

/**
 * The browser tests are never skipped: with no Chromium to be had, the run fails.
 * @param {import("./stages.js").Run} run
 * @param {Promise<boolean>} installed Playwright's own download needs the packages, and apt doesn't.
 */
async function installChromium(run, installed) {
  const debianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const fromApt =
    debianRoot &&
    (await run("apt-get", "update")) &&
    (await run("apt-get", "install", "-y", "--no-install-recommends", ...APT_PACKAGES));
  if (fromApt) return true;
  say("downloading Playwright's Chromium. Set CHROMIUM_PATH to use your own.");
  return (await installed) && run("npm", "exec", "--", "playwright", "install", "chromium");
}

/**
 * @param {string} name
 * @param {string} script
 */
const scriptStage = (name, script) => stage(name, (run) => run("npm", "run", "--silent", script));

const chromium = findChromium();
if (chromium && !existsSync(chromium)) fail(`CHROMIUM_PATH names ${chromium}, which doesn't exist.`);
process.env.KILLS ??= "4";

const installed = stage("install", (run) => run("node", "bin/install.js"));
await together(installed, ...(chromium ? [] : [stage("chromium", (run) => installChromium(run, installed))]));

const built = stage("build", (run) => run("node", "bin/build.js"));
await together(
  // The type check reads the route types that the build writes.
  built.then(() => scriptStage("types", "typecheck")),
  scriptStage("lint", "lint"),
  scriptStage("unit", "test:unit"),
);

await together(scriptStage("browser", "test:browser"), scriptStage("faults", "test:faults"));

printTimes();
say("all checks passed.");

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";
import { build, fail, install, npm, say } from "./prepare.js";

/** @param {string[]} args */
const apt = (...args) =>
  spawnSync("apt-get", args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } })
    .status === 0;

/** The browser tests are never skipped: with no Chromium to be had, the run fails. */
function provideChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) fail(`CHROMIUM_PATH names ${found}, which doesn't exist.`);
  if (found) return;
  say("installing Chromium for the browser tests.");
  const debianRoot = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (
    debianRoot &&
    apt("update") &&
    apt("install", "-y", "--no-install-recommends", "chromium", "fonts-dejavu-core")
  )
    return;
  npm(
    ["exec", "--", "playwright", "install", "chromium"],
    "Installing Chromium (set CHROMIUM_PATH to use your own)",
  );
}

install();
provideChromium();
npm(["run", "lint"], "Lint");
npm(["run", "typecheck"], "The type check");
npm(["run", "test:unit"], "A rules or server test");
build();
npm(["run", "test:browser"], "A browser test");
process.env.KILLS ??= "4";
npm(["run", "test:faults"], "A fault test");
say("all checks passed.");

import { existsSync } from "node:fs";
import path from "node:path";
import { install, npm, ROOT } from "./prepare.js";

install();
if (!existsSync(path.join(ROOT, "tests/mutation/node_modules")))
  npm(["ci", "--prefix", "tests/mutation"], "Installing Stryker");

process.chdir(ROOT);
await import(new URL("../tests/mutation/main.js", import.meta.url).href);

// npm's `prepare`. A package must hold a finished build, because Next can't build under node_modules.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, ROOT } from "./prepare.js";

/**
 * The build reaches outside packages through links, which `npm pack` drops. Each becomes a package of
 * one line that hands on the real one.
 * @param {string} folder
 */
async function replaceLinks(folder) {
  for (const entry of readdirSync(folder)) {
    const link = path.join(folder, entry);
    if (!lstatSync(link).isSymbolicLink()) {
      if (entry.startsWith("@")) await replaceLinks(link);
      continue;
    }
    const { name } = JSON.parse(readFileSync(path.join(link, "package.json"), "utf8"));
    const hasDefault = "default" in (await import(name));
    const exports = { ".": { import: "./index.mjs", default: "./index.cjs" } };
    rmSync(link);
    mkdirSync(link);
    writeFileSync(path.join(link, "package.json"), JSON.stringify({ name: entry, exports }));
    writeFileSync(path.join(link, "index.cjs"), `module.exports = require("${name}");\n`);
    writeFileSync(
      path.join(link, "index.mjs"),
      `export * from "${name}";\n${hasDefault ? `export { default } from "${name}";\n` : ""}`,
    );
  }
}

// It also runs on every install inside a checkout, where `npm start` builds instead.
const { npm_command: command = "", npm_config_local_prefix: project = "" } = process.env;
if (["pack", "publish"].includes(command) || path.relative(project, ROOT) !== "") {
  build();
  await replaceLinks(path.join(ROOT, ".next/node_modules"));
}

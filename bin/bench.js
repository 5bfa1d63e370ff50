import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { build, install, npm, ROOT } from "./prepare.js";

install();
build();
if (!existsSync(path.join(ROOT, "tests/bench/node_modules")))
  npm(["ci", "--prefix", "tests/bench"], "Installing the peers");

// Bundled, as the server and the browser run it: tsx's loader would slow the rules down.
const { buildSync } = await import("esbuild");
const outdir = path.join(ROOT, "tests/bench/node_modules/.built");
buildSync({
  absWorkingDir: ROOT,
  entryPoints: [
    "tests/bench/main.ts",
    "tests/bench/engine.ts",
    "tests/bench/showdown.ts",
    "tests/bench/peer-server.ts",
  ],
  tsconfig: "tsconfig.json",
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  outExtension: { ".js": ".mjs" },
  outdir,
});
const { status } = spawnSync(process.execPath, [path.join(outdir, "main.mjs"), ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: "inherit",
});
process.exitCode = status ?? 1;

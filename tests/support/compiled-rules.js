import { existsSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const ROOT = path.join(import.meta.dirname, "../..");
const SOURCE = path.join(ROOT, "lib/rules");
const COMPILED = path.join(ROOT, "node_modules/.cache/tamerhall/rules");

/**
 * A plugin that has Node load the rules itself. Vitest's loader reaches every import through a getter, which makes a
 * simulated battle several times slower. They are compiled once, so it isn't for watch mode.
 * @returns {Promise<import("vitest/config").Plugin>}
 */
export async function compiledRules() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["lib/rules/**/*.ts"],
    outbase: SOURCE,
    outdir: COMPILED,
    outExtension: { ".js": ".mjs" },
    ...{
      bundle: true,
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      sourcemap: true,
    },
  });
  return {
    name: "compiled-rules",
    enforce: "pre",
    resolveId(id, importer = ROOT) {
      const inner = path.relative(SOURCE, path.resolve(path.dirname(importer), id));
      if (inner.startsWith("..")) return;
      return [`${inner}.mjs`, `${inner}/index.mjs`].map((name) => path.join(COMPILED, name)).find(existsSync);
    },
  };
}

import path from "node:path";
import { build } from "esbuild";

export const SEED_BUNDLE = path.resolve("node_modules/.cache/tamerhall/seed.cjs");

/** Playwright's global set-up. Its own loader takes seconds over the server's modules, and refuses their JSON. */
export default async function bundleSeed() {
  await build({
    entryPoints: [path.join(import.meta.dirname, "seed.ts")],
    outfile: SEED_BUNDLE,
    bundle: true,
    platform: "node",
    external: ["better-sqlite3", "pino", "sharp"],
    alias: { "@": process.cwd() },
    logLevel: "error",
  });
}

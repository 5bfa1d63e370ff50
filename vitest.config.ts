import { defineConfig } from "vitest/config";
import { compiledRules } from "./tests/support/compiled-rules.js";

/** It replaces modules, so it gets a worker to itself. */
const ACCESS = "tests/server/access";

export default defineConfig({
  plugins: process.argv.includes("run") ? [await compiledRules()] : [],
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    server: { deps: { inline: ["next-auth"] } },
    // A test that needs Discord points this at its mock.
    env: { LOG_LEVEL: "silent", DISCORD_URL: "off" },
    // Compiling the server's modules takes longer than most files' tests, so a second run finds them on disk.
    experimental: { fsModuleCache: true },
    execArgv: ["--enable-source-maps"],
    projects: [
      // These files share workers: each server test opens a database of its own, and the rules keep no state.
      {
        extends: true,
        test: {
          name: "shared",
          include: ["tests/**/*.test.ts"],
          exclude: [`${ACCESS}/*`, "**/node_modules"],
          isolate: false,
        },
      },
      { extends: true, test: { name: "access", include: [`${ACCESS}/*.test.ts`] } },
    ],
    testTimeout: 120_000,
    // A year of play leaves a lot of ids to check.
    hookTimeout: 120_000,
    // By default it keeps one core free, which on two cores is half of them.
    maxWorkers: "100%",
  },
});

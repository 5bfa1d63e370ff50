import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["tests/**/*.test.ts"],
    server: { deps: { inline: ["next-auth"] } },
    env: { LOG_LEVEL: "silent" },
    // Files share workers: each server test opens a database of its own, and the rules keep no state.
    isolate: false,
    testTimeout: 120_000,
  },
});

import { defineConfig } from "@playwright/test";
import { findChromium } from "./bin/chromium.js";

export default defineConfig({
  testDir: "tests",
  projects: ["browser", "keyboard", "screenshots"].map((name) => ({ name, testDir: `tests/${name}` })),
  globalSetup: "./tests/browser/support/bundle-seed.ts",
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  // Each worker has a server, and two can't share a fixed port.
  workers: Number(process.env.TEST_WORKERS ?? (process.env.TEST_PORT ? 1 : 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 45_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        // A test's page is gone before optimising its script pays, and these threads take a core from the other worker.
        "--js-flags=--no-maglev --no-opt --single-threaded-gc",
      ],
    },
  },
});

import { defineConfig } from "@playwright/test";
import { findChromium } from "./bin/chromium.js";

export default defineConfig({
  testDir: "tests",
  projects: ["browser", "keyboard", "screenshots"].map((name) => ({ name, testDir: `tests/${name}` })),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: Number(process.env.TEST_WORKERS ?? 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
      ],
    },
  },
});

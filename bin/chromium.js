import { existsSync } from "node:fs";
import path from "node:path";

/** It draws no window around a page, and takes much less time to open one. It shows no notifications. */
const SHELL = "chromium-headless-shell";
const WHOLE = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser in CHROMIUM_PATH, or one on PATH.
 * @param {{ whole?: boolean }} wanted
 * @returns {string | undefined}
 */
export function findChromium({ whole = false } = {}) {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = whole ? [...WHOLE, SHELL] : [SHELL, ...WHOLE];
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

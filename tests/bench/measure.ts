import { execFileSync } from "node:child_process";
import path from "node:path";

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** Calls `play`, which says how many decisions it made, for so many seconds. */
export function perSecond(play, seconds) {
  const began = performance.now();
  let decisions = 0;
  while (performance.now() - began < seconds * 1000) decisions += play();
  return Math.round(decisions / ((performance.now() - began) / 1000));
}

export const built = (name) => path.join(import.meta.dirname, `${name}.mjs`);

/** Runs one of the other entry points in a process of its own, and reads the number that it prints. */
export const inOwnProcess = (name, ...args) => Number(execFileSync(process.execPath, [built(name), ...args]));

export const rssMb = (pid) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

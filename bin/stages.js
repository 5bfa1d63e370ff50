// Runs the stages of `npm test` side by side, and times them. It runs before anything is installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fail, ROOT, say } from "./prepare.js";

/** @typedef {(command: string, ...args: string[]) => Promise<boolean>} Run Resolves to whether it succeeded. */

const ENV = { NEXT_TELEMETRY_DISABLED: "1", DEBIAN_FRONTEND: "noninteractive" };

/** @type {{ name: string, from: number, to: number, passed: boolean }[]} */
const finished = [];

/** @param {number} milliseconds */
function clock(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Each line that its commands print starts with the stage's name.
 * @param {string} name
 * @returns {Run}
 */
function runnerFor(name) {
  return async (command, ...args) => {
    const child = spawn(command, args, {
      cwd: ROOT,
      env: { ...process.env, ...ENV },
      stdio: ["ignore", "pipe", "pipe"],
      shell: process.platform === "win32",
    });
    /** @param {string} line */
    const print = (line) => console.log(`[${name}] ${line}`);
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", print);
    const [status] = await once(child, "close").catch((error) => [print(error.message)]);
    return status === 0;
  };
}

/**
 * @param {string} name
 * @param {(run: Run) => Promise<boolean>} work
 */
export async function stage(name, work) {
  const from = performance.now();
  const passed = await work(runnerFor(name));
  const to = performance.now();
  finished.push({ name, from, to, passed });
  say(`${name} ${passed ? "passed" : "failed"} after ${clock(to - from)}.`);
  return passed;
}

export function printTimes() {
  console.log(`\n${"stage".padEnd(10)} start   took`);
  for (const { name, from, to, passed } of finished.toSorted((a, b) => a.from - b.from)) {
    const times = [from, to - from].map((time) => clock(time).padStart(6)).join(" ");
    console.log(`${name.padEnd(9)} ${times}${passed ? "" : "  failed"}`);
  }
  console.log(`${"in all".padEnd(16)} ${clock(performance.now()).padStart(6)}\n`);
}

/**
 * Waits for all of these, and ends the run if a stage has failed.
 * @param {Promise<unknown>[]} running
 */
export async function together(...running) {
  await Promise.all(running);
  const failed = finished.filter(({ passed }) => !passed).map(({ name }) => `[${name}]`);
  if (failed.length === 0) return;
  printTimes();
  // Exiting drops what a pipe hasn't taken yet, which would be the reason for the failure.
  await new Promise((flushed) => process.stdout.write("", flushed));
  fail(`a stage failed. The lines above that start with ${failed.join(" or ")} say why.`);
}

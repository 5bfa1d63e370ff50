import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { entryOf, shuffledMutants } from "./sample.js";

/** Strings and static mutants don't count towards the size, and only the tests show which are static. */
const SPARE = 2.5;

function wholeNumber(name, text, least) {
  if (/^\d+$/.test(text ?? "") && Number(text) >= least) return Number(text);
  console.error(`Give --${name} a whole number of at least ${least}.`);
  process.exit(1);
}

const { values } = parseArgs({
  options: {
    seed: { type: "string" },
    size: { type: "string", default: "1000" },
    workers: { type: "string", default: "2" },
  },
});
const seed = wholeNumber("seed", values.seed, 0);
const size = wholeNumber("size", values.size, 1);
const concurrency = wholeNumber("workers", values.workers, 1);

const all = await shuffledMutants(seed);
const drawn = all.slice(0, Math.ceil(size * SPARE) + 20);
const strings = all.filter(({ mutatorName }) => mutatorName === "StringLiteral").length;
console.log(`Seed ${seed} draws from ${all.length - strings} mutants of logic and ${strings} of strings.`);

const folder = path.resolve(`cache/mutation/${seed}`);
mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "failing.txt"), "");
writeFileSync(path.join(folder, "drawn.json"), JSON.stringify(drawn.map(entryOf)));

await new Stryker({
  plugins: ["ignorer.js", "runner.js", "reporter.js"].map((name) => path.join(import.meta.dirname, name)),
  testRunner: "warm",
  reporters: ["sample"],
  sample: { folder, size },
  mutate: ["lib/rules/**/*.ts"],
  ignorers: ["undrawn"],
  ignoreStatic: true,
  coverageAnalysis: "perTest",
  concurrency,
  // Running out of time is no kill. An endless loop is nearly always stopped sooner, by Stryker's count of hits.
  timeoutMS: 120_000,
  timeoutFactor: 0,
  dryRunTimeoutMinutes: 30,
  ignorePatterns: ["/cache", "/data", "/test-results"],
  tempDirName: path.join(tmpdir(), `tamerhall-mutation-${seed}`),
  cleanTempDir: "always",
  disableTypeChecks: false,
  warnings: { unknownOptions: false },
}).runMutationTest();

import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { EXCLUDED, keyOf, rangeOf, shuffledMutants } from "./sample.js";

/** Which mutants are static shows only once the tests have run, so more are drawn than will count. */
const SPARE = 1.5;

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
console.log(`Seed ${seed} draws ${size} of ${all.length} mutants.`);

const folder = path.resolve(`cache/mutation/${seed}`);
mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "drawn.json"), JSON.stringify(drawn.map(keyOf)));

await new Stryker({
  plugins: ["runner.js", "reporter.js"].map((name) => path.join(import.meta.dirname, name)),
  testRunner: "warm",
  reporters: ["sample"],
  sample: { folder, size },
  mutate: drawn.map(rangeOf),
  mutator: { excludedMutations: EXCLUDED },
  ignoreStatic: true,
  coverageAnalysis: "perTest",
  concurrency,
  // Far more than a busy machine needs. An endless loop is nearly always stopped sooner, by Stryker's count of hits.
  timeoutMS: 90_000,
  timeoutFactor: 4,
  dryRunTimeoutMinutes: 30,
  ignorePatterns: ["/cache", "/data", "/test-results"],
  tempDirName: path.join(tmpdir(), `tamerhall-mutation-${seed}`),
  cleanTempDir: "always",
  disableTypeChecks: false,
  warnings: { unknownOptions: false },
}).runMutationTest();

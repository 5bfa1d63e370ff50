import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { commonTokens, declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { drawnIn, keyOf } from "./sample.js";

const COLUMNS = { Killed: "killed", Survived: "survived", NoCoverage: "not covered", Timeout: "timed out" };

function tally(results) {
  const count = (status) => results.filter((result) => result.status === status).length;
  return {
    mutants: results.length,
    ...Object.fromEntries(Object.entries(COLUMNS).map(([status, name]) => [name, count(status)])),
    crashed: count("RuntimeError"),
    "% killed": Math.round((1000 * count("Killed")) / results.length) / 10,
  };
}

/** Takes mutants in the order drawn until there are enough of logic, and sets the static ones aside. */
function settle(drawn, planned, size) {
  const byKey = new Map(planned.map((mutant) => [keyOf(mutant), mutant]));
  const sample = new Map();
  const statics = [];
  let ofLogic = 0;
  for (const entry of drawn) {
    const mutant = byKey.get(entry.key);
    if (mutant.status !== "Ignored") {
      sample.set(mutant.id, entry);
      if (!entry.isString && ++ofLogic === size) break;
    } else if (mutant.static) statics.push(entry);
    else throw new Error(`Stryker passed over ${entry.key}: ${mutant.statusReason}`);
  }
  return { sample, statics };
}

/** Settles the sample once the static mutants are known, lists what escapes as it goes, and prints the score. */
class SampleReporter {
  static inject = [commonTokens.options];
  results = [];

  constructor({ sample }) {
    this.size = sample.size;
    this.drawn = drawnIn(sample.folder);
    this.file = (name) => path.join(sample.folder, name);
  }

  onDryRunCompleted({ result }) {
    const failing = readFileSync(this.file("failing.txt"), "utf8");
    if (failing) console.log(`These fail with no mutant, so their files kill nothing:\n${failing}`);
    this.times = Object.fromEntries(result.tests.map((test) => [test.id, test.timeSpentMs]));
  }

  onMutationTestingPlanReady({ mutantPlans }) {
    const planned = mutantPlans.map(({ mutant }) => mutant);
    Object.assign(this, settle(this.drawn, planned, this.size));
    writeFileSync(
      this.file("plan.json"),
      JSON.stringify({ ids: [...this.sample.keys()], times: this.times }),
    );
    writeFileSync(this.file("survivors.txt"), "");
  }

  onMutantTested({ id, status, statusReason, killedBy }) {
    if (!this.sample.has(id)) return;
    const { file, location, change, isString } = this.sample.get(id);
    const line = location.start.line + 1;
    this.results.push({ file, line, change, isString, status, killedBy, why: statusReason?.slice(0, 200) });
    if (status !== "Killed")
      appendFileSync(this.file("survivors.txt"), `${file}:${line} ${status}: ${change}\n`);
    if (this.results.length % 50 === 0) console.log(`${this.results.length} of ${this.sample.size} tried.`);
  }

  onMutationTestReportReady() {
    writeFileSync(this.file("results.json"), JSON.stringify(this.results, null, 1));
    const logic = this.results.filter(({ isString }) => !isString);
    const folderOf = ({ file }) => file.split("/")[2];
    const folders = [...new Set(logic.map(folderOf))].sort();
    const within = (folder) => logic.filter((result) => folderOf(result) === folder);
    console.table({
      ...Object.fromEntries(folders.map((folder) => [folder, tally(within(folder))])),
      "all logic": tally(logic),
      strings: tally(this.results.filter(({ isString }) => isString)),
      all: tally(this.results),
    });
    const strings = this.statics.filter(({ isString }) => isString).length;
    console.log(`Left out as static: ${this.statics.length - strings} of logic and ${strings} of strings.`);
    console.log(`Those that weren't killed are in ${this.file("survivors.txt")}.`);
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.Reporter, "sample", SampleReporter)];

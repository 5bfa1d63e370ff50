import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { commonTokens, declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { keyOf } from "./sample.js";

const COLUMNS = { Killed: "killed", Timeout: "timed out", Survived: "survived", NoCoverage: "not covered" };

const brief = (code) => code.replace(/\s+/g, " ").slice(0, 140);

function tally(results) {
  const count = (status) => results.filter((result) => result.status === status).length;
  return {
    mutants: results.length,
    ...Object.fromEntries(Object.entries(COLUMNS).map(([status, name]) => [name, count(status)])),
    crashed: count("RuntimeError"),
    "% killed": Math.round((1000 * count("Killed")) / results.length) / 10,
  };
}

/** Settles the sample once the static mutants are known, lists what escapes as it goes, and prints the score. */
class SampleReporter {
  static inject = [commonTokens.options];
  results = [];

  constructor({ sample }) {
    this.size = sample.size;
    this.file = (name) => path.join(sample.folder, name);
  }

  onDryRunCompleted({ result }) {
    this.times = Object.fromEntries(result.tests.map((test) => [test.id, test.timeSpentMs]));
  }

  onMutationTestingPlanReady({ mutantPlans }) {
    const live = mutantPlans.map(({ mutant }) => mutant).filter(({ status }) => status !== "Ignored");
    const byKey = new Map(live.map((mutant) => [keyOf(mutant), mutant]));
    const drawn = JSON.parse(readFileSync(this.file("drawn.json"), "utf8"));
    const sample = drawn.flatMap((key) => byKey.get(key) ?? []).slice(0, this.size);
    // Read now, as the files may be edited during the run.
    this.sample = new Map(sample.map((mutant) => [mutant.id, this.describe(mutant)]));
    writeFileSync(
      this.file("plan.json"),
      JSON.stringify({ ids: [...this.sample.keys()], times: this.times }),
    );
    writeFileSync(this.file("survivors.txt"), "");
  }

  describe({ fileName, location: { start, end }, replacement }) {
    const lines = readFileSync(fileName, "utf8")
      .split("\n")
      .slice(start.line, end.line + 1);
    lines.push(lines.pop().slice(0, end.column));
    const file = path.relative(".", fileName).replaceAll("\\", "/");
    const original = lines.join("\n").slice(start.column);
    return { file, line: start.line + 1, change: `${brief(original)}  →  ${brief(replacement)}` };
  }

  onMutantTested({ id, status, killedBy }) {
    if (!this.sample.has(id)) return;
    const { file, line, change } = this.sample.get(id);
    this.results.push({ file, line, change, status, killedBy });
    if (status !== "Killed")
      appendFileSync(this.file("survivors.txt"), `${file}:${line} ${status}: ${change}\n`);
    if (this.results.length % 50 === 0) console.log(`${this.results.length} of ${this.sample.size} tried.`);
  }

  onMutationTestReportReady() {
    writeFileSync(this.file("results.json"), JSON.stringify(this.results, null, 1));
    const folderOf = ({ file }) => file.split("/")[2];
    const folders = [...new Set(this.results.map(folderOf))].sort();
    const within = (folder) => this.results.filter((result) => folderOf(result) === folder);
    console.table({
      ...Object.fromEntries(folders.map((folder) => [folder, tally(within(folder))])),
      all: tally(this.results),
    });
    console.log(`Those that weren't killed are in ${this.file("survivors.txt")}.`);
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.Reporter, "sample", SampleReporter)];

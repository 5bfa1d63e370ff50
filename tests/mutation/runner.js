// Stryker's own runner for Vitest loads the rules and the server again for each mutant, which takes far longer than
// the tests do. This one keeps a worker, in which Stryker's switches turn one mutant on at a time.
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { commonTokens, declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { DryRunStatus, MutantRunStatus, TestStatus } from "@stryker-mutator/api/test-runner";
import { createVitest } from "vitest/node";
import { batchesOf, killers } from "./killers.js";
import { ruleFiles } from "./sample.js";

/** Starts the worker of `worker.js`, and gives a function that asks it to run a file. */
async function startWorker(name) {
  const channel = new BroadcastChannel(name);
  const answer = () => new Promise((resolve) => (channel.onmessage = ({ data }) => resolve(data)));
  process.env.NODE_ENV = "test";
  const vitest = await createVitest("test", {
    config: "tests/mutation/vitest.config.js",
    provide: { channel: name, rules: ruleFiles().map((file) => path.resolve(file)) },
  });
  const ready = answer();
  void vitest.start();
  await ready;
  return (request) => {
    channel.postMessage(request);
    return answer();
  };
}

const killedBy = ({ id, message }) => ({
  status: MutantRunStatus.Killed,
  killedBy: [id],
  failureMessage: message,
  nrOfTests: 1,
});

class WarmRunner {
  static inject = [commonTokens.options];
  workers = 0;

  constructor({ sample }) {
    this.planFile = path.join(sample.folder, "plan.json");
    this.leftOutFile = path.join(sample.folder, "failing.txt");
  }

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.ask = await startWorker(`mutation-${this.workers++}`);
  }

  async dryRun() {
    const [tests, start] = [[], Date.now()];
    for (const file of killers()) {
      const { ran, failure } = await this.ask({ file, covering: true });
      if (failure) appendFileSync(this.leftOutFile, `${failure.id}: ${failure.message}\n`);
      else tests.push(...ran.map((test) => ({ ...test, status: TestStatus.Success })));
    }
    // Stryker adds whatever time no test accounts for to each mutant's limit, and on a busy machine that is minutes.
    tests.push({ id: "all", name: "all", status: TestStatus.Success, timeSpentMs: Date.now() - start });
    return { status: DryRunStatus.Complete, tests, mutantCoverage: await this.ask({ coverage: true }) };
  }

  async mutantRun({ activeMutant: { id: mutant, fileName }, testFilter, hitLimit }) {
    this.plan ??= JSON.parse(readFileSync(this.planFile, "utf8"));
    if (!this.plan.ids.includes(mutant)) return { status: MutantRunStatus.Survived, nrOfTests: 0 };

    const folder = /lib.rules.(\w+)/.exec(fileName)[1];
    for (const { file, ids } of batchesOf(testFilter, folder, this.plan.times)) {
      const { failure, endless } = await this.ask({ file, ids, mutant, hitLimit });
      if (endless) return killedBy({ id: ids[0], message: "An endless loop" });
      if (/timed out in/.test(failure?.message)) return { status: MutantRunStatus.Timeout };
      if (!failure) continue;
      // A kill is a test that passes without the mutant and fails again with it. One that fails anyway has met what a
      // mutant left in a cache, so the worker is replaced.
      const recheck = (active) => this.ask({ file, ids: [failure.id], mutant: active, hitLimit });
      if ((await recheck()).failure) {
        await this.init();
        if ((await recheck()).failure) continue;
      }
      if ((await recheck(mutant)).failure) return killedBy(failure);
    }
    return { status: MutantRunStatus.Survived, nrOfTests: testFilter.length };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "warm", WarmRunner)];

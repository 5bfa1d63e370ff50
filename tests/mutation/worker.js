// A runner for Vitest that never gets to its own files: it runs the ones that `runner.js` asks for, again and again.
import path from "node:path";
import { startTests } from "@vitest/runner";
import { inject, TestRunner } from "vitest";

/** What the instrumented code reads and writes. */
const stryker = (globalThis.__stryker__ ??= {});

/** In ms. Unlike the clock, it is much the same on a busy machine. */
const cpuTime = () => process.cpuUsage().user / 1000;

/** A text that is rendered already would hide a mutant of the renderer, so each run starts with these empty. */
const caches = new Set();

function watchCaches({ LRUCache: { prototype } }) {
  const { memo } = prototype;
  prototype.memo = function (...given) {
    caches.add(this);
    return memo.apply(this, given);
  };
}

/** Runs some tests of one file, up to the first failure. What the file does outside any test has the id `file#`. */
class FileRun extends TestRunner {
  ran = [];

  constructor(host, request) {
    super(host.config);
    Object.assign(this, request, {
      moduleRunner: host.moduleRunner,
      _otel: host._otel,
      whole: `${request.file}#`,
    });
  }

  cover(id) {
    stryker.currentTestId = this.covering ? id : "";
  }

  importFile(file) {
    this.cover(this.whole);
    // As a set-up file, it is evaluated afresh while its imports stay.
    return super.importFile(file, "setup");
  }

  onBeforeRunTask(test) {
    this.cover(this.whole + test.id);
    this.testStart = cpuTime();
    return super.onBeforeRunTask(test);
  }

  onAfterRunTask(test) {
    const id = this.whole + test.id;
    this.cover(this.whole);
    this.ran.push({ id, name: test.fullTestName, timeSpentMs: cpuTime() - this.testStart });
    if (test.result.state === "fail") {
      this.failure ??= { id, message: String(test.result.errors[0].message) };
      this.cancel();
    }
    super.onAfterRunTask(test);
  }

  async run() {
    const start = cpuTime();
    for (const cache of caches) cache.clear();
    Object.assign(stryker, { activeMutant: this.mutant, hitLimit: this.hitLimit, hitCount: 0 });
    const testIds = this.ids?.includes(this.whole)
      ? undefined
      : this.ids?.map((id) => id.slice(this.whole.length));
    const [file] = await startTests([{ filepath: path.resolve(this.file), testIds }], this);
    stryker.activeMutant = undefined;
    if (file.result.state === "fail")
      this.failure ??= { id: this.whole, message: String(file.result.errors?.[0].message) };
    const whole = { id: this.whole, name: this.file, timeSpentMs: cpuTime() - start };
    return { ran: [...this.ran, whole], failure: this.failure, endless: stryker.hitCount > this.hitLimit };
  }
}

export default class Host extends TestRunner {
  async onBeforeCollect() {
    watchCaches(await this.moduleRunner.import("lru-cache"));
    // What runs while the rules load is static.
    for (const file of inject("rules")) await this.moduleRunner.import(file);
    const channel = new BroadcastChannel(inject("channel"));
    channel.onmessage = async ({ data }) =>
      channel.postMessage(data.coverage ? stryker.mutantCoverage : await new FileRun(this, data).run());
    channel.postMessage("ready");
    await new Promise(() => {});
  }
}

import base from "../../vitest.config.ts";

const config = {
  resolve: base.resolve,
  test: {
    ...base.test,
    projects: undefined,
    experimental: {},
    execArgv: [],
    // Vitest starts a worker only if it has a file for it.
    include: ["tests/rules/notation.test.ts"],
    runner: "tests/mutation/worker.js",
    // Random play is cut short: it runs again for every survivor in a battle's rules.
    env: { ...base.test.env, SUITE_SEEDS: "1" },
    // Fitting a fight gives up after a time, so on a busy machine it could fail with no help from a mutant.
    testNamePattern: /^(?!.*(?:ends every battle with any ability|an easy fight is won more often))/,
    pool: "threads",
    isolate: false,
    watch: false,
    silent: true,
    reporters: [{}],
  },
};

export default config;

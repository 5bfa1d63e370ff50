import { filesIn } from "./sample.js";

const server = (name) => `tests/server/${name}`;

const LEFT_OUT = [
  // A recording notices any change, and says nothing of what is right.
  "tests/rules/transcripts.test.ts",
  // These replace modules, which a shared worker can't undo.
  "tests/server/access/",
  // These play for too long to be run for every survivor.
  ...["random-play", "spheres/year", "big-battles", "history", "world/secrecy", "table-secrets"].map(server),
  // These are slow, and are about the host rather than the rules.
  ...["accounts", "api", "backups", "discord/", "long-lists", "migrations", "notices", "pictures"].map(
    server,
  ),
  ...["commands", "feeds", "gm-notes", "journal", "members", "publish", "waiting"].map(server),
  ...["push-worker", "releases", "scheduler", "settings", "storage", "transfer"].map(server),
];

/** Hundreds of tests cover a mutant of shared code. It gets so many ms of its own folder's, of other rules' and of the server's. */
const BUDGETS = { own: 2000, rules: 400, server: 800 };

/** The test files that may kill a mutant. */
export const killers = () =>
  ["tests/rules", "tests/server"]
    .flatMap((folder) => filesIn(folder, /\.test\.ts$/))
    .filter((file) => !LEFT_OUT.some((start) => file.startsWith(start)));

const fileOf = (id) => id.split("#")[0];

/** Each file in turn gives a test, and those that start with `first` come before all others. */
function inTurn(ids, first) {
  const seen = {};
  const place = (id) => (seen[fileOf(id)] = (seen[fileOf(id)] ?? 0) + 1);
  const ranks = new Map(ids.map((id) => [id, place(id) + (id.startsWith(first) ? 0 : ids.length)]));
  return ids.toSorted((a, b) => ranks.get(a) - ranks.get(b));
}

/** The first is taken however long it is, so that every covered mutant is tried. */
function withinBudget(ids, budget, times) {
  let spent = 0;
  return ids.filter((id, index) => {
    if (index > 0 && spent + times[id] > budget) return false;
    spent += times[id];
    return true;
  });
}

function quickestFirst(ids, times) {
  const batches = [...new Set(ids.map(fileOf))].map((file) => ({
    file,
    ids: ids.filter((id) => fileOf(id) === file),
  }));
  const timeOf = (batch) => batch.ids.reduce((total, id) => total + times[id], 0);
  return batches.sort((a, b) => timeOf(a) - timeOf(b));
}

/** Of the tests that cover a mutant in this folder of the rules: those to run, a file at a time. */
export function batchesOf(covering, folder, times) {
  const groupOf = (id) =>
    id.startsWith(server("")) ? "server" : id.startsWith(`tests/rules/${folder}`) ? "own" : "rules";
  return Object.entries(BUDGETS).flatMap(([group, budget]) => {
    const ids = covering.filter((id) => groupOf(id) === group);
    const ranked = group === "server" ? inTurn(ids, server(folder)) : ids.sort((a, b) => times[a] - times[b]);
    return quickestFirst(withinBudget(ranked, budget, times), times);
  });
}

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

/** Hundreds of tests cover a mutant of shared code. It gets this many ms of the rules' and as many of the server's. */
const BUDGET = 1000;

/** The test files that may kill a mutant. */
export const killers = () =>
  ["tests/rules", "tests/server"]
    .flatMap((folder) => filesIn(folder, /\.test\.ts$/))
    .filter((file) => !LEFT_OUT.some((start) => file.startsWith(start)));

const fileOf = (id) => id.split("#")[0];

/** The tests of the mutant's own game come first, and then each file in turn gives one. */
function inTurn(ids, folder) {
  const seen = {};
  const place = (id) => (seen[fileOf(id)] = (seen[fileOf(id)] ?? 0) + 1);
  const ranks = new Map(ids.map((id) => [id, place(id) + (id.startsWith(server(folder)) ? 0 : ids.length)]));
  return ids.toSorted((a, b) => ranks.get(a) - ranks.get(b));
}

/** The first is taken however long it is, so that every covered mutant is tried. */
function withinBudget(ids, times) {
  let spent = 0;
  return ids.filter((id, index) => {
    if (index > 0 && spent + times[id] > BUDGET) return false;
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
  const ofServer = covering.filter((id) => id.startsWith(server("")));
  const ofRules = covering.filter((id) => !ofServer.includes(id)).sort((a, b) => times[a] - times[b]);
  return [ofRules, inTurn(ofServer, folder)].flatMap((ids) => quickestFirst(withinBudget(ids, times), times));
}

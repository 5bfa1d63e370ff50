import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";

const SITE = "https://hall.test";

/** The worker, in a stand-in for its browser. `done` lists what it asked of that. */
function worker(paths = []) {
  const [listeners, done] = [{}, []];
  const note = (what) => async (detail) => void done.push([what, detail].filter(Boolean).join(" "));
  const tabs = paths.map((path) => ({
    url: SITE + path,
    focus: note(`focus ${path}`),
    navigate: note("go to"),
  }));
  const self = {
    location: { origin: SITE },
    addEventListener: (type, listener) => (listeners[type] = listener),
    clients: { matchAll: async () => tabs, openWindow: note("open") },
    registration: {
      pushManager: {
        subscribe: async ({ applicationServerKey }) => ({
          toJSON: () => ({ endpoint: `for ${applicationServerKey}` }),
        }),
      },
    },
  };
  const fetch = async (_path, { body } = {}) => (
    body && done.push(JSON.parse(body)),
    Response.json({ publicKey: "our key" })
  );
  runInNewContext(readFileSync("public/push-worker.js", "utf8"), { self, fetch, URL });
  return (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil })).then(() => done);
}

describe("the service worker", () => {
  it.each([
    [["/account", "/c/1/p/2"], ["focus /c/1/p/2"]],
    [["/account"], ["focus /account", `go to ${SITE}/c/1/p/2`]],
    [[], [`open ${SITE}/c/1/p/2`]],
  ])("with tabs at %j, answers a tap with %j", async (tabs, expected) => {
    expect(
      await worker(tabs)("notificationclick", { notification: { close() {}, data: "/c/1/p/2" } }),
    ).toEqual(expected);
  });

  it("subscribes again when its subscription ends, and tells the server which one that replaces", async () => {
    const done = await worker()("pushsubscriptionchange", { oldSubscription: { endpoint: "old" } });
    expect(done).toEqual([{ endpoint: "for our key", replaces: "old" }]);
  });
});

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { db } from "@/lib/server/core/hall";
import { cheapHash } from "../../support/hall-tools";
import { PASSWORD } from "./actions.entries";
import { accessFixture, ANYONE } from "./fixture";

// Only what Next gives a request is replaced: who is signed in, its headers, and the call to redraw.
const request = vi.hoisted(() => ({ user: null }));
vi.mock("@/lib/server/host/session", () => ({
  currentUser: async () => request.user,
  startSession: async () => {},
  renewSession: async () => {},
  endSession: async () => {},
  lendSession: async () => {},
  startGuestSession: async () => {},
}));
vi.mock("next/cache", () => ({ refresh() {} }));
vi.mock("next/headers", () => ({ headers: async () => new Headers(), cookies: async () => new Map() }));
vi.mock("next/server", async (original) => ({ ...(await original()), connection: async () => {} }));

const ROOT = path.join(import.meta.dirname, "../../..");
const TABLE = Object.assign(
  {},
  ...Object.values(import.meta.glob("./*.entries.ts", { eager: true, import: "entries" })),
);
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];
const leaves = (error) => /^NEXT_(REDIRECT|HTTP_ERROR_FALLBACK)/.test(error.digest) || Promise.reject(error);

/** Every server action, route and page in the source, each as a function that says whether it let its caller in. */
async function entryPoints() {
  const found = {};
  const files = ["app", "components", "lib"].flatMap((top) =>
    readdirSync(path.join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`),
  );
  for (const file of files.filter((name) => /\.tsx?$/.test(name))) {
    const load = () => import(path.join(ROOT, file));
    const [, address, kind] = /^app(.*)\/(route|page)\.tsx?$/.exec(file) ?? [];
    const props = ({ params = {} }) => ({
      params: Promise.resolve(params),
      searchParams: Promise.resolve({}),
    });
    if (/["']use server["']/.test(readFileSync(path.join(ROOT, file), "utf8"))) {
      expect(file, "Server actions live in app/actions").toMatch(/^app\/actions\//);
      for (const [name, action] of Object.entries(await load())) {
        found[name] = async (input) => {
          const result = await action(input).catch(leaves);
          expect(result, name).not.toHaveProperty("code", "fault");
          return !result?.refused;
        };
      }
    } else if (kind === "page") {
      const page = (await load()).default;
      found[address || "/"] = (input) =>
        page(props(input)).then(Boolean, async (error) => !(await leaves(error)));
    } else if (kind === "route") {
      for (const [method, handle] of Object.entries(await load()).filter(([name]) =>
        METHODS.includes(name),
      )) {
        found[`${method} ${address}`] = async (input) => {
          const response = await handle(
            new Request(input.url ?? "http://localhost/", { method, ...input.init }),
            props(input),
          );
          await response.body?.cancel();
          expect(response.status).toBeLessThan(500);
          return response.ok;
        };
      }
    }
  }
  return found;
}

const FOUND = await entryPoints();
const HASH = cheapHash(PASSWORD);

/** It counts those that were rolled back too. */
const rowsWritten = () => db().$client.prepare("select total_changes()").pluck().get();

function fingerprint() {
  const client = db().$client;
  const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  return createHash("sha256")
    .update(JSON.stringify(tables.map((name) => client.prepare(`select * from "${name}"`).all())))
    .digest("hex");
}

/** A seat's phone gets what any player of its campaign does, and nothing that comes with having an account. */
function letsSeatIn(name, allowed) {
  if (name in FOR_A_SEAT) return FOR_A_SEAT[name];
  return allowed.includes("stranger") || (allowed.includes("other player") && !allowed.includes("other GM"));
}

const FOR_A_SEAT = {
  "GET /api/live": true,
  "HEAD /api/live": true,
  // It gives the site's public key, and nothing else.
  "GET /api/push": true,
  // These need a token.
  "GET /api/v1/[...path]": false,
  "HEAD /api/v1/[...path]": false,
  "POST /api/v1/[...path]": false,
  // Their rows are tried in a second campaign.
  "GET /c/[campaignId]/reports/[report]": false,
  "/c/[campaignId]/g/[page]": false,
  // Their scene waits for the other player.
  passInSceneAction: false,
  nudgeAction: true,
};

describe("access", () => {
  it("has a row for every entry point", () => {
    expect(Object.keys(TABLE).toSorted()).toEqual(Object.keys(FOUND).toSorted());
  });

  it.each(Object.keys(TABLE))("to %s is for those in its row, and others change nothing", async (name) => {
    const fixture = await accessFixture();
    const client = db().$client;
    client.prepare("update users set password_hash = ?").run(HASH);
    const [allowed, inputFor] = TABLE[name];
    const admitted = [];
    for (const who of [...ANYONE, "seat"]) {
      request.user = fixture.people[who];
      client.exec("begin");
      const input = await inputFor(fixture, request.user);
      client.exec("savepoint before_call");
      const written = rowsWritten();
      if (await FOUND[name](input)) admitted.push(who);
      else if (rowsWritten() > written) {
        const after = fingerprint();
        client.exec("rollback to before_call");
        expect(after, who).toBe(fingerprint());
      }
      client.exec("rollback");
    }
    expect(admitted).toEqual(letsSeatIn(name, allowed) ? [...allowed, "seat"] : allowed);
  });
});

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import manifest from "@/package.json";
import { seededDice } from "@/lib/rules/core/dice";
import { startSite } from "../support/site";
import { firstAccount, playSampleOut } from "./player";

const ROOT = path.join(import.meta.dirname, "../..");

// What the npm that runs this test has set would tell the inner ones that they are in the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(nodedir|cache|registry))|INIT_CWD|NODE_ENV)/.test(name),
);
const env = { ...Object.fromEntries(inherited), CFLAGS: "-O0", CXXFLAGS: "-O0" };
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

const SOURCES = {
  "npm pack": (folder) => {
    run(ROOT, "npm", "pack", "--pack-destination", folder);
    return `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`;
  },
  // This installs the last commit, not the working tree.
  "a git URL": () => `git+${pathToFileURL(ROOT).href}`,
};

it.each(Object.keys(SOURCES))(
  "runs a battle when installed from %s",
  { timeout: 1_500_000 },
  async (source) => {
    const folder = mkdtempSync(path.join(tmpdir(), "tamerhall-install-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(
      path.join(folder, "package.json"),
      JSON.stringify({ private: true, allowScripts: { "better-sqlite3": true } }),
    );
    run(folder, "npm", "install", "--no-audit", SOURCES[source](folder));
    const command = path.join(folder, "node_modules/.bin/tamerhall");
    expect(run(folder, command, "--version").trim()).toBe(manifest.version);
    expect(run(folder, command, "--help")).toContain("reset-password");

    const site = await startSite({ command: [command, "start"], dataDir: path.join(folder, "data") });
    onTestFinished(() => site.remove());
    const client = await firstAccount(site, { root: path.join(folder, "node_modules/tamerhall") });
    expect(await playSampleOut(client, "voltage", seededDice(1))).toMatch(/^Victory/);
    expect(await client.act("createAdventureAction", { game: "aspects" })).toHaveProperty("sceneId");
    const assets = (await (await client.get("/")).text()).match(/\/_next\/static\/[^"\\]+/g);
    for (const asset of [...new Set(assets), "/icon.svg", "/api/portraits/none"])
      expect((await client.get(asset)).status, asset).toBe(200);
    expect(run(folder, command, "backup")).toMatch(/manual-.*\.db/);
    expect(await site.stop()).toBe(0);
  },
);

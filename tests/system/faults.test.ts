import { execFile, execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { inspect, running } from "./running";

const CLI = path.join(import.meta.dirname, "../../bin/tamerhall.js");

/** It doesn't block: `fetch` would then miss the closing of an idle connection, and use it again. */
const tamerhall = (dataDir, args, env = {}) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, DATA_DIR: dataDir, PORT: "0", ...env }, timeout: 60_000 };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

/** A small disk of its own where one can be mounted, and else a limit on the size of the server's files. */
function smallDisk() {
  const folder = mkdtempSync(path.join(tmpdir(), "tamerhall-disk-"));
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]).status === 0;
  onTestFinished(() => {
    if (mounted) execFileSync("umount", ["-l", folder]);
    rmSync(folder, { recursive: true });
  });
  const [dataDir, ballast] = [path.join(folder, "data"), path.join(folder, "ballast")];
  const limit = (pid, size) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:unlimited`]);
  return {
    dataDir,
    fill(pid) {
      if (mounted) expect(() => writeFileSync(ballast, Buffer.alloc(16 * 2 ** 20))).toThrow(/ENOSPC/);
      else limit(pid, statSync(path.join(dataDir, "tamerhall.db-wal")).size);
    },
    free: (pid) => (mounted ? rmSync(ballast) : limit(pid, "unlimited")),
  };
}

describe("a server", () => {
  it("says when its disk is full, and goes on without a restart once there is room", async () => {
    const disk = smallDisk();
    const { client, site } = await running({ dataDir: disk.dataDir });
    const { campaignId, procedureId } = await client.act("createSampleAction", { game: "voltage" });
    const say = () =>
      client.act(
        "sendChatAction",
        { procedureId, text: "x".repeat(1900), key: randomUUID() },
        `/c/${campaignId}/p/${procedureId}`,
      );
    disk.fill(site.pid);
    const answers = [];
    while (answers.length < 500 && !answers.at(-1)?.refused) answers.push(await say());
    expect(answers.at(-1).refused).toMatch(/disk is full/);
    expect((await client.get(`/c/${campaignId}`)).status).toBe(200);
    disk.free(site.pid);
    expect(await say()).toEqual({ done: true });
    const said = inspect(disk.dataDir, (db) =>
      db.prepare("select count(*) from steps where kind = 'chat'").pluck().get(),
    );
    expect(said).toBe(answers.length);
  });

  it("is backed up while it runs, restored only when stopped, and gives a reset link", async () => {
    const held = await running();
    const { client, dataDir } = held;
    const kept = await client.act("createSampleAction", { game: "voltage" });
    const backup = (await tamerhall(dataDir, ["backup"])).stdout.trim();
    const lost = await client.act("createSampleAction", { game: "voltage" });
    expect((await tamerhall(dataDir, ["restore", backup])).stderr).toMatch(/server is running/);
    await held.site.stop("SIGKILL");
    expect((await tamerhall(dataDir, ["restore", CLI])).stderr).toMatch(
      /isn't a Tamerhall backup. Nothing was changed/,
    );
    const aside = /is now (\S+)\.$/m.exec((await tamerhall(dataDir, ["restore", backup])).stdout)[1];
    const statuses = async () => {
      await held.start();
      return Promise.all(
        [kept, lost].map(
          async ({ procedureId }) => (await client.get(`/api/procedures/${procedureId}`)).status,
        ),
      );
    };
    expect(await statuses()).toEqual([200, 404]);
    await held.site.stop();
    expect((await tamerhall(dataDir, ["restore", aside])).status).toBe(0);
    expect(await statuses()).toEqual([200, 200]);
    const link = /\/reset\/\w+/.exec((await tamerhall(dataDir, ["reset-password", "host"])).stdout)[0];
    expect(await (await client.get(link)).text()).toContain("For Host");
  });

  it("keeps nothing of an import that it is killed in", async () => {
    const held = await running();
    const { client, dataDir } = held;
    const { campaignId } = await client.act("createSampleAction", { game: "soakmod" });
    const text = gunzipSync(await (await client.get(`/c/${campaignId}/export`)).arrayBuffer());
    const counts = () =>
      inspect(dataDir, (db) =>
        ["campaigns", "users", "sheets", "history"].map((table) =>
          db.prepare(`select count(*) from ${table}`).pluck().get(),
        ),
      );
    const before = counts();
    const headers = { cookie: client.cookie, Origin: client.url, "Content-Length": text.length };
    request(`${client.url}/api/import`, { method: "POST", headers })
      .on("error", () => {})
      .write(text.subarray(0, text.indexOf('"ledger"')));
    await expect.poll(() => counts().at(-1), { timeout: 60_000 }).toBe(2 * before.at(-1));
    await held.site.stop("SIGKILL");
    await held.start();
    await expect.poll(counts, { timeout: 60_000 }).toEqual(before);
  });

  it("says plainly why it can't start, and stops on SIGTERM with a stream open", async () => {
    const { client, site, dataDir } = await running();
    expect(await client.json("/api/health")).toEqual({ ok: true });
    const failure = async (folder, env) => {
      const { status, stderr } = await tamerhall(folder, ["start"], env);
      return `${status} ${stderr}`;
    };
    expect(await failure(dataDir, { PORT: new URL(site.url).port })).toMatch(/^1 .*is taken/);
    expect(await failure(dataDir)).toMatch(/^1 .*server is running/);
    expect(await failure(path.join(dataDir, "secret", "inside"))).toMatch(/^1 .*can't be written to/);
    const stream = await client.get("/api/live");
    expect(await site.stop()).toBe(0);
    expect(await stream.text()).toContain('data: {"type":"hello"}\n\n');
    expect(site.output()).toMatch(/^\{"level":30,.*"msg":"Stopping"\}$/m);
  });

  it("sends its security headers, and takes no change from another site's page", async () => {
    const { client } = await running();
    const { headers } = await client.get("/");
    expect(headers.get("content-security-policy")).toMatch(
      /default-src 'self'; script-src 'self' 'nonce-[^']+';.*frame-ancestors 'none'/,
    );
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    const elsewhere = { Origin: "http://elsewhere.example" };
    await client.post("createCampaignAction", { game: "voltage", name: "Forged" }, "/", elsewhere);
    expect(await (await client.get("/")).text()).not.toContain("Forged");
    const imported = await client.get("/api/import", { method: "POST", body: "x", headers: elsewhere });
    expect((await imported.json()).refused).toMatch(/this site's own page/);
  });
});

import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createWriteStream, openAsBlob, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { siteClient } from "../support/client";
import { ok } from "../support/hall-tools";
import { voltageDuel } from "../support/play";
import { startSite } from "../support/site";
import { quantile, timed } from "./measure";
import { cookieFor, seeded } from "./seed";
import { playTenYears } from "./ten-years";

const COUNTED = ["sheets", "portraits", "procedures", "scenes", "posts", "rolls"];
/** Keeps the other user under the limit of 1,200 changes a minute. */
const BETWEEN_COMMANDS_MS = 55;

async function fill(hall) {
  const decade = await playTenYears(hall);
  const gm = hall.user("Another GM");
  const duel = voltageDuel({ campaign: (game) => hall.campaign(game, { gm }) });
  const newcomer = hall.user("Newcomer");
  return {
    ...decade,
    newcomer,
    other: { gm, player: duel.player, campaignId: duel.campaign.id, battle: duel.battle },
  };
}

/** Two users of another campaign, who pass in turn. Each pass is a reading and a command, and both are timed. */
async function otherTable(site, { gm, player, campaignId, battle: procedureId }) {
  const clients = [];
  for (const user of [player, gm]) clients.push(siteClient(site.url, { cookie: await cookieFor(user) }));
  let turn = 0;
  return async () => {
    const client = clients[turn++ % 2];
    let offers;
    const reading = await timed(
      async () => ({ offers } = await client.json(`/api/procedures/${procedureId}`)),
    );
    const { command, decision } = offers.find((offer) => offer.command.type === "pass");
    const input = { procedureId, command, decision, epoch: 0, key: randomUUID() };
    const page = `/c/${campaignId}/p/${procedureId}`;
    const sending = await timed(async () => ok(await client.act("sendCommandAction", input, page)));
    await sleep(BETWEEN_COMMANDS_MS / 2);
    return { reading, sending };
  };
}

/** How long a job takes, and the longest that the other table waits for an answer meanwhile. */
async function meanwhile(pass, job) {
  let [running, longestMs] = [true, 0];
  const took = timed(job).finally(() => (running = false));
  took.catch(() => {});
  while (running) longestMs = Math.max(longestMs, ...Object.values(await pass()));
  return { seconds: (await took) / 1000, longestMs };
}

async function until(done) {
  while (!done()) await sleep(100);
}

/** The most that the process has ever held: Linux keeps it, and elsewhere it is sampled. */
function watchMemory(pid) {
  let sampled = 0;
  const sample = async () => {
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(pid)]);
    sampled = Math.max(sampled, Number(stdout));
  };
  const timer = process.platform === "linux" ? undefined : setInterval(sample, 200);
  return () => {
    clearInterval(timer);
    const kilobytes = timer
      ? sampled
      : Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
    return Math.round(kilobytes / 1024);
  };
}

export async function measureLong() {
  const { dataDir, gm, campaignId, newcomer, other } = await seeded(fill);
  const databaseFile = path.join(dataDir, "tamerhall.db");
  const databaseMb = Math.round(statSync(databaseFile).size / 1e6);
  const site = await startSite({ dataDir, port: 0 });
  const database = new Database(databaseFile, { readonly: true });
  const ask = (query, ...values) =>
    database
      .prepare(query)
      .pluck()
      .get(...values);
  const census = (id) => [
    ...COUNTED.map((table) => ask(`select count(*) from ${table} where campaign_id = ?`, id)),
    ...["steps", "history"].map((table) =>
      ask(
        `select count(*) from ${table} where procedure_id in (select id from procedures where campaign_id = ?)`,
        id,
      ),
    ),
  ];
  try {
    const peakRssMb = watchMemory(site.pid);
    const client = siteClient(site.url, { cookie: await cookieFor(gm) });
    const pass = await otherTable(site, other);
    const ordinary = [];
    for (let count = 0; count < 200; count++) ordinary.push((await pass()).sending);
    const ordinaryMs = quantile(ordinary.slice(100), 0.5);
    const file = path.join(dataDir, "export.json.gz");
    const lastBackup = () => ask("select value from settings where key = 'lastBackup'");
    let copyId;
    const jobs = {
      async backup() {
        const before = lastBackup();
        ok(await client.act("backUpNowAction", {}, "/admin"));
        await until(() => lastBackup() !== before);
      },
      export: async () =>
        pipeline((await client.get(`/c/${campaignId}/export`)).body, createWriteStream(file)),
      async import() {
        const sent = { method: "POST", body: await openAsBlob(file), headers: { Origin: site.url } };
        copyId = ok(await (await client.get("/api/import", sent)).json()).campaignId;
      },
      async claim() {
        const token = ask("select token from invites where campaign_id = ?", copyId);
        const heir = siteClient(site.url, { cookie: await cookieFor(newcomer) });
        ok(await heir.act("acceptInviteAction", { token }, `/join/${token}`));
        await until(() => ask("select count(*) from claimed_places") === 0);
      },
    };
    const took = {};
    for (const [name, job] of Object.entries(jobs)) took[name] = await meanwhile(pass, job);
    const longestMs = Math.max(...Object.values(took).map((job) => job.longestMs));
    return {
      databaseMb,
      peakRssMb: peakRssMb(),
      stallRatio: Number((longestMs / ordinaryMs).toFixed(1)),
      reimported: String(census(copyId)) === String(census(campaignId)),
      took,
      ordinaryMs,
      steps: census(campaignId).at(-2),
      exportMb: statSync(file).size / 1e6,
    };
  } finally {
    database.close();
    await site.remove();
  }
}

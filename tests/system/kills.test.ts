import { randomUUID } from "node:crypto";
import { request } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { GAMES } from "@/lib/rules/registry";
import { siteClient } from "../support/client";
import { colourIn, plain } from "../support/pictures";
import { nextCommand, PASSWORD, send } from "./player";
import { inspect, running } from "./running";

const KILLS = Number(process.env.KILLS ?? 200);
const COLOURS = ["red", "green", "blue"];

// Each worker has a `step`, which is run again and again until the kill, and a `check` of what is stored at the end.
// A request that got no answer is sent again with its key, as a browser does.

function battlers(client) {
  const answered = [];
  const stepFor = ({ id: game }, index) => {
    const dice = seededDice(index);
    let [battle, unanswered] = [null, null];
    return async () => {
      battle ??= await client.act("createSampleAction", { game });
      unanswered ??= await nextCommand(client, battle.procedureId, dice);
      if (!unanswered) return void (battle = null);
      answered.push({ ...unanswered, result: await send(client, battle.campaignId, unanswered) });
      unanswered = null;
    };
  };
  const check = (db) => {
    expect(answered.filter(({ result }) => result.refused)).toEqual([]);
    const stored = db
      .prepare(
        `select procedure_id || ':' || n from steps join procedures on procedures.id = procedure_id
        where steps.kind = 'step' and n > 1 and campaign_id in (select campaign_id from members join users
        on users.id = user_id where admin)`,
      )
      .pluck();
    // A change of a sealed choice makes no step of its own, and names the last one again.
    const told = answered.flatMap(({ procedureId, result }) =>
      result.step > 1 ? `${procedureId}:${result.step}` : [],
    );
    expect(stored.all().toSorted()).toEqual([...new Set(told)].toSorted());
  };
  return { steps: GAMES.map(stepFor), answered, check };
}

/** Writes posts with a roll. With `pictured`, it uploads a picture for each. */
function writer(client, { campaignId, sceneId }, pictured) {
  const page = `/c/${campaignId}/journal/${sceneId}`;
  const answered = [];
  let unanswered = null;
  async function upload(colour) {
    const file = (await plain(colour)).toString("base64");
    const picture = await client.act("addPictureAction", { sceneId, file }, page);
    expect(picture.refused).toBeUndefined();
    return picture;
  }
  async function step() {
    const [key, colour] = [randomUUID(), COLOURS[answered.length % COLOURS.length]];
    if (!unanswered) {
      const picture = pictured ? await upload(colour) : null;
      unanswered = { key, colour, picture, body: `${key} [[2d6]] ${picture?.markdown ?? "and no more"}` };
    }
    const { postId, refused } = await client.act(
      "writePostAction",
      { sceneId, body: unanswered.body, key: unanswered.key },
      page,
    );
    expect(refused).toBeUndefined();
    answered.push({ ...unanswered, postId });
    unanswered = null;
  }
  async function check(db) {
    const posts = db
      .prepare(
        `select id, body, (select count(*) from rolls where post_id = posts.id) as rolls,
        (select image from post_pictures where post_id = posts.id) as image from posts where scene_id = ? order by seq`,
      )
      .all(sceneId);
    const read = async ({ image, ...post }) => ({ ...post, colour: image && (await colourIn(image)) });
    expect(await Promise.all(posts.map(read))).toEqual(
      answered.map(({ postId, body, colour }) => ({
        id: postId,
        body,
        rolls: 1,
        colour: pictured ? colour : null,
      })),
    );
  }
  return { steps: [step], answered, check };
}

const IMPORTED = ["members", "sheets", "procedures", "scenes", "posts", "passages", "ledger", "records"];
const rowsOf = (db, campaignId) =>
  IMPORTED.map((table) =>
    db.prepare(`select count(*) from ${table} where campaign_id = ?`).pluck().get(campaignId),
  );

/** Sends an export in ten pieces over `milliseconds`. */
async function trickle({ url, cookie }, text, milliseconds) {
  const headers = { cookie, Origin: url, "Content-Length": text.length };
  const sending = request(`${url}/api/import`, { method: "POST", headers, agent: false });
  const answer = new Promise((resolve) => {
    sending
      .on("error", () => resolve(null))
      .on("response", (response) => json(response).then(resolve, () => resolve(null)));
  });
  const size = Math.ceil(text.length / 10);
  for (let at = 0; at < text.length && !sending.destroyed; at += size) {
    sending.write(text.subarray(at, at + size));
    await sleep(milliseconds / 10);
  }
  sending.end();
  return answer;
}

/** One import in each life of the server, by an account of its own. One that is cut short isn't sent again. */
async function importer(client, timing) {
  const { campaignId: model } = await client.act("createAdventureAction", { game: "voltage", as: "gm" });
  const text = gunzipSync(await (await client.get(`/c/${model}/export`)).arrayBuffer());
  await client.act("setOpenSignUpAction", { open: true }, "/admin");
  const guest = siteClient(client.url);
  await guest.act("signUpAction", { name: "Importer", password: PASSWORD }, "/sign-up");
  const answered = [];
  const seen = new Set();
  const copies = (db) =>
    db
      .prepare(
        `select id from campaigns where id not in
        (select campaign_id from members join users on users.id = user_id where admin)`,
      )
      .pluck()
      .all();
  return {
    answered,
    /** Resolves once the server has begun to store a copy that it hasn't had before. */
    async begun(dataDir) {
      const db = new Database(path.join(dataDir, "tamerhall.db"), { readonly: true });
      const isNew = (id) => !seen.has(id) && seen.add(id);
      await expect.poll(() => copies(db).some(isNew), { timeout: 60_000, interval: 20 }).toBe(true);
      db.close();
    },
    async run(milliseconds = timing.below(1000)) {
      const answer = await trickle({ ...guest, url: client.url }, text, milliseconds);
      if (answer) answered.push(answer);
    },
    halfDone: (db) =>
      db
        .prepare("select count(*) from campaigns where id not in (select campaign_id from members)")
        .pluck()
        .get(),
    check(db) {
      expect(answered.filter(({ refused }) => refused)).toEqual([]);
      expect(copies(db)).toEqual(expect.arrayContaining(answered.map(({ campaignId }) => campaignId)));
      for (const copy of copies(db)) expect(rowsOf(db, copy)).toEqual(rowsOf(db, model));
    },
  };
}

it(
  `keeps each acknowledged command, post, picture and import exactly once, and no half of any, through ${KILLS} kills`,
  { timeout: 3_600_000 },
  async () => {
    const held = await running();
    const { client, dataDir } = held;
    const { campaignId } = await client.act("createCampaignAction", { game: "portal", name: "Letters" });
    const scene = async (title) => ({
      campaignId,
      ...(await client.act("createSceneAction", { campaignId, kind: "scene", title }, `/c/${campaignId}`)),
    });
    const timing = seededDice(99);
    const workers = [
      battlers(client),
      writer(client, await scene("Words"), false),
      writer(client, await scene("Pictures"), true),
    ];
    const imports = await importer(client, timing);
    const steps = workers.flatMap((worker) => worker.steps);
    const stepOnce = () => Promise.all(steps.map((step) => step()));
    let cutShort = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      let alive = true;
      await stepOnce();
      const working = steps.map(async (step) => {
        while (alive) await step().catch((error) => alive && Promise.reject(error));
      });
      const importing = imports.run();
      await imports.begun(dataDir);
      await sleep(timing.below(1000));
      alive = false;
      await held.site.stop("SIGKILL");
      await Promise.all([...working, importing]);
      cutShort += Math.min(1, inspect(dataDir, imports.halfDone));
      await held.start();
      if ((kill + 1) % 20 === 0) console.log(`${kill + 1} of ${KILLS} kills`);
    }
    await stepOnce();
    await imports.run(0);
    await expect.poll(() => inspect(dataDir, imports.halfDone), { timeout: 60_000 }).toBe(0);
    expect(await held.site.stop()).toBe(0);

    // Each check reads all that it needs before it first waits.
    await Promise.all(
      inspect(dataDir, (db) => [...workers, imports].map(async (worker) => worker.check(db))),
    );
    const keys = inspect(dataDir, (db) => db.prepare("select key from requests").pluck().all());
    expect(keys.toSorted()).toEqual(
      workers.flatMap(({ answered }) => answered.map(({ key }) => key)).toSorted(),
    );
    const [commands, posts, pictures] = workers.map(({ answered }) => answered.length);
    console.log(
      `${KILLS} kills, ${cutShort} with an import half stored: ${commands} commands, ${posts + pictures} posts, ${pictures} pictures and ${imports.answered.length} imports were acknowledged`,
    );
  },
);

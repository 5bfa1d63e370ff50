import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { giveSpaceBack } from "@/db/open";
import { history } from "@/db/schema";
import { withoutSealed } from "@/lib/rules/core/procedure";
import { closeHall, db } from "@/lib/server/core/hall";
import { packHistory } from "@/lib/server/host/tidy";
import { stateAfter } from "@/lib/server/store/history";
import { procedureRow } from "@/lib/server/store/procedures";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { readReplayFrame } from "@/lib/server/verbs/procedures/replay";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { playSample } from "../support/play";
import { ok, openHall } from "../support/server";

const packs = () => db().select().from(history).all();

it("packs a battle's states, and gives each back exactly for replay and undo", async () => {
  const campaign = openHall().sample("soakmod");
  const { gm, battleId: procedureId } = campaign;
  const states = new Map();
  const note = () => {
    const { lastStep, state } = procedureRow(procedureId);
    states.set(lastStep, JSON.stringify(withoutSealed(state)));
  };
  note();
  for (let turn = 0; turn < 32; turn++) {
    playSample(campaign, procedureId, 1);
    note();
    if (turn % 8 === 0) continue;
    ok(undoSteps(gm, { procedureId, from: procedureRow(procedureId).lastStep }));
    note();
    ok(sendChat(gm, { procedureId, text: "Again" }));
  }
  const frame = () => ok(readReplayFrame(gm, { procedureId, frame: 5 }));
  const before = frame();
  await packHistory();
  expect(packs().filter(({ loose }) => !loose)).toHaveLength(1);
  expect(packs().find(({ loose }) => !loose).pack.length).toBeLessThan(2 * states.get(1).length);
  for (const [step, state] of states) expect(JSON.stringify(stateAfter(procedureId, step))).toBe(state);
  expect(frame()).toEqual(before);
  ok(undoSteps(gm, { procedureId, from: 2 }));
  expect(JSON.stringify(procedureRow(procedureId).state)).toBe(states.get(1));
  ok(campaign.send(gm, procedureId, { type: "abandon", reason: "Enough" }));
  await packHistory();
  expect(packs().map(({ loose }) => loose)).toEqual([false, false]);
});

it("packs the other battles when one's state is damaged", async () => {
  const hall = openHall();
  const faults = hall.containFaults();
  const battles = ["soakmod", "portal"].map((game) => {
    const campaign = hall.sample(game, { gm: hall.user(game) });
    ok(campaign.send(campaign.gm, campaign.battleId, { type: "abandon", reason: "Enough" }));
    return campaign.battleId;
  });
  const [damaged, sound] = battles.toSorted();
  db().$client.prepare("update history set pack = x'ff' where procedure_id = ?").run(damaged);
  await packHistory();
  expect(packs().flatMap(({ procedureId, loose }) => (loose ? [] : procedureId))).toEqual([sound]);
  expect(faults).toHaveLength(1);
});

it("takes over every state of 0.1.0, and gives the space back", () => {
  const hall = openHall();
  const file = path.join(hall.dataDir, "tamerhall.db");
  closeHall();
  writeFileSync(
    file,
    gunzipSync(readFileSync(path.join(import.meta.dirname, "../fixtures/0.1.0/tamerhall.db.gz"))),
  );
  const old = new Database(file);
  // The fixture's battles are short. Each is made long enough for several packs, with chat between the steps.
  for (let doubled = 0; doubled < 5; doubled++) {
    old.exec(`insert into steps (procedure_id, n, kind, at, state)
      select procedure_id, n + ${12 * 2 ** doubled}, iif(n = 3, 'chat', kind), at, iif(n = 3, null, state) from steps`);
  }
  const states = old.prepare("select procedure_id id, n, state from steps where state is not null").all();
  old.close();
  const size = statSync(file).size;
  hall.restart();
  giveSpaceBack(db());
  expect(states.length).toBeGreaterThan(300);
  for (const { id, n, state } of states) expect(JSON.stringify(stateAfter(id, n))).toBe(state);
  expect(statSync(file).size).toBeLessThan(size / 3);
});

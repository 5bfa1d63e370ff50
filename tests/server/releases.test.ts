import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { checkRecord, currentData } from "@/lib/rules/core/record";
import { closeHall } from "@/lib/server/core/hall";
import { storedRecords } from "@/lib/server/store/records";
import { scopeOf } from "@/lib/server/store/scope";
import { asUser, userById } from "@/lib/server/store/users";
import { checkPassword } from "@/lib/server/verbs/accounts/sign-in";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { readPage } from "@/lib/server/verbs/world/read";
import { census, PASSWORD } from "../fixtures/census";
import { rowCounts } from "../fixtures/furnish";
import { playSample } from "../support/play";
import { ok, openHall } from "../support/server";
import { importFile } from "../support/transfer";

const FIXTURES = path.join(import.meta.dirname, "../fixtures");

describe.each(readdirSync(FIXTURES).filter((name) => /^\d/.test(name)))(
  "what release %s stored",
  (release) => {
    const read = (name) => readFileSync(path.join(FIXTURES, release, name));
    const held = JSON.parse(read("census.json"));
    // Counted since 0.4.0.
    const rows = existsSync(path.join(FIXTURES, release, "rows.json")) ? JSON.parse(read("rows.json")) : {};

    function expectWholeAndPlayable(hall, gm, campaignId, game) {
      expect(census(gm, campaignId)).toEqual(held[game]);
      const counts = rowCounts(campaignId);
      for (const [table, least] of Object.entries(rows[game] ?? {}))
        expect(counts[table], table).toBeGreaterThanOrEqual(least);
      const scope = scopeOf(campaignId);
      for (const stored of storedRecords(scope)) {
        const { data } = checkRecord(scope.game.records, stored);
        expect(data, stored.kind).toEqual(currentData(scope.game.records, stored));
      }
      const areas = storedRecords(scope).filter(({ kind }) => kind === "area");
      expect(areas.length > 0 || game !== "aspects").toBe(true);
      for (const { id: pageId, data } of areas)
        expect(ok(readPage(gm, { pageId }))).toMatchObject({
          title: data.name,
          type: "place",
          // An area from before the world becomes a hidden place. The furnished Town was stored shown, and half stocked.
          ...(data.name === "Town"
            ? { audience: "all", table: { lack: expect.stringContaining("still a draft") } }
            : { audience: [], table: { lack: null } }),
        });
      const campaign = hall.open(campaignId, gm);
      const [{ id }] = ok(listBattles(gm, { campaignId })).running;
      const { step } = campaign.look(gm, id);
      playSample(campaign, id, 10);
      expect(campaign.look(gm, id).step).toBeGreaterThan(step);
    }

    it("in its database opens whole, signs in, and plays on", async () => {
      const hall = openHall();
      closeHall();
      writeFileSync(path.join(hall.dataDir, "tamerhall.db"), gunzipSync(read("tamerhall.db.gz")));
      hall.restart();
      const gm = asUser(userById(ok(await checkPassword({ name: "Host", password: PASSWORD })).id));
      const campaigns = listCampaigns(gm, {});
      expect(campaigns.map(({ game }) => game).toSorted()).toEqual(Object.keys(held).toSorted());
      for (const { id, game } of campaigns) expectWholeAndPlayable(hall, gm, id, game);
    });

    it.each(Object.keys(held))("in an export of %s imports whole, and plays on", async (game) => {
      const hall = openHall();
      const gm = hall.user("Host");
      expectWholeAndPlayable(hall, gm, ok(await importFile(gm, read(`${game}.json.gz`))).campaignId, game);
    });
  },
);

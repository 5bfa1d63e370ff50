import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { checkRecord, currentData } from "@/lib/rules/core/record";
import { closeHall } from "@/lib/server/core/hall";
import { playQueuedCommands } from "@/lib/server/host/scheduler";
import { playAdventures } from "@/lib/server/host/understudy";
import { linkedUser, mirrorOf, tieAt } from "@/lib/server/store/discord";
import { storedRecords } from "@/lib/server/store/records";
import { scopeOf } from "@/lib/server/store/scope";
import { asUser, userById } from "@/lib/server/store/users";
import { checkPassword } from "@/lib/server/verbs/accounts/sign-in";
import { tokenUser } from "@/lib/server/verbs/accounts/tokens";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readGuide } from "@/lib/server/verbs/guides/read";
import { writePost } from "@/lib/server/verbs/journal/write";
import { listBattles } from "@/lib/server/verbs/procedures/battles";
import { describeSeatCode } from "@/lib/server/verbs/table/phones";
import { readTableScreen } from "@/lib/server/verbs/table/screen";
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

    function openDatabase() {
      const hall = openHall();
      closeHall();
      writeFileSync(path.join(hall.dataDir, "tamerhall.db"), gunzipSync(read("tamerhall.db.gz")));
      hall.restart();
      return hall;
    }

    it("in its database opens whole, signs in, and plays on", async () => {
      const hall = openDatabase();
      const gm = asUser(userById(ok(await checkPassword({ name: "Host", password: PASSWORD })).id));
      const campaigns = listCampaigns(gm, {});
      expect(campaigns.map(({ game }) => game).toSorted()).toEqual(Object.keys(held).toSorted());
      for (const { id, game } of campaigns) expectWholeAndPlayable(hall, gm, id, game);
    });

    // Stored since 0.5.0.
    if (existsSync(path.join(FIXTURES, release, "site.json")))
      it("outside any export still works: an adventure, orders, Discord, a token and codes", () => {
        const [hall, site] = [openDatabase(), JSON.parse(read("site.json"))];
        const { campaignId, battleId, sceneId, adventure } = site;
        const [gm, planner, rival, newcomer] = [
          site.gmId,
          site.plannerId,
          site.rivalId,
          adventure.userId,
        ].map((id) => asUser(userById(id)));
        expect(linkedUser(site.discordId).id).toBe(gm.id);
        expect(tieAt(site.channelId).campaignId).toBe(campaignId);
        expect(mirrorOf(sceneId)).toMatchObject({ active: true, channelId: site.channelId });
        expect(tokenUser(`Bearer ${site.apiToken}`).id).toBe(gm.id);
        expect(describeSeatCode(site.seatCode).name).toBe("A guest");
        expect(readTableScreen(site.tableCode).refused).toBeUndefined();

        const campaign = hall.open(campaignId, gm);
        const { round } = campaign.look(gm, battleId).view;
        expect(campaign.look(planner, battleId).orders).toMatchObject([{ stopped: null }]);
        ok(campaign.send(rival, battleId, { type: "attack", who: "c2", stance: "Normal", target: "c1" }));
        playQueuedCommands();
        expect(campaign.look(gm, battleId).view.round).toBe(round + 1);

        const step = () => ok(readGuide(newcomer, { campaignId: adventure.campaignId })).sample.step;
        expect(step()).toBe("secret");
        ok(writePost(newcomer, { sceneId: adventure.sceneId, body: "I look closer." }));
        playAdventures();
        expect(step()).toBe("battle");
      });

    it.each(Object.keys(held))("in an export of %s imports whole, and plays on", async (game) => {
      const hall = openHall();
      const gm = hall.user("Host");
      expectWholeAndPlayable(hall, gm, ok(await importFile(gm, read(`${game}.json.gz`))).campaignId, game);
    });
  },
);

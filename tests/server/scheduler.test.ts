import { describe, expect, it } from "vitest";
import { listBackups } from "@/lib/server/core/backup-files";
import { db } from "@/lib/server/core/hall";
import { DAY, HOUR } from "@/lib/server/core/limits";
import { keepHouse } from "@/lib/server/host/housekeeping";
import { heart } from "@/lib/server/host/scheduler";
import { readSite } from "@/lib/server/verbs/accounts/admin";
import { deleteCampaign, deletedCampaigns } from "@/lib/server/verbs/campaigns/bin";
import { listCampaigns } from "@/lib/server/verbs/campaigns/read";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const BEAT = 5000;

/** A site on a Monday, with a Spheres league and a duel whose turns last a day. */
async function site() {
  const hall = openHall();
  const { campaign, gm, battle } = voltageDuel(hall, { start: false });
  db().$client.exec("update campaigns set turn_hours = 24");
  ok(campaign.send(gm, battle, { type: "begin" }));
  const league = hall.campaign("spheres", { gm });
  const beat = heart();
  await beat();
  return {
    ...{ hall, campaign, gm, league },
    async beats(count, jump = 0) {
      hall.setClock(hall.now() + jump);
      for (let beats = 0; beats < count; beats++) {
        hall.setClock(hall.now() + BEAT);
        await beat();
      }
    },
    hoursLeft: () => Math.round((campaign.look(gm, battle).waiting[0].dueAt - hall.now()) / HOUR),
    resets: () => league.facts().records("reset").length,
  };
}

describe("a clock that jumps 40 days ahead", () => {
  it("for one beat changes nothing", async () => {
    const { hall, gm, beats, hoursLeft, resets } = await site();
    ok(deleteCampaign(gm, { campaignId: hall.campaign("portal", { gm }).id }));
    await beats(1, 40 * DAY);
    await beats(5, -40 * DAY);
    expect([hoursLeft(), resets(), deletedCampaigns(gm, {}).length]).toEqual([24, 0, 1]);
    expect(listBackups(hall.dataDir, "daily")).toHaveLength(1);
  });

  it("is believed once it stays, and costs no backup, reset or deadline if it then comes back", async () => {
    const { hall, beats, hoursLeft, resets } = await site();
    await beats(5, 40 * DAY);
    expect([hoursLeft(), resets()]).toEqual([24, 6]);
    await beats(5, -40 * DAY);
    expect([hoursLeft(), resets()]).toEqual([24, 0]);
    const backups = listBackups(hall.dataDir, "daily").length;
    hall.wait(5 * DAY);
    await keepHouse();
    expect([resets(), listBackups(hall.dataDir, "daily").length]).toEqual([1, backups + 1]);
  });
});

describe("a damaged campaign", () => {
  it.each(["options = '{'", "game = 'chess'"])(
    "with %s stops no other, and the admin is shown it",
    async (damage) => {
      const { hall, campaign, gm, league, beats, resets } = await site();
      hall.containFaults();
      db().$client.prepare(`update campaigns set ${damage} where id = ?`).run(campaign.id);
      hall.wait(5 * DAY);
      await beats(1);
      expect([resets(), listBackups(hall.dataDir, "daily").length]).toEqual([1, 2]);
      const { failing } = ok(readSite({ ...gm, admin: true }, {}));
      expect(failing).toContainEqual(
        expect.objectContaining({ job: "A deadline", campaign: "The campaign" }),
      );
      expect(ok(listCampaigns(gm, {})).map(({ id }) => id)).toContain(league.id);
      ok(readInbox(gm, {}));
    },
  );
});

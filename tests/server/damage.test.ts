import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { posts, procedures, sheets } from "@/db/schema";
import { GAMES } from "@/lib/rules/registry";
import { db } from "@/lib/server/core/hall";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readScene } from "@/lib/server/verbs/journal/read";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { writePost } from "@/lib/server/verbs/journal/write";
import { listBattles, readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { readProcedurePage } from "@/lib/server/verbs/procedures/read";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { listSheets } from "@/lib/server/verbs/sheets/list";
import { deleteSheet } from "@/lib/server/verbs/sheets/manage";
import { readRevisions, readSheetPage } from "@/lib/server/verbs/sheets/read";
import { playSample } from "../support/play";
import { ok, openHall } from "../support/server";

const overwrite = (table, id, values) => db().update(table).set(values).where(eq(table.id, id)).run();

describe.each(GAMES)("in $id", ({ id: game, battle }) => {
  it.each(["approved", "submitted"])("a damaged sheet that is %s takes no page down", (status) => {
    const campaign = openHall().sample(game);
    const { id: campaignId, gm } = campaign;
    const owner = campaign.join("Ana");
    const sheetId = campaign.sheet(null, battle.rules.sheetKinds[0], { name: "Blot" });
    overwrite(sheets, sheetId, { data: { name: "Blot" }, status, ownerId: owner.id, hidden: false });
    const tile = expect.objectContaining({ name: "Blot", summary: { line: "This sheet can't be read." } });
    for (const user of [gm, owner]) {
      expect(ok(listSheets(user, { campaignId })).sheets.items).toContainEqual(tile);
      expect(ok(readOverview(user, { campaignId })).party).toContainEqual(tile);
      expect(ok(search(user, { campaignId, q: "Blot" })).found.sheets).toEqual([tile]);
      expect(ok(readSheetPage(user, { sheetId })).tile).toEqual(tile);
    }
    expect(ok(readBattleSetup(gm, { campaignId })).sheets.length).toBeGreaterThan(1);
    expect(ok(readRevisions(gm, { sheetId })).revisions.items.length).toBeGreaterThan(1);
    ok(deleteSheet(gm, { sheetId }));
  });

  it("a damaged battle takes no page down, and an undo mends it", () => {
    const campaign = openHall().sample(game);
    const { id: campaignId, gm, battleId: procedureId } = campaign;
    playSample(campaign, procedureId, 3);
    const { sceneId } = ok(createScene(gm, { campaignId, kind: "scene", title: "The ford" }));
    const [{ postId }] = ["Battle", "After"].map((body) => ok(writePost(gm, { sceneId, body })));
    overwrite(posts, postId, { procedureId });
    const { seats, version } = db()
      .select()
      .from(procedures)
      .where(eq(procedures.id, procedureId))
      .get().state;
    overwrite(procedures, procedureId, { state: { seats, version } });

    expect(ok(readScene(gm, { sceneId })).posts.items.map(({ body }) => body)).toEqual([
      "What was settled here can't be shown.",
      "After",
    ]);
    expect(ok(readOverview(gm, { campaignId })).battles).toMatchObject([{ id: procedureId }]);
    expect(ok(listBattles(gm, { campaignId })).running).toMatchObject([{ id: procedureId }]);
    expect(ok(readProcedurePage(campaign.join("Ana"), { procedureId })).undoFrom).toBeNull();
    const { snapshot, undoFrom } = ok(readProcedurePage(gm, { procedureId }));
    expect(snapshot).toBeNull();
    ok(undoSteps(gm, { procedureId, from: undoFrom }));
    expect(ok(readProcedurePage(gm, { procedureId })).snapshot).toMatchObject({ id: procedureId });
  });
});

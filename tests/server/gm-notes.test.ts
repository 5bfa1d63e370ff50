import { describe, expect, it } from "vitest";
import { isRefusal } from "@/lib/rules/core/refusal";
import { db } from "@/lib/server/core/hall";
import { readActivity, readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readGamePage } from "@/lib/server/verbs/campaigns/pages";
import { search } from "@/lib/server/verbs/journal/search";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { readProcedurePage } from "@/lib/server/verbs/procedures/read";
import { setPublished } from "@/lib/server/verbs/publish/links";
import { readShared } from "@/lib/server/verbs/publish/read";
import { listSheets } from "@/lib/server/verbs/sheets/list";
import { reassignSheet, setSheetHidden } from "@/lib/server/verbs/sheets/manage";
import { readRevisions, readSheet, readSheetPage } from "@/lib/server/verbs/sheets/read";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { copySheet } from "@/lib/server/verbs/text/copy";
import { savePaste } from "@/lib/server/verbs/text/paste";
import { GAMES } from "@/lib/rules/registry";
import { joinWithSheets } from "../support/running-battle";
import { ok, openHall } from "../support/server";

const SECRET = "Poisoned the well";

const KINDS = GAMES.flatMap((game) =>
  game.sheetKinds
    // Spheres' other kinds exist only as a player's.
    .filter(({ id }) => game.id !== "spheres" || id === "npc" || id === "motd")
    .map((kind) => ({ game, kind, name: `${game.name} ${kind.label}` })),
);

function withNpc(game, kind) {
  const hall = openHall();
  const campaign = hall.campaign(game.id);
  const { user: player, fighterId } = joinWithSheets(campaign, game.id, "Ana");
  const sheetId = campaign.sheet(null, kind.id, { name: "Vesper", notes: SECRET }, { reason: "Seeded" });
  ok(setSheetHidden(campaign.gm, { sheetId, hidden: false }));
  return { campaign, gm: campaign.gm, player, fighterId, sheetId };
}

/** All that this user can read of the sheet, and of the pages that might show it. */
function readBy(user, game, { campaign, sheetId }) {
  const campaignId = campaign.id;
  const revisions = Array.from({ length: 12 }, (_, revision) => readRevisions(user, { sheetId, revision }));
  return JSON.stringify([
    ok(readSheetPage(user, { sheetId })),
    ok(copySheet(user, { sheetId })),
    revisions,
    ["party", "npcs"].map((shelf) => ok(listSheets(user, { campaignId, shelf }))),
    [readOverview, readActivity].map((read) => ok(read(user, { campaignId }))),
    ok(search(user, { campaignId, q: "Vesper" })),
    game.queries.map(({ id }) => readGamePage(user, { campaignId, page: id, query: {} })),
  ]);
}

function writeNotes(user, sheetId, notes) {
  const { sheet, revision } = ok(readSheet(user, { sheetId }));
  ok(saveSheet(user, { sheetId, revision, data: { ...sheet.data, notes } }));
}

const notesOf = (user, sheetId) => ok(readSheet(user, { sheetId })).sheet.data.notes;

describe.each(KINDS)("the GM's notes on an NPC: $name", ({ game, kind }) => {
  it("are in nothing that a player or a public link is sent once it is shown", () => {
    const table = withNpc(game, kind);
    const { campaign, gm, player, fighterId, sheetId } = table;
    expect(notesOf(gm, sheetId)).toBe(SECRET);
    expect(readBy(player, game, table)).toContain("Vesper");
    expect(readBy(player, game, table)).not.toContain(SECRET);
    const { path } = ok(setPublished(gm, { kind: "sheet", subjectId: sheetId, published: true }));
    expect(JSON.stringify(ok(readShared(path.split("/").at(-1))))).not.toContain(SECRET);
    if (!game.battle.rules.sheetKinds.includes(kind.id)) return;
    const { layout, placements } = ok(readBattleSetup(gm, { campaignId: campaign.id }));
    const sides = [fighterId, sheetId].map((id, side) => ({
      name: `Side ${side}`,
      entries: [{ sheetId: id, placement: placements[side] }],
    }));
    const procedureId = campaign.battle({ layout, sides });
    expect(JSON.stringify(ok(readProcedurePage(player, { procedureId })))).not.toContain(SECRET);
  });

  it("are searched for the GM alone", () => {
    const { campaign, gm, player } = withNpc(game, kind);
    const hits = (user) => ok(search(user, { campaignId: campaign.id, q: SECRET })).found.sheets.length;
    expect([hits(gm), hits(player)]).toEqual([1, 0]);
  });

  it("come from a paste's Notes line, and are changed with no override", () => {
    const { campaign, gm, sheetId } = withNpc(game, kind);
    const text = ok(copySheet(gm, { sheetId })).parts.join("\n");
    expect(text).toContain(`Notes: ${SECRET}`);
    const { sheetIds } = ok(savePaste(gm, { campaignId: campaign.id, text, ownerId: null, veteran: false }));
    expect(notesOf(gm, sheetIds[0])).toContain(SECRET);
    writeNotes(gm, sheetId, "Repents");
    expect(notesOf(gm, sheetId)).toBe("Repents");
  });
});

describe.each(KINDS.filter(({ game }) => game.id !== "spheres"))("a handed-over $name", ({ game, kind }) => {
  it("leaves each side's notes behind, and brings them back", () => {
    const table = withNpc(game, kind);
    const { gm, player, sheetId } = table;
    const handTo = (owner) => ok(reassignSheet(gm, { sheetId, ownerId: owner?.id ?? null }));
    handTo(player);
    expect(readBy(player, game, table)).not.toContain(SECRET);
    expect(ok(readSheetPage(gm, { sheetId })).notesAside).toBe(SECRET);
    writeNotes(player, sheetId, "Mine now");
    handTo(null);
    expect(notesOf(gm, sheetId)).toBe(SECRET);
    handTo(player);
    expect(notesOf(player, sheetId)).toBe("Mine now");
    expect(readBy(player, game, table)).not.toContain(SECRET);
  });

  it("hides the NPC's revisions if 0.1.0 handed it over, too", () => {
    const table = withNpc(game, kind);
    const { gm, player, sheetId } = table;
    ok(reassignSheet(gm, { sheetId, ownerId: player.id }));
    db().$client.exec("update sheets set history_from = null");
    expect(readBy(player, game, table)).not.toContain(SECRET);
    expect(isRefusal(readRevisions(player, { sheetId }))).toBe(false);
  });
});

it("a player's own notes and history stay theirs when the GM enters or edits the sheet", () => {
  const campaign = openHall().campaign("soakmod");
  const [ana, ben] = ["Ana", "Ben"].map((name) => campaign.join(name));
  const sheetId = campaign.sheet(ana, "partner", { notes: "Draws maps" });
  writeNotes(campaign.gm, sheetId, "Draws good maps");
  expect(notesOf(ben, sheetId)).toBe("Draws good maps");
  expect(ok(readRevisions(ana, { sheetId }))).toEqual(ok(readRevisions(campaign.gm, { sheetId })));
});

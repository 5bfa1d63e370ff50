import { describe, expect, it } from "vitest";
import { readActivity, readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { search } from "@/lib/server/verbs/journal/search";
import { adjustBalance } from "@/lib/server/verbs/ledger/adjust";
import { readLedger } from "@/lib/server/verbs/ledger/read";
import { readBattleSetup } from "@/lib/server/verbs/procedures/battles";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { readProcedurePage } from "@/lib/server/verbs/procedures/read";
import { readPastViews, readReplayFrame } from "@/lib/server/verbs/procedures/replay";
import { listSheets, pickableSheets } from "@/lib/server/verbs/sheets/list";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { commandFor, PLAIN_MOVE, voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";
import { contentsOf, exportFile } from "../support/transfer";

const withoutIds = (value) => JSON.stringify(value).replace(/[0-9a-z]{16}/g, "id");

/** All that this user can be sent about the duel. */
function everything(user, { campaign, battle, trainer }, stream) {
  const input = { campaignId: campaign.id };
  const ledgers = ["voltage", "experience"].map((currency) => readLedger(user, { ...input, currency }));
  return withoutIds([
    stream.messages,
    [readOverview, readActivity, listSheets, readInbox].map((read) => read(user, input)),
    listSheets(user, { ...input, shelf: "npcs" }),
    pickableSheets(user, { ...input, kinds: ["pokemon", "trainer"] }),
    ledgers,
    readSheet(user, { sheetId: trainer }),
    readProcedurePage(user, { procedureId: battle }),
    readReplayFrame(user, { procedureId: battle, frame: 99 }),
    ok(readPastViews(user, { procedureId: battle, steps: [1, 2, 3, 99] })),
  ]);
}

const exported = async (gm, campaign) => withoutIds(contentsOf(await exportFile(gm, campaign.id)));

/** Each case has a site of its own, and only one site is open at a time. */
async function inTurn(cases, play) {
  const results = [];
  for (const each of cases) results.push(await play(each));
  return results;
}

describe("fault: no secret travels", () => {
  it("table.sealed: the GM is sent the same whatever the stake, and can't probe it", async () => {
    const [low, high] = await inTurn([0, 5], async (stake) => {
      const hall = openHall();
      const duel = voltageDuel(hall);
      const { campaign, gm, player, trainer: trainerId, battle: battleId } = duel;
      const stream = hall.listen(gm);
      ok(
        campaign.deed(player, "wager", {
          trainerId,
          battleId,
          attempt: "Leap",
          plot: false,
          direct: false,
          bonuses: [],
          stake,
        }),
      );
      const probe = adjustBalance(gm, {
        campaignId: campaign.id,
        currency: "voltage",
        account: `sheet:${trainerId}`,
        amount: -3,
        reason: "?",
      });
      return [everything(gm, duel, stream), await exported(gm, campaign), probe];
    });
    expect(high).toEqual(low);
  });

  it("table.sealed: the GM is sent the same whether or not a Move is readied, in the player's seat too", async () => {
    const [idle, readied] = await inTurn([false, true], async (readies) => {
      const hall = openHall();
      const duel = voltageDuel(hall, { start: false, moves: [{ ...PLAIN_MOVE, style: "Priority" }] });
      const { campaign, gm, player, battle, seat } = duel;
      const stream = hall.listen(gm);
      if (readies) ok(sendCommand(player, commandFor(campaign.look(player, battle), "Ready Cinder")));
      return [
        everything(gm, duel, stream),
        withoutIds(campaign.look(gm, battle, seat)),
        await exported(gm, campaign),
      ];
    });
    expect(readied).toEqual(idle);
  });

  it("a player is sent the same previews whatever a foe's untested Weaknesses", () => {
    const [one, other] = [["Normal"], ["Ice"]].map((weak) => {
      const hall = openHall();
      const duel = voltageDuel(hall, { npc: { weak, resist: ["Bug", "Dark", "Rock"] } });
      return everything(duel.player, duel, hall.listen(duel.player));
    });
    expect(other).toEqual(one);
  });

  it("a battle's default title names no reserve", () => {
    const { campaign, gm, player } = voltageDuel(openHall());
    const { layout, placements } = ok(readBattleSetup(gm, { campaignId: campaign.id }));
    const entry = (name, placement) => ({ sheetId: campaign.sheet(null, "pokemon", { name }), placement });
    const sides = [
      { name: "Blue", entries: [entry("Wren", placements[0])] },
      { name: "Red", entries: [entry("Nightjar", { arena: "reserve" }), entry("Rook", placements[1])] },
    ];
    const seen = campaign.look(player, campaign.battle({ title: "", layout, sides }));
    expect(seen.title).toBe("Wren against Rook");
    expect(JSON.stringify([seen, readActivity(player, { campaignId: campaign.id })])).not.toContain(
      "Nightjar",
    );
  });

  it("a hidden NPC's name is in no list, picker, ledger or search of a player's", () => {
    const hall = openHall();
    const duel = voltageDuel(hall);
    const { campaign, gm, player } = duel;
    const stream = hall.listen(player);
    const sheetId = campaign.sheet(null, "pokemon", { name: "Nightjar" });
    ok(
      adjustBalance(gm, {
        campaignId: campaign.id,
        currency: "experience",
        account: `sheet:${sheetId}`,
        amount: 2,
        reason: "Nightjar trains",
      }),
    );
    const hits = (user) => ok(search(user, { campaignId: campaign.id, q: "nightjar" })).found.sheets.length;
    expect(everything(player, duel, stream)).not.toContain("Nightjar");
    expect(everything(gm, duel, stream)).toContain("Nightjar");
    expect([hits(player), hits(gm)]).toEqual([0, 1]);
    expect(readSheet(player, { sheetId })).toHaveProperty("code", "notFound");
  });
});
